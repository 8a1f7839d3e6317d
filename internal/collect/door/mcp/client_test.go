package mcp

import "testing"

func TestAToolCannotBeCalled(t *testing.T) {
	// With no connection, anything that reached the transport would panic.
	if _, err := new(client).call(t.Context(), "tools/call", nil); err == nil {
		t.Error("tools/call was accepted")
	}
}
