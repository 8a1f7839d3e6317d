package doordoc

import (
	"strings"
	"testing"
)

func TestADocumentMayComeInACodeFence(t *testing.T) {
	const list = `{"tools":[{"name":"a","inputSchema":"{\"properties\":{\"day\":{}}}"}]}`
	const description = "openapi: 3.1.0\npaths:\n  /a:\n    get:\n      parameters: [{name: day}]\n      description: |\n        ```\n        x\n        ```\n"
	for _, content := range []string{
		"```json\n" + list + "\n```\n", "Our tools:\r\n\r\n~~~\r\n" + list + "\r\n~~~\r\nThanks.", "```\n" + list,
		description, "```yaml\n" + description + "```",
	} {
		if door, _, err := Parse([]byte(content)); err != nil || len(door.Operations) != 1 || len(door.Operations[0].Inputs) != 1 {
			t.Errorf("%s: got %+v, %v", content, door.Operations, err)
		}
	}
}

func TestASyntaxErrorNamesItsLineAndCause(t *testing.T) {
	for content, want := range map[string]string{
		"// saved on Monday\n{\"tools\":[]}": "line 1: JSON does not allow comments",
		"{\n/* all */\"tools\":[]}":          "line 2: JSON does not allow comments",
		"```\n{\"tools\":[],\n\n}\n```":      "line 2: JSON does not allow a comma",
		"{\n“tools”:[]}":                     "line 2: JSON needs straight double quotes",
		"{\"tools\":\n[":                     "line 2: it ends too soon",
		"{\"a\":\"b\nc\"}":                   "line 1: a string holds a raw line break",
		"{\"a\":\u00a01}":                    "line 1: it has a no-break",
		"openapi: 3.1.0\ninfo:\n\ttitle: a":  "line 3 is indented with a tab",
		"openapi:\u00a03.1.0\ninfo: {}":      "line 1 has a no-break space",
		"{}\n{}":                             "line 2: more text follows",
	} {
		if _, _, err := Parse([]byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}
