package doctree

import (
	"encoding/json"
	"strings"
	"testing"
)

func FuzzParse(f *testing.F) {
	f.Add(`{"a":[1,null,{"$ref":"#/a/0"}],"properties":{"b\"":{}}}`, "#/a/2")
	f.Add("a: &a {b: c}\nallOf: [{<<: *a}]\n", "#/allOf/0/b")
	f.Add("{\n// note\n\"a\":[1,],}", "#/a")
	f.Add(strings.Repeat("[", maxDepth)+`"]\"",[]`+strings.Repeat("]", maxDepth), "#")
	f.Fuzz(func(t *testing.T, content, pointer string) {
		root, _ := Parse([]byte(content))
		NewSchemas(root).Fields(root.Pointer(pointer))
		NewSchemas(root).Fields(root)
		NewSchemas(root).FirstEndless(root)
		if tree, err := ParseJSON([]byte(content)); err == nil && (tree.Cut() == nil) != (CheckNesting([]byte(content)) == nil) {
			t.Error("the two measures of nesting differ")
		}
		if raw := root.Raw(); raw != nil && !json.Valid(raw) {
			t.Errorf("the source %q is not JSON", raw)
		}
	})
}
