package job

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

var update = flag.Bool("update", false, "rewrite the check reference")

// marked returns a job with every check met, but for the exceptions.
func marked(stakes, surfaces string, exceptions map[string]string) plan.Job {
	job := plan.Job{Name: "test", Stakes: stakes, Surfaces: strings.Fields(surfaces), Marks: map[string]plan.Mark{}}
	for _, id := range Load().IDs() {
		job.Marks[id] = plan.Mark{Mark: "met"}
	}
	for id, value := range exceptions {
		job.Marks[id] = plan.Mark{Mark: value}
	}
	return job
}

func offline(job plan.Job) *report.Job { return Offline(&plan.Plan{}, job, time.Time{}) }

func checkOf(rated *report.Job, id string) report.JobCheck {
	return rated.Checks[slices.Index(Load().IDs(), id)]
}

func TestTheLevelRule(t *testing.T) {
	for want, exceptions := range map[report.TrackLevel]map[string]string{
		report.Dependable: {"find.page-lists": "not_met", "find.real-links": "not_applicable"},
		report.Partly:     {"find.real-links": "not_checked"},
		report.NotYet:     {"find.real-links": "not_met", "find.pages-open": "partly_met"},
	} {
		if got := offline(marked("lookup", "website", exceptions)).Tracks["find"].Level; got != want {
			t.Errorf("%v: got %s, want %s", exceptions, got, want)
		}
	}
	held := measurements{held: func(string) bool { return true }}
	if rated := rate(marked("reversible", "api", map[string]string{"act.safe-retry": "partly_met"}), held); rated.Tracks["act"].Level != report.Partly || rated.Tracks["recover"].Level != report.Shown {
		t.Errorf("only a Dependable track can be Shown: %s", rated.Profile)
	}
}

func TestStakesSurfacesAndConditionsDecideWhatApplies(t *testing.T) {
	if got := offline(marked("lookup", "website api", nil)).Profile; got != "Find Dependable · Read Dependable · Act not applicable · Recover not applicable · Hand back not applicable · Boundaries Dependable" {
		t.Errorf("a look-up: %s", got)
	}
	unmet := map[string]string{"act.approval-enforced": "not_met", "handback.approval-from-person": "not_met", "boundaries.secrets": "not_met"}
	waived, withSecret := marked("consequential", "cli", unmet), marked("reversible", "cli", unmet)
	waived.ApprovalWaived, withSecret.Conditions = "A standing rule covers it.", []string{"secret"}
	for want, job := range map[string]plan.Job{
		"act.approval-enforced handback.approval-from-person ": marked("consequential", "cli", unmet),
		"act.approval-enforced ":                               waived,
		"boundaries.secrets ":                                  withSecret,
		"":                                                     marked("consequential", "docs", unmet),
	} {
		got := ""
		for _, stopper := range offline(job).Stoppers {
			got += stopper.Check + " "
		}
		if got != want {
			t.Errorf("got the stoppers %q, want %q", got, want)
		}
	}
}

func TestAMeasurementOutranksARecordedMark(t *testing.T) {
	rated := rate(marked("reversible", "api", nil), measurements{judge: func(id string, f *mark.Finding) {
		switch f.Saw(&evidence.Exchange{ID: 1}); id {
		case "act.safe-retry":
			f.Violation(report.Failure{Expected: "one effect", Observed: "two"})
		case "handback.undo":
			f.Gap("No cancel role.", "Bind one.")
		}
	}})
	retry, undo := checkOf(rated, "act.safe-retry"), checkOf(rated, "handback.undo")
	if retry.Mark != report.NotMet || retry.By != report.ByMeasurement || !strings.Contains(retry.Conflict, "met") || undo.Mark != report.Met || undo.By != report.ByRecord {
		t.Errorf("got %+v and %+v", retry, undo)
	}
}

func TestFirstFixesAreAtMostThreeWithStoppersFirst(t *testing.T) {
	rated := offline(marked("consequential", "website api", map[string]string{
		"find.page-lists": "not_met", "read.named-controls": "partly_met", "recover.error-codes": "not_met", "boundaries.terms": "not_met",
		"act.safe-retry": "not_met", "act.approval-enforced": "not_met",
	}))
	var first, other []string
	for _, fix := range rated.FirstFixes {
		first = append(first, strings.Join(fix.Checks, "+"))
	}
	for _, fix := range rated.OtherFixes {
		other = append(other, fix.Checks...)
	}
	if got := fmt.Sprint(first, other); got != "[act.approval-enforced+act.safe-retry recover.error-codes boundaries.terms] [read.named-controls find.page-lists]" {
		t.Error(got)
	}
}

func TestTheRulesHaveThePublishedTitlesAndClasses(t *testing.T) {
	published := string(sharedtest.Read(t, "rubrics/open-agent-readiness-rubric-0.3.txt"))
	kinds := map[string]string{"core": "Core.", "supporting": "Supporting.", "stopper": "Core, stopper.", "conditional_stopper": "Core, conditional stopper."}
	surfaces := strings.NewReplacer("docs", "documentation", "tools", "tool catalogue", "app", "signed-in app", "cli", "command-line tool", "repo", "code repository")
	for _, track := range Load().Tracks {
		for _, rule := range track.Checks {
			heading := fmt.Sprintf("%s\n\n%s %s. %s", strings.ReplaceAll(rule.Title, "'", "’"), kinds[rule.Kind], rule.Evidence, surfaces.Replace(strings.Join(rule.Surfaces, ", ")))
			ending := map[bool]string{true: ".", false: ", when"}[rule.Condition == "" && rule.ID != "recover.cli-outcome"]
			if !strings.Contains(strings.ToLower(published), strings.ToLower(heading+ending)) {
				t.Errorf("the rubric has no %q", heading+ending)
			}
		}
	}
	if len(Load().IDs()) != 40 {
		t.Errorf("there are %d checks", len(Load().IDs()))
	}
}

func TestTheCheckReferenceIsCurrent(t *testing.T) {
	const path = "../../../docs/job-checks.md"
	var page strings.Builder
	fmt.Fprintf(&page, "# The 40 job checks\n\n<!-- Generated from the rules: go test ./internal/judge/job -update -->\n\n%s\nSee [Jobs](jobs.md) for how marks become levels.\n", Load().Credit)
	for _, track := range Load().Tracks {
		fmt.Fprintf(&page, "\n## %s\n\n| Check | Kind | Evidence | Surfaces | Only when | Question |\n|---|---|---|---|---|---|\n", track.Title)
		for _, rule := range track.Checks {
			fmt.Fprintf(&page, "| `%s` %s | %s | %s | %s | %s | %s |\n", rule.ID, rule.Title, strings.ReplaceAll(rule.Kind, "_", " "), rule.Evidence, strings.Join(rule.Surfaces, ", "), rule.Condition, rule.Question)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(page.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if committed, _ := os.ReadFile(path); string(committed) != page.String() {
		t.Error("docs/job-checks.md is stale; run this test with -update")
	}
}
