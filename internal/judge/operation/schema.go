package operation

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

const (
	deepestField  = 5
	mostFields    = 200
	largestSchema = 64 << 10 // bytes
)

// nestedFields names each field of an input schema together with its parent,
// as in "payment token". A schema that cannot be read has none.
func nestedFields(schema json.RawMessage) []string {
	var root any
	if len(schema) > largestSchema || json.Unmarshal(schema, &root) != nil {
		return nil
	}
	walk := fieldWalk{root: root, budget: mostFields}
	walk.visit(root, "", 0)
	return walk.fields
}

// A fieldWalk follows only what the inputs use, so an unused definition says nothing.
type fieldWalk struct {
	root   any
	budget int
	fields []string
}

func (w *fieldWalk) visit(node any, parent string, depth int) {
	schema, isObject := node.(map[string]any)
	if !isObject || depth > deepestField || w.budget == 0 {
		return
	}
	w.budget--
	properties, _ := schema["properties"].(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		w.fields = append(w.fields, parent+" "+name)
		w.visit(properties[name], name, depth+1)
	}
	w.visit(schema["items"], parent, depth+1)
	w.visit(w.target(schema["$ref"]), parent, depth+1)
	for _, keyword := range []string{"allOf", "anyOf", "oneOf"} {
		branches, _ := schema[keyword].([]any)
		for _, branch := range branches {
			w.visit(branch, parent, depth+1)
		}
	}
}

// target follows a reference within the schema, or returns nil.
func (w *fieldWalk) target(reference any) any {
	text, _ := reference.(string)
	pointer, local := strings.CutPrefix(text, "#/")
	if !local {
		return nil
	}
	node := w.root
	for key := range strings.SplitSeq(pointer, "/") {
		object, _ := node.(map[string]any)
		node = object[key]
	}
	return node
}
