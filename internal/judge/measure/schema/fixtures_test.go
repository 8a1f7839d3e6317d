package schema_test

import (
	"testing"

	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

func TestFixtures(t *testing.T) {
	for text, want := range map[string][2]int{
		`{"type":"string","enum":["a"],"examples":["a","b"]}`:                                       {2, 1},
		`{"type":"integer","enum":[1,2],"default":2}`:                                               {1, 0},
		`{"type":"string","default":null}`:                                                          {0, 0},
		`{"required":["a"],"example":{"b":1}}`:                                                      {1, 1},
		`{"properties":{"a":{"type":"string","nullable":true}},"example":{"a":null}}`:               {1, 0},
		`{"type":"integer","oneOf":[{"$ref":"#"},{"$ref":"#"},{"$ref":"#"}],"default":"one"}`:       {1, 1},
		`{"items":{"enum":["a",1]},"examples":[["a",1,"1"],["a","b"],[["a"]]]}`:                     {3, 2},
		`{"properties":{"a":null},"additionalProperties":false,"examples":[{"a":1},{"b":1}]}`:       {2, 1},
		`{"anyOf":[{"type":"integer"},{"pattern":"^é$","maxLength":1}],"examples":[1,1.5,"é","e"]}`: {4, 1},
		"type: string\ndefault: '2'":                                                                {1, 0},
		"type: integer\nmaximum: 1\ndefault: 2":                                                     {1, 1},
	} {
		root, err := doctree.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		document := schema.NewDocument(root)
		if tried, faults := document.Fixtures(document.Top()); [2]int{tried, len(faults)} != want {
			t.Errorf("%s: tried %d with faults %v, want %v", text, tried, faults, want)
		}
	}
}
