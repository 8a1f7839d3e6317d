package kit

import (
	"strings"
	"testing"
)

func TestSharedIsOneValueForEachShop(t *testing.T) {
	type ledger struct{ entries int }
	first, second := &Kit{}, &Kit{}
	Shared[ledger](first).entries++
	if one, other := Shared[ledger](first).entries, Shared[ledger](second).entries; one != 1 || other != 0 {
		t.Errorf("the shops have %d and %d entries, want 1 and 0", one, other)
	}
}

func TestAddToolExplainsAMissingSchema(t *testing.T) {
	tool := Tool{Name: "lookup", Input: `{type: object, properties: {id: {$ref: "#/components/schemas/ID"}}}`}
	err := AddTool(&Kit{}, tool, func(in struct{}) (struct{}, error) { return in, nil })
	if err == nil || !strings.Contains(err.Error(), "lookup: the contract has no #/components/schemas/ID") {
		t.Errorf("got %v", err)
	}
}
