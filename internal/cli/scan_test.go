package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSavedEvidenceGivesTheSameReport(t *testing.T) {
	site, directory := newBrochure(t), t.TempDir()
	saved, report := filepath.Join(directory, "site.zip"), filepath.Join(directory, "report.json")
	if stdout, stderr := run(t, exitDone, "", "scan", site.URL, "--profile", "Food", "--save", saved, "-o", report); stdout+stderr != "" {
		t.Errorf("printed %q and %q", stdout, stderr)
	}
	site.Close()
	again, _ := run(t, exitDone, "", "scan", "--evidence", saved, "--format", "json")
	if first := readFile(t, report); again != first {
		t.Errorf("first:\n%s\nagain:\n%s", first, again)
	}
	wantIn(t, again, `"profile":"food"`)
	run(t, exitDone, again, "score", "-")
}

func TestGate(t *testing.T) {
	site := newBrochure(t)
	run(t, exitDone, "", "scan", site.URL, "--fail-under", "0")
	report, cause := run(t, exitGateFailed, "", "scan", site.URL, "--fail-under", "60")
	wantIn(t, report+cause, "Grade E", "under --fail-under 60")

	site.pricesBroken.Store(true)
	run(t, exitDone, "", "scan", site.URL)
	report, cause = run(t, exitGateFailed, "", "scan", site.URL, "--fail-under", "0")
	wantIn(t, report+cause, "This scan is incomplete", "cannot pass")
}

func TestAnUnreadableSiteStillHasItsReport(t *testing.T) {
	blocked, open := newBrochure(t), newBrochure(t)
	blocked.homeBlocked.Store(true)
	reports, cause := run(t, exitUnreadable, "", "scan", blocked.URL, open.URL, "--format", "json", "--fail-under", "50")
	wantValid(t, "scan", reports, 2)
	first, _, _ := strings.Cut(reports, "\n")
	wantIn(t, first, `"score":null`)
	wantIn(t, cause, blocked.URL, "403")
}

func TestRowsAreNotTrustedToBePrivate(t *testing.T) {
	site := newBrochure(t)
	rows, _ := run(t, exitUnreadable, site.URL, "scan", "--from", "-", "--format", "json")
	wantValid(t, "batch-line", rows, 1)
	wantIn(t, rows, `"error":`, "--allow-private")
	if site.requests.Load() != 0 {
		t.Errorf("the site got %d requests", site.requests.Load())
	}
}

func TestAListGoesOnPastBadRows(t *testing.T) {
	site, other, directory := newBrochure(t), newBrochure(t), filepath.Join(t.TempDir(), "reports")
	sheet := "Name;Profile;Website\nA;stay;" + site.URL + "\nB;;not a url\nC;castle;" + other.URL + "\nD;;" + strings.ToUpper(site.URL) + "/\n"
	rows, summary := run(t, exitUnreadable, sheet, "scan", "--from", "-", "--format", "json", "--allow-private", "127.0.0.1", "--output-dir", directory)
	wantValid(t, "batch-line", rows, 3)
	wantIn(t, rows, `"profile":"stay"`, `{"input":"not a url","error":"line 3: `, "castle")
	wantIn(t, summary, "1 scored, 2 failed, 1 duplicate")
	bundles, _ := filepath.Glob(filepath.Join(directory, "*.zip"))
	if len(bundles) != 1 {
		t.Fatalf("bundles: %q", bundles)
	}
	again, _ := run(t, exitDone, "", "scan", "--evidence", bundles[0], "--format", "json")
	if stored := readFile(t, strings.TrimSuffix(bundles[0], ".zip")+".json"); stored != again {
		t.Errorf("stored:\n%s\njudged again:\n%s", stored, again)
	}
}

func TestResumeRetriesOnlyWhatIsMissing(t *testing.T) {
	for format, lines := range map[string]int{"json": 3, "csv": 4, "text": 3} {
		t.Run(format, func(t *testing.T) {
			done, failed, torn := newBrochure(t), newBrochure(t), newBrochure(t)
			sites, path := done.URL+"\n"+failed.URL+"\n"+torn.URL+"\n", filepath.Join(t.TempDir(), "results")
			args := []string{"scan", "--from", "-", "--allow-private", "127.0.0.0/8", "--concurrency", "1", "--format", format, "-o", path, "--resume"}
			failed.homeBlocked.Store(true)
			run(t, exitUnreadable, sites, args...)
			if err := os.Truncate(path, int64(len(readFile(t, path))-9)); err != nil {
				t.Fatal(err)
			}
			failed.homeBlocked.Store(false)
			done.requests.Store(0)
			_, summary := run(t, exitDone, sites, args...)
			wantIn(t, summary, "2 scored, 0 failed, 1 done earlier")
			results := readFile(t, path)
			wantIn(t, results, done.URL, failed.URL, torn.URL)
			if strings.Count(results, "\n") != lines || done.requests.Load() != 0 {
				t.Errorf("%d requests to the finished site; results:\n%s", done.requests.Load(), results)
			}
			// The gate also covers the results of earlier runs.
			run(t, exitGateFailed, sites, append(args, "--fail-under", "90")...)
		})
	}
}
