package transport

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{([a-z_][a-z0-9_]*)\}`) })

// placeholders lists the names that steps use.
func placeholders(steps []plan.Step) []string {
	encoded, _ := json.Marshal(steps)
	var names []string
	for _, match := range placeholder().FindAllSubmatch(encoded, -1) {
		names = append(names, string(match[1]))
	}
	return names
}

// A Filler fills in placeholders, and remembers the first that had no value.
type Filler struct {
	Values sandbox.Values
	Err    error
}

func (f *Filler) value(name string) any {
	value, known := f.Values[name]
	if !known {
		f.Err = cmp.Or(f.Err, fmt.Errorf("{%s} has no value; give it one under values in the plan, or save it in an earlier step", name))
	}
	return value
}

// Text fills in text.
func (f *Filler) Text(template string) string {
	return f.replace(template, func(text string) string { return text })
}

// URL fills in an address. A value cannot add a segment or a parameter, unless it is the whole address.
func (f *Filler) URL(template string) string {
	if placeholder().FindString(template) == template {
		return f.Text(template)
	}
	path, query, hasQuery := strings.Cut(template, "?")
	if path = f.replace(path, url.PathEscape); hasQuery {
		return path + "?" + f.replace(query, url.QueryEscape)
	}
	return path
}

func (f *Filler) replace(template string, escape func(string) string) string {
	return placeholder().ReplaceAllStringFunc(template, func(match string) string {
		return escape(jsonvalue.Text(f.value(strings.Trim(match, "{}"))))
	})
}

// JSON fills in a copy of a payload. A string that is one placeholder takes its value's type.
func (f *Filler) JSON(template any) any {
	switch template := template.(type) {
	case string:
		if template != "" && placeholder().FindString(template) == template {
			return jsonvalue.Clone(f.value(strings.Trim(template, "{}")))
		}
		return f.Text(template)
	case []any:
		filled := make([]any, len(template))
		for i, item := range template {
			filled[i] = f.JSON(item)
		}
		return filled
	case map[string]any:
		filled := make(map[string]any, len(template))
		for name, member := range template {
			filled[name] = f.JSON(member)
		}
		return filled
	default:
		return template
	}
}

// payload fills in a payload, and sets the request's paths in it.
func (f *Filler) payload(template any, set map[string]any) any {
	filled := f.JSON(template)
	for _, path := range slices.Sorted(maps.Keys(set)) {
		var err error
		filled, err = jsonvalue.Set(filled, path, jsonvalue.Clone(set[path]))
		f.Err = cmp.Or(f.Err, err)
	}
	return filled
}

// describe says what a step sends, with its placeholders left in.
func describe(wire *sandbox.Wire, step plan.Step) string {
	absolute := func(reference string) string {
		if address, err := wire.Resolve(reference); err == nil {
			reference = strings.NewReplacer("%7B", "{", "%7D", "}").Replace(address.String())
			if !wire.Lists(address) {
				reference += " (held back: not in sandbox.origins)"
			}
		}
		return reference
	}
	compact := func(payload any) string {
		encoded, _ := json.Marshal(payload)
		return strings.TrimSuffix(" "+string(encoded), " null")
	}
	switch {
	case step.HTTP != nil:
		return method(step.HTTP) + " " + absolute(step.HTTP.URL) + compact(step.HTTP.JSON)
	case step.MCP != nil:
		return "tool " + step.MCP.Tool + " at " + absolute(step.MCP.URL) + compact(step.MCP.Arguments)
	case step.Browser != nil:
		return "browser steps from " + absolute(step.Browser.URL)
	default:
		return "command" + compact(step.Command)
	}
}
