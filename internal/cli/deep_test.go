package cli

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/doorknock/doorknock/internal/demo"
	"github.com/doorknock/doorknock/internal/report"
)

// A journal is a small site, with a plan under which
// EVAL-01 passes until its one inner page goes missing.
type journal struct {
	url           string
	missing, down atomic.Bool
	requests      atomic.Int32
}

func openJournal(t *testing.T) *journal {
	t.Helper()
	j := &journal{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		j.requests.Add(1)
		switch {
		case j.down.Load():
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path == "/" || r.URL.Path == "/about" && !j.missing.Load():
			_, _ = io.WriteString(w, `<!doctype html><html lang="en"><title>Journal `+r.URL.Path+`</title><nav><a href="/">Home</a> <a href="/about">About us</a></nav>
				<main><h1>Journal `+r.URL.Path+`</h1><p>`+strings.Repeat("Essays on rivers, written each week. ", 12)+`</p></main>`)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	j.url = server.URL
	return j
}

func (j *journal) plan(t *testing.T) string {
	t.Helper()
	content := "version: 1\ntarget: " + j.url + "\nprofile: content\ntask_set:\n  persona: A reader\n  scope: Essays\n  selection: All\n  pages: [/, /about]\n  tasks:\n"
	for _, name := range strings.Fields("a b c d e f g h i j") {
		content += "    - {name: " + name + ", page: /, expect: rivers}\n"
	}
	path := filepath.Join(t.TempDir(), "plan.yaml")
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestDeepGatesAndDiff(t *testing.T) {
	j, folder := openJournal(t), t.TempDir()
	plan, before, after := j.plan(t), filepath.Join(folder, "before.json"), filepath.Join(folder, "after.json")
	deep := func(status int, args ...string) (string, string) {
		t.Helper()
		return run(t, status, "", append([]string{"deep", plan, "--browser", "off"}, args...)...)
	}
	deep(exitDone, "--output", before)
	wantValid(t, "deep", readFile(t, before), 1)
	deep(exitDone, "--fail-on", "regression", "--baseline", before)

	j.missing.Store(true)
	_, stderr := deep(exitGateFailed, "--fail-on", "fail,regression", "--baseline", before, "--output", after)
	wantIn(t, stderr, "regression", "EVAL-01 was pass, now fail")
	shown, _ := deep(exitGateFailed, "--fail-on", "fail")
	wantIn(t, shown, "Where      /about", "Observed   status 404", "The 22 dimensions", "authorised sandbox", "not a certification")
	changed, _ := run(t, exitGateFailed, "", "diff", before, after, "--fail-on", "regression")
	wantIn(t, changed, "Regressed\n", "was pass, now fail")
	for line := range strings.SplitSeq(shown+changed, "\n") {
		if uniseg.StringWidth(line) > 80 {
			t.Errorf("over 80 columns: %q", line)
		}
	}
	changes, _ := run(t, exitDone, readFile(t, after), "diff", before, "-", "--format", "json")
	wantValid(t, "diff", changes, 1)
	repaired, _ := run(t, exitDone, "", "diff", after, before, "--format", "markdown")
	wantIn(t, repaired, "### Fixed", "was fail, now pass")

	j.down.Store(true)
	unread, _ := deep(exitUnreadable, "--fail-on", "fail", "--format", "json")
	wantValid(t, "deep", unread, 1)
}

func TestFailOnFailNeedsSomethingVerified(t *testing.T) {
	gate := failOn{chosen: []string{onFail}}
	passed := report.DeepSummary{Pass: 1}
	if gate.checkFailures(&report.Deep{Complete: true}) == nil || gate.checkFailures(&report.Deep{Summary: passed}) == nil {
		t.Error("the gate passes an assessment that is empty or incomplete")
	}
	if err := gate.checkFailures(&report.Deep{Complete: true, Summary: passed}); err != nil {
		t.Error(err)
	}
}

func TestDeepEvidenceGivesTheSameReportAndItsArtifacts(t *testing.T) {
	j, folder := openJournal(t), t.TempDir()
	j.missing.Store(true)
	saved := filepath.Join(folder, "run.zip")
	live, _ := run(t, exitDone, "", "deep", j.url, "--plan", j.plan(t), "--browser", "off", "--save", saved, "--format", "json")
	if again, _ := run(t, exitDone, "", "deep", "--evidence", saved, "--format", "json", "--artifacts", folder); again != live {
		t.Errorf("live:\n%s\nsaved:\n%s", live, again)
	}
	var assessment report.Deep
	if err := json.Unmarshal([]byte(live), &assessment); err != nil || len(citedPaths(&assessment)) == 0 {
		t.Fatalf("no artifacts: %v", err)
	}
	for _, path := range citedPaths(&assessment) {
		readFile(t, filepath.Join(folder, path))
	}
	for format, want := range map[string]string{"html": "</html>", "markdown": "## What to change", "sarif": `"ruleId":"EVAL-01"`} {
		shown, _ := run(t, exitDone, "", "deep", "--evidence", saved, "--format", format)
		wantIn(t, shown, want)
	}
}

func TestTheDeepSchemaHoldsTheEvidenceRules(t *testing.T) {
	valid, _ := run(t, exitDone, "", "deep", openJournal(t).plan(t), "--browser", "off", "--format", "json")
	schema := jsonschema.NewCompiler().MustCompile("../../schemas/deep.schema.json")
	for _, edit := range [][2]string{
		{`"deep_score":null`, `"deep_score":50`},
		{`"result":"unknown"`, `"result":"pass"`},
		{`"result":"unknown"`, `"result":"not_applicable"`},
		{`"result":"pass"`, `"result":"fail"`},
		{`"evidence_level":"verified"`, `"evidence_level":"documented"`},
		{`"next_step"`, `"note"`},
	} {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(strings.ReplaceAll(valid, edit[0], edit[1])))
		if err != nil || schema.Validate(value) == nil {
			t.Errorf("the schema accepts %s for %s (%v)", edit[1], edit[0], err)
		}
	}
}

func TestMistakesAreFoundBeforeAnyRequest(t *testing.T) {
	j, folder := openJournal(t), t.TempDir()
	plan, scanned, assessed := j.plan(t), filepath.Join(folder, "scan.json"), filepath.Join(folder, "deep.json")
	run(t, exitDone, "", "scan", j.url, "--output", scanned)
	run(t, exitDone, "", "scan", j.url, "--fail-on", "regression", "--baseline", scanned)
	run(t, exitDone, "", "deep", plan, "--browser", "off", "--output", assessed)
	j.requests.Store(0)
	for want, args := range map[string][]string{
		"nothing to assess":        {"deep"},
		"cannot read missing.yml":  {"deep", "missing.yml"},
		"so is --plan":             {"deep", plan, "--plan", plan},
		"add --evidence":           {"deep", j.url, "--plan-path", plan},
		"not a site profile":       {"deep", j.url, "--profile", "shop"},
		"not a browser setting":    {"deep", j.url, "--browser", "maybe"},
		"use fail or regression":   {"deep", j.url, "--fail-on", "stopper"},
		"add --baseline":           {"deep", j.url, "--fail-on", "regression"},
		"add --fail-on regression": {"deep", j.url, "--baseline", assessed},
		"it is a scan report":      {"deep", j.url, "--fail-on", "regression", "--baseline", scanned},
		"task set":                 {"deep", j.url, "--fail-on", "regression", "--baseline", assessed},
		"the profile was":          {"deep", plan, "--profile", "service", "--fail-on", "regression", "--baseline", assessed},
		"same file":                {"deep", plan, "--output", plan},
		"rules version":            {"scan", j.url, "--rules", "4", "--fail-on", "regression", "--baseline", scanned},
		"holds one site":           {"scan", j.url, j.url, "--format", "html"},
		"two of one kind":          {"diff", scanned, assessed},
		"two JSON reports":         {"diff", scanned},
		"needs --serve":            {"demo", "--plans", folder},
	} {
		_, stderr := run(t, exitBadUsage, "", args...)
		wantIn(t, stderr, want)
	}
	if made := j.requests.Load(); made > 0 {
		t.Errorf("%d requests were made", made)
	}
}

func TestDemoDeep(t *testing.T) {
	listed, _ := run(t, exitDone, "", "demo", "--defects")
	for _, defect := range demo.Defects() {
		wantIn(t, listed, defect.ID)
	}
	assessment, _ := run(t, exitDone, "", "demo", "--deep", "--browser", "off", "--format", "json")
	wantValid(t, "deep", assessment, 1)
	wantIn(t, assessment, `"profile":"commerce"`)
	run(t, exitBadUsage, "", "demo", "--defect", "no-such-defect")
}
