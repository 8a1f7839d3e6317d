// Package compat finds the changes between two versions of a contract that break a client of the earlier one.
package compat

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// A Break is one breaking change.
type Break struct {
	// Pointer is where it shows in the current contract, or where the removed part was in the earlier one.
	Pointer string
	// Operation is the operation or tool, and Name the field, value or operation that changed.
	Operation, Name string
	What            string
}

// A Comparison is the outcome of comparing two contracts.
type Comparison struct {
	Breaks []Break
	// Operations counts those of the earlier contract, and Kept those that are still there.
	Operations, Kept int
	// Opaque is true when a part could not be compared, since it lies in another document.
	Opaque bool
}

// APIs compares two descriptions. Operations match by method and path, whatever the path's variables are called.
func APIs(earlier, current *api.Description) Comparison {
	now := map[string]api.Operation{}
	for _, operation := range current.Operations {
		now[route(operation)] = operation
	}
	c := comparer{earlier: earlier.Document, current: current.Document, seen: map[pair]bool{}}
	c.Operations = len(earlier.Operations)
	for _, before := range earlier.Operations {
		c.operation = before.Label()
		after, kept := now[route(before)]
		if !kept {
			c.add(before.At, before.Path, "the operation was removed")
			continue
		}
		c.Kept++
		c.parameters(before, after)
		c.schemas(before.Body, after.Body, "the body", true)
		c.responses(before, after)
	}
	return c.Comparison
}

// Tools compares two tool lists.
func Tools(earlier, current []evidence.Operation) Comparison {
	now := map[string]int{}
	for i, tool := range current {
		now[tool.Name] = i
	}
	c := comparer{seen: map[pair]bool{}}
	c.Operations = len(earlier)
	for i, before := range earlier {
		c.operation = before.Name
		at, kept := now[before.Name]
		if !kept {
			c.add(fmt.Sprintf("/tools/%d", i), before.Name, "the tool was removed")
			continue
		}
		c.Kept++
		c.toolSchemas(before.InputSchema, current[at].InputSchema, fmt.Sprintf("/tools/%d/inputSchema", at), true)
		c.toolSchemas(before.OutputSchema, current[at].OutputSchema, fmt.Sprintf("/tools/%d/outputSchema", at), false)
	}
	return c.Comparison
}

func route(operation api.Operation) string {
	parts := strings.Split(operation.Label(), "{")
	for i := 1; i < len(parts); i++ {
		_, parts[i], _ = strings.Cut(parts[i], "}")
	}
	return strings.Join(parts, "{}")
}

type pair struct {
	before, after *doctree.Node
	input         bool
}

type comparer struct {
	Comparison
	earlier, current schema.Document
	operation        string
	seen             map[pair]bool
}

func (c *comparer) add(pointer, name, format string, args ...any) {
	c.Breaks = append(c.Breaks, Break{Pointer: pointer, Operation: c.operation, Name: name, What: fmt.Sprintf(format, args...)})
}

func (c *comparer) toolSchemas(before, after []byte, prefix string, input bool) {
	// A schema that is missing compares as one that says nothing.
	earlier, _ := doctree.ParseJSON(before)
	current, _ := doctree.ParseJSON(after)
	c.earlier, c.current = schema.NewDocument(earlier), schema.NewDocument(current)
	first := len(c.Breaks)
	c.schemas(c.earlier.Top(), c.current.Top(), "the schema", input)
	for i := first; i < len(c.Breaks); i++ {
		c.Breaks[i].Pointer = prefix + c.Breaks[i].Pointer
	}
}

func (c *comparer) parameters(before, after api.Operation) {
	find := func(list []api.Parameter, wanted api.Parameter) int {
		return slices.IndexFunc(list, func(p api.Parameter) bool {
			return p.In == wanted.In && (p.Name == wanted.Name || p.In == "header" && strings.EqualFold(p.Name, wanted.Name))
		})
	}
	for _, parameter := range after.Parameters {
		i := find(before.Parameters, parameter)
		if parameter.Required && parameter.In != "path" && (i < 0 || !before.Parameters[i].Required) {
			c.add(parameter.At, parameter.Name, "the input %.80q is newly required", parameter.Name)
		}
		if i >= 0 {
			c.schemas(before.Parameters[i].Schema, parameter.Schema, parameter.Name, true)
		}
	}
	for _, parameter := range before.Parameters {
		c.Opaque = c.Opaque || parameter.Node == nil
		if parameter.In == "query" && find(after.Parameters, parameter) < 0 {
			c.add(parameter.At, parameter.Name, "the input %.80q was removed", parameter.Name)
		}
	}
}

func (c *comparer) responses(before, after api.Operation) {
	successes := after.Successes()
	for _, response := range before.Successes() {
		i := slices.IndexFunc(successes, func(r api.Response) bool { return r.Status == response.Status })
		switch {
		case i < 0:
			c.add(response.At, response.Status, "the %s response was removed", response.Status)
		case response.Node == nil || successes[i].Node == nil:
			c.Opaque = true
		default:
			c.schemas(response.Schema, successes[i].Schema, "the response", false)
		}
	}
}

// schemas compares what a client sends (input) or receives.
func (c *comparer) schemas(before, after schema.Located, name string, input bool) {
	key := pair{c.earlier.Resolve(before).Node, c.current.Resolve(after).Node, input}
	was, is := c.earlier.Shape(before), c.current.Shape(after)
	if was.Opaque || is.Opaque {
		c.Opaque = true
		return
	}
	if c.seen[key] {
		return
	}
	c.seen[key] = true
	if typeBreaks(was.Types, is.Types, input) {
		c.add(after.At, name, "the type of %.80q changed from %s to %s", name, strings.Join(was.Types, " or "), strings.Join(is.Types, " or "))
		return
	}
	for _, value := range missing(was.Values, is.Values) {
		if len(is.Values) > 0 {
			c.add(after.At, value, "the value %.80q of %.80q was removed", value, name)
		}
	}
	if input {
		for _, field := range missing(is.Required, was.Required) {
			c.add(c.current.Resolve(after).Child("required").At, field, "the input %.80q is newly required", field)
		}
		if len(was.Values) == 0 && len(is.Values) > 0 && was.Typed() {
			c.add(after.At, name, "%.80q now takes only listed values", name)
		}
	}
	for _, field := range was.Names {
		if property, kept := is.Properties[field]; kept {
			c.schemas(was.Properties[field], property, field, input)
		} else {
			c.add(was.Properties[field].At, field, "the field %.80q was removed", field)
		}
	}
	if was.Items.Node != nil {
		c.schemas(was.Items, is.Items, name, input)
	}
}

// typeBreaks reports whether an input takes less than it did, or an output gives more.
func typeBreaks(was, is []string, input bool) bool {
	if len(was) == 0 || len(is) == 0 {
		return false
	}
	sent, accepted := is, was
	if input {
		sent, accepted = was, is
	}
	// Null is left aside, since OpenAPI 3.0 and 3.1 write it differently.
	return slices.ContainsFunc(missing(sent, accepted), func(name string) bool {
		return name != "null" && (name != "integer" || !slices.Contains(accepted, "number"))
	})
}

// missing returns the members of from that are not in list, each once.
func missing(from, list []string) []string {
	known := map[string]bool{}
	for _, member := range list {
		known[member] = true
	}
	var absent []string
	for _, member := range from {
		if !known[member] {
			known[member], absent = true, append(absent, member)
		}
	}
	return absent
}
