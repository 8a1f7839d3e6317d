package plan

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"reflect"
	"strconv"

	"github.com/doorknock/doorknock/internal/plan/outline"
)

// Version is the newest version of the plan file that can be read.
const Version = 1

const maxSize = 16 << 20

// Options say how a plan is read.
type Options struct {
	// LookupEnv gives the value of ${NAME}; nil sets no variable.
	LookupEnv func(string) (string, bool)
	// Sandbox says that a sandbox run is intended. Without it, an unset variable
	// in a section that only such a run uses stays as it was written.
	Sandbox bool
	// Offline says that nothing will be sent, so an unset variable stays as it
	// was written, unless it stands for one of a fixed set of values.
	Offline bool
	// DeepChecks, JobChecks and Roles are the valid names; nil accepts any.
	DeepChecks, JobChecks, Roles []string
}

// Load reads a plan file.
func Load(path string, options Options) (*Plan, error) {
	content, err := readFile(path)
	if err != nil {
		var pathError *fs.PathError
		if errors.As(err, &pathError) {
			err = pathError.Err
		}
		return nil, fmt.Errorf("cannot read the plan %s: %w; check the path, or draft a plan with 'doorknock init URL'", path, err)
	}
	return Parse(content, path, options)
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, maxSize+1))
}

// Parse reads a plan in YAML or JSON. What is wrong with it comes back as
// *Mistakes, which call the file by name.
func Parse(content []byte, name string, options Options) (*Plan, error) {
	parsed := &Plan{}
	d := &decoder{options: options, mistakes: &Mistakes{File: name}}
	if root := d.read(content); root != nil {
		d.decode(root, reflect.ValueOf(parsed).Elem(), field{}, place{line: root.Line})
	}
	if d.mistakes.count > 0 {
		d.mistakes.sort()
		return nil, d.mistakes
	}
	parsed.fromEnvironment = d.fromEnvironment
	return parsed, nil
}

// read returns the file's tree, or nil if decoding it would only add noise.
func (d *decoder) read(content []byte) *outline.Node {
	if len(content) > maxSize {
		d.fail(place{line: 1}, fmt.Sprintf("the file is over %d MB", maxSize>>20), "check that it is the plan")
		return nil
	}
	root, faults := outline.Read(content)
	for _, fault := range faults {
		d.fail(place{line: fault.Line}, fault.Cause, fault.Suggestion)
	}
	switch {
	case root == nil:
	case root.Kind == outline.Null:
		d.fail(place{line: 1}, "the plan is empty", "draft one with 'doorknock init URL'")
	case root.Kind != outline.Mapping:
		d.fail(place{line: root.Line}, "a plan is a mapping of keys to values, not "+kindName(root), `start it with "version: 1", or draft one with 'doorknock init URL'`)
	case d.readable(root.Get("version")):
		return root
	}
	return nil
}

// readable refuses a newer plan as a whole, since its keys would all look like mistakes.
func (d *decoder) readable(version *outline.Node) bool {
	if version == nil {
		return true
	}
	number, err := strconv.Atoi(version.Text)
	switch at := (place{line: version.Line}); {
	case err != nil:
	case number > Version:
		d.fail(at, fmt.Sprintf("the plan is version %d, and this Doorknock reads version %d", number, Version), "upgrade Doorknock")
		return false
	case number < 1:
		d.fail(at, fmt.Sprintf("there is no version %d", number), fmt.Sprintf(`write "version: %d"`, Version))
	}
	return true
}
