package kit

import (
	"strings"
	"testing"
)

func TestAddToolExplainsAMissingSchema(t *testing.T) {
	tool := Tool{Name: "lookup", Input: `{type: object, properties: {id: {$ref: "#/components/schemas/ID"}}}`}
	err := AddTool(&Kit{}, tool, func(in struct{}) (struct{}, error) { return in, nil })
	if err == nil || !strings.Contains(err.Error(), "lookup: the contract has no #/components/schemas/ID") {
		t.Errorf("got %v", err)
	}
}
