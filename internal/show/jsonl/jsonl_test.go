package jsonl

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/show"
)

func TestWriteEscapesWhatATerminalObeysAndLosesNothing(t *testing.T) {
	input := "<é>\x1b\u009b\u202e\x7f\n"
	var out strings.Builder
	if err := Write(&out, show.Row{Input: input, Error: "bad"}); err != nil {
		t.Fatal(err)
	}
	if want := `{"input":"<é>\u001b\u009b\u202e\u007f\n","error":"bad"}` + "\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
	if row, ok := ReadRow(out.String()); !ok || row.Input != input || !row.Failed() {
		t.Errorf("read back %+v, %v", row, ok)
	}
	if _, ok := ReadRow(`{"target":"https://a.example/"}`); ok {
		t.Error("a report without an input was taken for a row")
	}
}
