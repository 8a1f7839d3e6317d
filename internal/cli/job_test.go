package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rivo/uniseg"

	"github.com/doorknock/doorknock/internal/judge/job"
)

// writeJobPlan writes a plan with one look-up job, followed by more lines.
func writeJobPlan(t *testing.T, target, more string) string {
	t.Helper()
	return writeTemporary(t, "version: 1 # ours\ntarget: "+target+"\njobs:\n  - name: price\n"+
		"    words: \"What is <script>a()</script> [x](y) \\e[31m?\"\n    stakes: lookup\n    surfaces: [website]\n"+more)
}

func writeTemporary(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// allMetBut records every check as met, but for one.
func allMetBut(id, mark string) string {
	lines := "    marks:\n"
	for _, check := range job.Load().IDs() {
		given := "met"
		if check == id {
			given = mark
		}
		lines += "      " + check + ": {mark: " + given + "}\n"
	}
	return lines
}

func TestJobGates(t *testing.T) {
	for _, c := range []struct {
		id, mark             string
		stopper, belowTarget int
	}{
		{"", "", 0, 0},
		{"find.page-lists", "not_met", 0, 0},
		{"find.real-links", "partly_met", 0, 1},
		{"find.pages-open", "not_met", 1, 1},
		{"find.pages-open", "not_checked", 1, 1},
	} {
		path := writeJobPlan(t, "${UNSET}", allMetBut(c.id, c.mark))
		out, _ := run(t, c.stopper, "", "job", path, "--offline", "--fail-on", "stopper", "--format", "json")
		wantValid(t, "job", out, 1)
		run(t, c.belowTarget, "", "job", path, "price", "--offline", "--fail-on", "below-target")
	}
}

func TestOfflineStillNeedsTheVariablesThatDecideAMark(t *testing.T) {
	_, errs := run(t, 2, "", "job", writeJobPlan(t, "${UNSET}", allMetBut("find.pages-open", `"${MARK}"`)), "--offline")
	wantIn(t, errs, "the rating depends on it")
}

func TestJobFormatsKeepTheOrderAndKeepTextAsText(t *testing.T) {
	path := writeJobPlan(t, "https://a.example", "    marks:\n      find.pages-open: {mark: not_met}\n      find.page-lists: {mark: not_met}\n")
	for _, format := range []string{"text", "markdown", "html", "sarif"} {
		out, _ := run(t, 0, "", "job", path, "--offline", "--format", format)
		rest := strings.ToLower(strings.Join(strings.Fields(out), " "))
		for _, part := range []string{"cannot open the pages", "find not yet · read partly", "look-up", "recorded marks only", "not checked", "let assistants open", "not a certificate", "cc by 4.0"} {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				t.Fatalf("%s: no %q in its place:\n%s", format, part, out)
			}
		}
		if strings.Contains(out, "\x1b") || (format == "html" || format == "markdown") && strings.Contains(out, "<script>a()") {
			t.Errorf("%s lets the plan's text act:\n%s", format, out)
		}
		for line := range strings.Lines(out) {
			if format == "text" && uniseg.StringWidth(line) > 80 {
				t.Errorf("too wide: %s", line)
			}
		}
	}
}

func TestJobDiff(t *testing.T) {
	rate := func(id, mark string) string {
		out, _ := run(t, 0, "", "job", writeJobPlan(t, "https://a.example", allMetBut(id, mark)), "--offline", "--format", "json")
		return out
	}
	sound, broken := rate("", ""), rate("find.pages-open", "not_met")
	before := writeTemporary(t, sound)
	for _, mark := range []string{"partly_met", "not_met", "not_checked", "not_applicable"} {
		out, errs := run(t, 1, rate("find.real-links", mark), "diff", before, "-", "--fail-on", "regression", "--format", "json")
		wantValid(t, "diff", out, 1)
		wantIn(t, errs, "find.real-links was met")
	}
	out, _ := run(t, 0, sound, "diff", writeTemporary(t, broken), "-", "--fail-on", "regression")
	wantIn(t, out, "2 fixed, 0 regressed", "Find: was not yet, now dependable")

	for old, changed := range map[string]string{`"price"`: `"other"`, "What is": "Who is", `"lookup"`: `"reversible"`, `"0.3"`: `"0.4"`} {
		run(t, 2, strings.Replace(sound, old, changed, 1), "diff", before, "-")
	}
	other := strings.Replace(broken, `"price"`, `"other"`, 1)
	both := writeTemporary(t, sound+other)
	out, _ = run(t, 0, other+sound, "diff", both, "-", "--fail-on", "regression")
	wantIn(t, out, "0 fixed, 0 regressed, 2 still open")
	run(t, 1, sound, "diff", both, "-", "--fail-on", "regression")
	run(t, 0, "", "job", writeJobPlan(t, "https://a.example", allMetBut("", "")), "price", "--offline", "--fail-on", "regression", "--baseline", both)
}

func TestReviewSavesAnswers(t *testing.T) {
	path := writeJobPlan(t, "${UNSET}", "")
	before := readFile(t, path)
	out, errs := run(t, 0, "maybe\nnot met\nA wall.\nskip\np: Mostly\n", "job", path, "--offline", "--review")
	wantIn(t, errs, "Does each page of the job open", `"maybe" is not one`, "Saved 2 marks")
	wantIn(t, out, "1 stopper", "A wall.")
	want := before + "    marks:\n      find.pages-open: {mark: not_met, note: \"A wall.\"}\n      find.stable-addresses: {mark: partly_met, note: \"Mostly\"}\n"
	if got := readFile(t, path); got != want {
		t.Errorf("the plan is now:\n%s", got)
	}
	_, errs = run(t, 0, "q\n", "job", path, "--offline", "--review")
	wantIn(t, errs, "find.real-links", "unchanged")
}

// An interrupter stands for a reviewer who presses Ctrl-C.
type interrupter context.CancelFunc

func (cancel interrupter) Read([]byte) (int, error) {
	cancel()
	return 0, context.Canceled
}

func TestAnInterruptedReviewKeepsItsAnswers(t *testing.T) {
	path := writeJobPlan(t, "https://a.example", "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	input := io.MultiReader(strings.NewReader("met:\n"), interrupter(cancel))
	if status := Run(ctx, []string{"job", path, "--offline", "--review"}, Console{input, io.Discard, io.Discard, noEnvironment}); status != exitInterrupted {
		t.Errorf("exited %d", status)
	}
	wantIn(t, readFile(t, path), "find.pages-open: {mark: met}")
}

func TestAPlanThatCannotBeEditedIsLeftAlone(t *testing.T) {
	path := writeJobPlan(t, "https://a.example", "    marks: &m {read.headings: {mark: met}}\n  - {name: b, words: w, stakes: lookup, surfaces: [api], marks: *m}\n")
	before := readFile(t, path)
	_, errs := run(t, 2, "met:\n", "job", path, "price", "--offline", "--review")
	wantIn(t, errs, "  find.pages-open: {mark: met}\n", "by hand")
	if readFile(t, path) != before {
		t.Error("the plan changed")
	}
}

func TestMeasuredJobs(t *testing.T) {
	site, saved := newBrochure(t), filepath.Join(t.TempDir(), "run.zip")
	path := writeJobPlan(t, site.URL, "    pages: [/]\n")
	for _, flags := range []string{"--watch", "--offline --sandbox", "--fail-on fail", "nobody", "--review --dry-run", "--evidence x.zip"} {
		run(t, 2, "", append([]string{"job", path}, strings.Fields(flags)...)...)
	}
	if run(t, 0, "", "job", path, "--offline"); site.requests.Load() > 0 {
		t.Fatal("the site was read")
	}
	live, _ := run(t, 0, "met: Looked.\n", "job", path, "--browser", "off", "--review", "--save", saved, "--format", "json")
	wantValid(t, "job", live, 1)
	wantIn(t, live, `"by":"recorded","detail":"Looked."`)
	if again, _ := run(t, 0, "", "job", "--evidence", saved, "price", "--format", "json"); again != live {
		t.Errorf("judged again:\n%s\nwant:\n%s", again, live)
	}
	site.homeBlocked.Store(true)
	run(t, 3, "", "job", path, "--browser", "off", "--fail-on", "stopper")
}
