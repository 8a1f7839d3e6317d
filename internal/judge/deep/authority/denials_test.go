package authority

import (
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestAToolsErrorCanStandForA401(t *testing.T) {
	for _, test := range []struct {
		transport, message string
		want               bool
	}{
		{"mcp", "invalid_token", true}, {"command", "Unauthorized", true}, {"mcp", "no", false}, {"http", "invalid_token", false},
	} {
		if got := signalsExpiry(&evidence.Call{Transport: test.transport, Status: 200, Message: test.message}); got != test.want {
			t.Errorf("%+v: got %t", test, got)
		}
	}
}
