package deep_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/html"
	"github.com/doorknock/doorknock/internal/show/markdown"
	"github.com/doorknock/doorknock/internal/show/sarif"
	"github.com/doorknock/doorknock/internal/show/text"
)

const (
	reviewedAPI = `{"openapi":"3.1.0","info":{"title":"Bikes","version":"1"},"servers":[{"url":"http://HOST"}],"externalDocs":{"url":"http://HOST/docs"},
		"paths":{"/bikes":{"get":{"parameters":[{"name":"size","in":"query","schema":{"maximum":9}}]}}}}`
	reorderedAPI = `{"paths":{"/bikes":{"get":{"parameters":[{"schema":{"maximum":9},"in":"query","name":"size"}]}}},
		"externalDocs":{"url":"http://HOST/docs"},"info":{"version":"1","title":"Bikes"},"openapi":"3.1.0"}`
)

func siteWithAPI(description string) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><title>Bikes</title><h1>Bikes</h1><p>We sell and mend bicycles.</p><a href="/openapi.json">API</a>`)
	})
	mux.HandleFunc("/openapi.json", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, strings.ReplaceAll(description, "HOST", r.Host))
	})
	return mux
}

func TestRecordedFindings(t *testing.T) {
	first := deeptest.Assess(t, siteWithAPI(reviewedAPI), "", false)
	if lines := deeptest.Result(first, "PRIV-03").PlanLines; first.ContractHash == "" || !strings.Contains(lines, "contract: "+first.ContractHash) {
		t.Fatalf("the hash %q is not in %q", first.ContractHash, lines)
	}
	leaky := filepath.Join(t.TempDir(), "traces.jsonl")
	if err := os.WriteFile(leaky, []byte(`{"card":"4539578763621486"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	whole := fmt.Sprintf("{result: pass, reviewer: Amira, date: 2020-01-02, method: Looked, artifacts: [%q], contract: %q}", leaky, first.ContractHash)
	planYAML := fmt.Sprintf("records: {traces: [{file: %q}]}\nfindings:\n", leaky)
	cases := []struct {
		id, old, new string
		result       report.Result
		level        report.Level
		standing     report.Standing
	}{
		{"PRIV-03", "", "", report.Pass, report.Verified, report.Settles},
		{"IDEM-01", "result: pass", "result: fail", report.Fail, report.Verified, report.Settles},
		{"AUTH-04", "", "", report.Fail, report.Verified, report.Overruled},
		{"OPS-01", "reviewer: Amira, ", "", report.Unknown, report.Claimed, report.OnlyClaimed},
		{"OPS-04", "traces.jsonl", "gone.txt", report.Unknown, report.Claimed, report.OnlyClaimed},
		{"EVT-04", "2020", "2920", report.Unknown, report.Claimed, report.OnlyClaimed},
	}
	for _, c := range cases {
		planYAML += "  " + c.id + ": " + strings.Replace(whole, c.old, c.new, 1) + "\n"
	}

	assessment := deeptest.Assess(t, siteWithAPI(reorderedAPI), planYAML, false)
	for _, c := range cases {
		if got := deeptest.Result(assessment, c.id); got.Result != c.result || got.EvidenceLevel != c.level || got.Finding.Standing != c.standing {
			t.Errorf("%s: %s, %s: %+v", c.id, got.Result, got.EvidenceLevel, got.Finding)
		}
	}
	if got := deeptest.Result(assessment, "EVAL-02"); len(got.Failures) != 3 {
		t.Errorf("EVAL-02 should fail for the three findings that lack a part: %+v", got)
	}
	for format, write := range map[string]func(io.Writer) error{
		"text":     func(w io.Writer) error { return text.Deep(w, assessment, text.Style{}) },
		"Markdown": func(w io.Writer) error { return markdown.Deep(w, assessment, "") },
		"HTML":     func(w io.Writer) error { return html.Deep(w, assessment, nil) },
		"SARIF":    func(w io.Writer) error { return sarif.Deep(w, assessment, "") },
	} {
		var shown bytes.Buffer
		if err := write(&shown); err != nil || !strings.Contains(shown.String(), "Settled as a pass by Amira on 2020") || !strings.Contains(shown.String(), "Conflict") {
			t.Errorf("%s does not show who settled what: %v", format, err)
		}
	}

	changed := deeptest.Assess(t, siteWithAPI(strings.Replace(reviewedAPI, ":9", ":8", 1)), planYAML, false)
	if got := deeptest.Result(changed, "PRIV-03"); got.EvidenceLevel != report.Claimed || !strings.Contains(got.Detail, "contract has changed") {
		t.Errorf("after a change: %+v", got)
	}
}
