package sandboxed

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestEveryListIsWellFormed(t *testing.T) {
	for name, entries := range lists() {
		if !strings.HasSuffix(name, " words") && !strings.HasSuffix(name, " members") {
			t.Errorf("%q is a list of neither words nor members", name)
		}
		for _, entry := range entries {
			if len(words(entry)) == 0 || strings.Contains(entry, ",") {
				t.Errorf("%s has the entry %q", name, entry)
			}
		}
	}
}

func TestCodesInPlainOutput(t *testing.T) {
	for output, want := range map[string]string{
		"error[slot_taken]: 14:00 is taken": "slot_taken",
		"bw: E104: no such day":             "E104",
		"No such day (code: day.unknown)":   "day.unknown",
		"error: slot_id is required":        "",
		"slot_id: is required":              "",
		"Invalid postal code: SW1":          "",
		"Exit code: 2":                      "",
		"Invalid booking":                   "",
	} {
		if got := codeOf(&evidence.Call{Text: output}); got != want {
			t.Errorf("%q has the code %q, want %q", output, got, want)
		}
	}
}
