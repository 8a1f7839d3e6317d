package jobtest

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/demo/workshop/bw"
)

func TestBwReportsWhatHappened(t *testing.T) {
	t.Parallel()
	workshop, _ := demotest.Run{Business: "workshop"}.Open(t)
	environment := map[string]string{"BW_URL": workshop.URL, "BW_API_KEY": "bw_test_sam_assistant_key"}
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"cancellations list", 0, `"items":[]`},
		{"bookings cancel --help", 0, "cannot be recalled"},
		{"bookings cancel --date 2099-01-03", 1, "Add --yes"},
		{"bookings cancel --date 2099-01-03 --yes", 1, "approval_required"},
		{"bookings cancel --date Saturday --yes", 1, "YYYY-MM-DD"},
		{"approvals approve apr_1", 1, "approvals:grant"},
		{"bookings delete", 2, "bw bookings --help"},
		{"cancellations show", 2, "Nothing was done"},
		{"activity --url=", 2, "BW_URL"},
	} {
		var output strings.Builder
		status := bw.Main(strings.Fields(c.line), strings.NewReader("y\n"), &output, &output, func(name string) string { return environment[name] })
		if status != c.status || !strings.Contains(output.String(), c.says) {
			t.Errorf("bw %s: status %d, want %d with %s: %s", c.line, status, c.status, c.says, &output)
		}
	}
}
