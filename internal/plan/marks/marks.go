// Package marks writes a reviewer's marks into a plan file. It splices text at
// the positions of the file's own nodes, so every other byte stays as it was.
package marks

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/plan"
)

// An Answer is the mark that a reviewer gave one check of one job.
type Answer struct {
	Job, Check string
	plan.Mark
}

// fields are the answer's keys and values, as the file must hold them.
func (a Answer) fields() []field {
	fields := []field{{"mark", word(a.Mark.Mark)}}
	if a.Note != "" {
		// In a plan, "${" would read a variable.
		fields = append(fields, field{"note", strings.ReplaceAll(a.Note, "${", "$${")})
	}
	return fields
}

// Add returns a plan's text with the answers recorded. It fails unless the
// result means just what the plan did, with those marks.
func Add(content []byte, answers []Answer) ([]byte, error) {
	text := string(content)
	for _, answer := range answers {
		edited, err := record(text, answer)
		if err == nil {
			err = verify(text, edited, answer)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot add %s to the job %q: %w", answer.Check, answer.Job, err)
		}
		text = edited
	}
	return []byte(text), nil
}

// Lines returns the answers as YAML, for adding by hand.
func Lines(answers []Answer) string {
	var lines strings.Builder
	for i, answer := range answers {
		if i == 0 || answers[i-1].Job != answer.Job {
			fmt.Fprintf(&lines, "# in the job %q\nmarks:\n", answer.Job)
		}
		fmt.Fprintf(&lines, "  %s\n", field{answer.Check, answer.fields()}.inline(false))
	}
	return lines.String()
}

func record(text string, answer Answer) (string, error) {
	for _, part := range answer.fields() {
		var document yaml.Node
		if err := yaml.Unmarshal([]byte(text), &document); err != nil {
			return "", errLayout
		}
		job := findJob(&document, answer.Job)
		if job == nil {
			return "", errors.New("the file has no job written with that name")
		}
		file := newSource(text)
		_, marks := entry(job, "marks")
		_, existing := entry(marks, answer.Check)
		switch whole := (field{answer.Check, answer.fields()}); {
		case marks == nil || marks.Kind != yaml.MappingNode:
			return file.set(job, field{"marks", block{whole}}), nil
		case existing == nil || existing.Kind != yaml.MappingNode:
			return file.set(marks, whole), nil
		default:
			text = file.set(existing, part)
		}
	}
	return text, nil
}

var errLayout = errors.New("its layout cannot be edited safely, as when its marks are shared through an anchor")

func findJob(document *yaml.Node, name string) *yaml.Node {
	if len(document.Content) == 0 {
		return nil
	}
	if _, jobs := entry(document.Content[0], "jobs"); jobs != nil {
		for _, job := range jobs.Content {
			if _, named := entry(job, "name"); named != nil && named.Value == name {
				return job
			}
		}
	}
	return nil
}

// entry returns the key and value of a mapping's entry, or nils.
func entry(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil, nil
	}
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}

// verify checks that an edit recorded the answer and changed the meaning of nothing else.
func verify(before, after string, answer Answer) error {
	var want, got map[string]any
	if yaml.Unmarshal([]byte(before), &want) != nil || yaml.Unmarshal([]byte(after), &got) != nil {
		return errLayout
	}
	jobs, _ := want["jobs"].([]any)
	for _, listed := range jobs {
		if job, _ := listed.(map[string]any); job != nil && fmt.Sprint(job["name"]) == answer.Job {
			mark := child(child(job, "marks"), answer.Check)
			for _, part := range answer.fields() {
				mark[part.name] = fmt.Sprint(part.value)
			}
		}
	}
	if !reflect.DeepEqual(want, got) {
		return errLayout
	}
	return nil
}

// child replaces a mapping's child with a copy, which no alias shares, and returns it.
func child(parent map[string]any, name string) map[string]any {
	existing, _ := parent[name].(map[string]any)
	own := map[string]any{}
	maps.Copy(own, existing)
	parent[name] = own
	return own
}
