package demo

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// The checks that cannot pass without a browser, and those whose defect shows only in one.
var (
	passInBrowser = []string{"HTML-01", "HTML-03", "BROW-04", "LOC-04"}
	failInBrowser = []string{"HTML-01", "HTML-03", "BROW-04"}
)

// assess runs the public checks on a business, with its own plan.
func assess(t *testing.T, id string, withBrowser bool, defects ...string) []report.Check {
	t.Helper()
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, PlanFolder: t.TempDir()}
	if withBrowser {
		browsertest.Require(t)
		options.Browser = audit.BrowserOn
	}
	business := open(t, id, defects...)
	for name, content := range business.Files {
		if err := os.WriteFile(filepath.Join(options.PlanFolder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var err error
	if options.Plan, err = plan.Parse([]byte(business.Plan), "plan.yaml", plan.Options{}); err != nil {
		t.Fatal(err)
	}
	assessment, _, err := audit.Deep(t.Context(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	if tasks := assessment.Summary.Tasks; len(defects) == 0 && tasks.Succeeded != tasks.Attempted {
		t.Errorf("some of the plan's tasks failed: %+v", tasks)
	}
	return slices.DeleteFunc(assessment.Checks, func(check report.Check) bool { return check.Access != "public_read" })
}

func TestPublicChecks(t *testing.T) {
	var public []string
	for _, check := range assess(t, "shop", false) {
		public = append(public, check.ID)
		if check.Result != report.Pass && (check.Result == report.Fail || !slices.Contains(passInBrowser, check.ID)) {
			t.Errorf("without a browser, %s is %s: %s %s %+v", check.ID, check.Result, check.Detail, check.NextStep, check.Failures)
		}
		if !slices.ContainsFunc(Defects(), func(defect Defect) bool { return defect.Check == check.ID }) {
			t.Errorf("no defect fails %s", check.ID)
		}
	}
	if len(public) != 25 {
		t.Errorf("there are %d public checks, want 25", len(public))
	}

	t.Run("sound in a browser", func(t *testing.T) {
		t.Parallel()
		for _, check := range assess(t, "shop", true) {
			if check.Result != report.Pass {
				t.Errorf("%s is %s: %s %s %+v", check.ID, check.Result, check.Detail, check.NextStep, check.Failures)
			}
		}
	})
	for _, defect := range Defects() {
		at := slices.Index(public, defect.Check)
		if at < 0 {
			continue
		}
		t.Run(defect.ID, func(t *testing.T) {
			t.Parallel()
			check := assess(t, defect.Business, slices.Contains(failInBrowser, defect.Check), defect.ID)[at]
			if check.Result != report.Fail || len(check.Failures) == 0 {
				t.Fatalf("%s is %s: %s %s", check.ID, check.Result, check.Detail, check.NextStep)
			}
			for _, failure := range check.Failures {
				if !strings.HasPrefix(failure.URL, "http://127.0.0.1:") || failure.Expected == "" || failure.Observed == "" {
					t.Errorf("%s does not say where and how: %+v", check.ID, failure)
				}
			}
			t.Logf("%s: %+v", check.ID, check.Failures[0])
		})
	}
}

func TestDefectsAreDescribedAndDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, defect := range Defects() {
		if defect.ID == "" || defect.Business == "" || defect.Check == "" || defect.About == "" || seen[defect.ID] {
			t.Errorf("incomplete or repeated: %+v", defect)
		}
		seen[defect.ID] = true
	}
}

func TestStartExplainsAnUnknownDefect(t *testing.T) {
	_, err := Start(t.Context(), Options{Defects: []string{"no-etags"}})
	if err == nil || !strings.Contains(err.Error(), `no defect "no-etags"`) || !strings.Contains(err.Error(), "no-etag,") {
		t.Errorf("got %v", err)
	}
}
