package diff

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/doorknock/doorknock/internal/report"
)

func assessment(result report.Result) *report.Deep {
	return &report.Deep{
		FormatVersion: 1, RubricVersion: "dar-0.2", Target: "https://a.example/", Profile: "commerce", Readable: true, Complete: true,
		Checks: []report.Check{{ID: "CAT-01", Result: result}, {ID: "CAT-02", Result: report.Pass}},
	}
}

func row(host string, score int, book report.State) string {
	return fmt.Sprintf(`{"input":%q,"target":"https://%s/","complete":true,"business":{"profile":"food"},"capabilities":{"book":{"state":%q}},
		"score":{"rules_version":3,"value":%d,"fixes":[{"capabilities":["pay"],"title":"Take payment"}]}}`, host, host, book, score)
}

func read(t *testing.T, content string) *Run {
	t.Helper()
	run, err := Read([]byte(content))
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// filed compares two runs, and lists each site's changes as "list:id".
func filed(t *testing.T, older, newer *Run) string {
	t.Helper()
	changes, err := Compare(older, newer)
	if err != nil {
		t.Fatal(err)
	}
	var sites []string
	for _, site := range changes.Sites {
		var found []string
		for i, list := range [][]report.Change{site.Fixed, site.Regressed, site.Open, site.Unknown, site.Excused} {
			for _, change := range list {
				found = append(found, []string{"fixed", "regressed", "open", "unknown", "excused"}[i]+":"+change.ID)
			}
		}
		if site.Inconclusive != "" {
			found = append(found, "inconclusive")
		}
		sites = append(sites, strings.Join(found, " "))
	}
	return strings.Join(sites, "; ")
}

func TestEveryChangeOfResult(t *testing.T) {
	results := []report.Result{report.Pass, report.Fail, report.Unknown, report.NotApplicable}
	for was, wanted := range [][]string{
		{"", "regressed", "regressed", "regressed"},
		{"fixed", "open", "unknown", "excused"},
		{"fixed", "regressed", "unknown", "excused"},
		{"fixed", "regressed", "unknown", ""},
	} {
		for is, want := range wanted {
			if got := filed(t, OfDeep(assessment(results[was])), OfDeep(assessment(results[is]))); strings.TrimSuffix(got, ":CAT-01") != want {
				t.Errorf("%s to %s is %q, want %q", results[was], results[is], got, want)
			}
		}
	}
}

func TestWhatWasNotTestedProvesNothing(t *testing.T) {
	for want, spoil := range map[string]func(*report.Deep){
		"inconclusive":                func(d *report.Deep) { d.Complete = false },
		"regressed:site inconclusive": func(d *report.Deep) { d.Readable, d.Profile = false, "content" },
		"regressed:CAT-02":            func(d *report.Deep) { d.Checks = d.Checks[:1] },
	} {
		newer := assessment(report.Pass)
		spoil(newer)
		if got := filed(t, OfDeep(assessment(report.Pass)), OfDeep(newer)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if err := OfDeep(&report.Deep{}).CheckBaseline("deep"); err == nil {
		t.Error("an unreadable site serves as a baseline")
	}
}

func TestOtherTermsAreRefused(t *testing.T) {
	older := OfDeep(assessment(report.Pass))
	for cause, change := range map[string]func(*report.Deep){
		"rubric version": func(d *report.Deep) { d.RubricVersion = "dar-0.3" },
		"profile":        func(d *report.Deep) { d.Profile = "content" },
		"task set":       func(d *report.Deep) { d.TaskSet.ID = "abc" },
	} {
		newer := assessment(report.Pass)
		change(newer)
		if _, err := Compare(older, OfDeep(newer)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("another %s gave %v", cause, err)
		}
	}
	scan := row("a.example", 50, report.Yes)
	if _, err := Compare(older, read(t, scan)); err == nil {
		t.Error("a scan was compared with an assessment")
	}
	if _, err := Compare(read(t, scan), read(t, strings.Replace(scan, `version":3`, `version":4`, 1))); err == nil {
		t.Error("two versions of the rules were compared")
	}
}

func TestListsArePairedByTarget(t *testing.T) {
	older := row("gone.example", 50, report.Yes) + row("up.example", 20, report.No) + row("down.example", 50, report.Yes) +
		row("dead.example", 50, report.Yes) + `{"input":"back.example","error":"timed out"}` + row("other.example", 50, report.Yes)
	newer := row("down.example", 40, report.Partial) + row("up.example", 50, report.Yes) + `{"input":"http://DEAD.example/","error":"refused"}` +
		row("back.example", 50, report.Yes) + row("new.example", 50, report.Yes) + strings.Replace(row("other.example", 9, report.No), "food", "shop", 1)
	want := "regressed:score regressed:book open:pay; fixed:book open:pay; regressed:site inconclusive; fixed:site open:pay; open:pay; inconclusive; regressed:site"
	if got := filed(t, read(t, older), read(t, newer)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestReportsAreReadHoweverTheyWereSaved(t *testing.T) {
	encoded, _ := json.MarshalIndent(assessment(report.Fail), "", "  ")
	pretty := string(encoded)
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(pretty + "\r\n")
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(pretty)
	for _, content := range []string{pretty, "\ufeff" + pretty, little, big, "[" + pretty + "]"} {
		if got := filed(t, read(t, content), OfDeep(assessment(report.Pass))); got != "fixed:CAT-01" {
			t.Errorf("%.20q gave %q", content, got)
		}
	}
	for _, bad := range [][2]string{
		{" ", "no report"}, {"<html>", "not JSON"}, {pretty[:90], "not JSON"}, {"7", "not an object"}, {`{"kind":"mcp"}`, "not a kind"},
		{`{"format_version":2}`, "upgrade"}, {pretty + row("a.example", 1, report.No), "among"},
		{strings.Replace(pretty, `"fail",`, `"maybe",`, 1), "maybe"}, {row("a.example", 1, "perhaps"), "perhaps"},
	} {
		if _, err := Read([]byte(bad[0])); err == nil || !strings.Contains(err.Error(), bad[1]) {
			t.Errorf("%.20q gave %v, want %q", bad[0], err, bad[1])
		}
	}
}
