package diff

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/doorknock/doorknock/internal/report"
)

// A kind is one sort of report that can be compared.
type kind struct {
	name string
	// marks reports whether the fields are those of this kind.
	marks  func(fields map[string]json.RawMessage) bool
	decode func(json.RawMessage) (entry, error)
	// outcome files a change. complete is that of the newer report.
	outcome func(now item, complete bool) outcome
}

var kinds = []*kind{&deepKind, &jobKind, &scanKind}

const howToWrite = "write one with 'doorknock scan', 'deep' or 'job' and --format json"

// Read reads a run: one report, several in a row, or an array of them. They may
// be spread over lines, and be in UTF-16, as PowerShell redirects them.
func Read(content []byte) (*Run, error) {
	decoder := json.NewDecoder(transform.NewReader(bytes.NewReader(content), unicode.BOMOverride(transform.Nop)))
	run := &Run{}
	for {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("report %d is not JSON (%w); %s", len(run.entries)+1, err, howToWrite)
		}
		var reports []json.RawMessage
		if value[0] != '[' || json.Unmarshal(value, &reports) != nil {
			reports = []json.RawMessage{value}
		}
		for _, encoded := range reports {
			if err := run.add(encoded); err != nil {
				return nil, fmt.Errorf("report %d %w", len(run.entries)+1, err)
			}
		}
	}
	if len(run.entries) == 0 {
		return nil, errors.New("it holds no report; " + howToWrite)
	}
	return run, nil
}

func (r *Run) add(encoded json.RawMessage) error {
	var fields map[string]json.RawMessage
	if json.Unmarshal(encoded, &fields) != nil {
		return errors.New("is not an object; " + howToWrite)
	}
	var version int
	if json.Unmarshal(fields["format_version"], &version) == nil && version > report.FormatVersion {
		return fmt.Errorf("has format version %d, and this Doorknock reads up to %d; upgrade it", version, report.FormatVersion)
	}
	for _, candidate := range kinds {
		if !candidate.marks(fields) {
			continue
		}
		if r.kind != nil && r.kind != candidate {
			return fmt.Errorf("is a %s report among %s reports; keep each kind in its own file", candidate.name, r.kind.name)
		}
		decoded, err := candidate.decode(encoded)
		if err != nil {
			return fmt.Errorf("is a damaged %s report (%w); write it again", candidate.name, err)
		}
		r.kind, r.entries, r.list = candidate, append(r.entries, decoded), r.list || decoded.input != ""
		return nil
	}
	return errors.New("is not a kind that can be compared; " + howToWrite)
}

func has(fields map[string]json.RawMessage, names ...string) bool {
	for _, name := range names {
		if fields[name] == nil {
			return false
		}
	}
	return true
}

// causeOf picks the problem that kept a site from being read.
func causeOf(target string, problems []report.Problem) string {
	cause := ""
	for _, problem := range problems {
		if problem.URL == target {
			return problem.Message
		}
		if cause == "" {
			cause = problem.Message
		}
	}
	return cause
}
