package doordoc

import (
	"fmt"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/a2a"
	"github.com/doorknock/doorknock/internal/parse/catalog"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

var samples = map[string]string{
	`[{"name":"a","inputSchema":{"properties":{"day":{}}}}]`:                      "mcp a[day]",
	"\ufeff" + `{"result":{"tools":[{"name":"a"},{}]}}`:                           "mcp a[] tool_malformed",
	"event: message\r\ndata: {\"result\":{\"tools\":[{\"name\":\"a\"}]}}\r\n\r\n": "mcp a[]",
	`{"name":"B","url":"/a2a","skills":[{"id":"book"}]}`:                          "a2a book[]",
	`{"swagger":"2.0","security":[{"k":[]}],"paths":{"/a":{"parameters":[{"name":"id","in":"path"}],"get":{"security":[{}]},
		"post":{"parameters":[{"in":"body","schema":{"properties":{"n":{}}}}]},"put":3},"/b":{"$ref":"b.json"}}}`: "openapi GET[id] POST[id n] secured external_ref operation_malformed",
	`openapi: 3.2.0
x-base: &base {operationId: buy}
paths:
  /orders:
    post: {<<: *base, requestBody: {content: {a/b: {schema: {$ref: '#/s/Order'}}}}}
s:
  Order: {allOf: [{$ref: '#/s/Order'}, {$ref: '#/s/Prices/additionalProperties'}], properties: {customer: {$ref: '#/s/Order'}}}
  Prices: {additionalProperties: {properties: {amount: {}}}}`: "openapi POSTbuy[customer amount]",
	`[{"name":"a","inputSchema":{"$ref":"#"}},{"name":"b","inputSchema":{"properties":{"next":{"$ref":"#"}}}}]`:                                  "mcp b[next] ref_cycle tools_cut",
	"openapi: 3.0.0\npaths: {/a: {$ref: '#/paths/~1a'}, /b: {get: {}}}":                                                                          "openapi GET[] ref_cycle",
	"openapi: 3.0.0\nx-a/b%: &a {properties: {part: &p {items: *a}, n: {}}}\npaths: {/a: {post: {requestBody: {content: {a/b: {schema: *p}}}}}}": "openapi POST[part n]",
	"":                          "error",
	"<html>":                    "error",
	"[1,2]":                     "error",
	`{"entries":[{"url":"/"}]}`: "error",
	`{"tools":[`:                "error",
}

func TestParse(t *testing.T) {
	for content, want := range samples {
		door, problems, err := Parse([]byte(content))
		got := string(door.Kind)
		for _, operation := range door.Operations {
			got += fmt.Sprintf(" %s%s%v", operation.Method, operation.Name, operation.Inputs)
			if operation.Secured {
				got += " secured"
			}
		}
		for _, problem := range problems {
			got += " " + problem.Code
		}
		if err != nil {
			got = "error"
		}
		if got != want {
			t.Errorf("%s: got %q (%v), want %q", content, got, err, want)
		}
	}
}

func TestNestingIsReadUpToItsLimit(t *testing.T) {
	for _, form := range []string{`{"openapi":"3.0.0","paths":{"/a":{"get":{}}},"x":%s}`, "openapi: 3.0.0\npaths: {/a: {get: {}}}\nx: %s"} {
		for depth, refused := range map[int]bool{512: false, 513: true} {
			content := fmt.Appendf(nil, form, strings.Repeat("[", depth-1)+"1"+strings.Repeat("]", depth-1))
			if door, _, err := Parse(content); refused != (err != nil) || refused != (len(door.Operations) == 0) {
				t.Errorf("%.12q at depth %d: got %+v, %v", form, depth, door, err)
			}
		}
	}
}

func TestPublishedAgentCards(t *testing.T) {
	for _, version := range []string{"0.2.6", "0.3.0", "1.0"} {
		door, problems, err := Parse(sharedtest.Read(t, "specs/a2a/card-v"+version+".json"))
		if err != nil || len(problems) > 0 || door.Kind != evidence.DoorA2A || len(door.Operations) != 2 || door.Transport != a2a.JSONRPC {
			t.Errorf("%s: got %+v, %v, %v", version, door, problems, err)
		}
	}
}

// FuzzParse covers every parser that reads a JSON or YAML tree.
func FuzzParse(f *testing.F) {
	for content := range samples {
		f.Add([]byte(content))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		if door, _, err := Parse(content); err == nil && door.Kind == "" {
			t.Error("a door has no kind")
		}
		root, _ := doctree.Parse(content)
		Kind(root)
		catalog.Parse(root)
		a2a.AnswersAsAgent(content, "id")
	})
}
