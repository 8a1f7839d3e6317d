package jobtest

import (
	"context"
	"os"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/cli"
	"github.com/doorknock/doorknock/internal/demo"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

// TestMain lets the test binary stand in for the program, which the workshop's plan runs.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "demo" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv}))
	}
	testmain.Run(m)
}

func rate(t *testing.T, defects ...string) map[string]*report.Job {
	t.Helper()
	_, options := demotest.Run{Business: "workshop", Defects: defects}.Open(t)
	rated, _, err := audit.Jobs(t.Context(), audit.JobOptions{DeepOptions: options})
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]*report.Job{}
	for _, job := range rated {
		if byName[job.Job.Name] = job; !job.Complete {
			t.Errorf("%s is incomplete: %+v", job.Job.Name, job.Problems)
		}
	}
	return byName
}

func TestTheSoundWorkshopIsDependable(t *testing.T) {
	t.Parallel()
	measured := map[string]bool{}
	for name, job := range rate(t) {
		for id, track := range job.Tracks {
			if track.Level != report.Dependable && track.Level != report.NoTrack {
				t.Errorf("%s: %s is %s", name, id, track.Level)
			}
		}
		for _, check := range job.Checks {
			if check.Mark == report.Met && check.By == report.ByMeasurement {
				measured[check.ID] = true
			} else if check.Mark != report.OutOfScope {
				t.Errorf("%s: %s is %s: %s %s %+v", name, check.ID, check.Mark, check.Detail, check.NextStep, check.Failures)
			}
		}
	}
	if t.Logf("%d checks were measured", len(measured)); len(measured) < 34 {
		t.Error("want at least 34")
	}
}

// workedExample is what the rubric says of Brightwater.
var workedExample = map[string]struct {
	profile  string
	stoppers []string
	marks    map[report.Mark][]string
}{
	"lookup": {
		profile: "Find Dependable · Read Dependable · Act not applicable · Recover not applicable · Hand back not applicable · Boundaries Not yet",
	},
	"booking": {
		profile:  "Find Dependable · Read Partly · Act Not yet · Recover Not yet · Hand back Not yet · Boundaries Not yet",
		stoppers: []string{"act.approval-enforced", "act.safe-retry", "handback.approval-from-person"},
		marks: map[report.Mark][]string{
			report.Met: {
				"find.pages-open", "find.real-links", "find.few-tools", "read.input-schemas", "read.instructions-match",
				"act.direct-route", "recover.status-lookup", "handback.record", "handback.undo", "boundaries.crawler-rules",
			},
			report.PartlyMet: {"find.descriptions", "read.facts-first-load", "read.named-controls", "read.written-results", "read.tool-descriptions"},
			report.NotMet: {
				"find.page-lists", "act.effects-stated", "recover.error-codes", "recover.error-guidance",
				"handback.agent-identity", "boundaries.terms", "boundaries.signals-agree", "boundaries.contact",
			},
			report.OutOfScope: {"boundaries.secrets"},
		},
	},
	"cancel-day": {
		profile:  "Find not applicable · Read not applicable · Act Not yet · Recover Not yet · Hand back Not yet · Boundaries Dependable",
		stoppers: []string{"act.approval-enforced", "handback.approval-from-person"},
		marks:    map[report.Mark][]string{report.NotMet: {"recover.cli-outcome"}},
	},
}

func TestTheWorkedExampleIsMeasured(t *testing.T) {
	t.Parallel()
	rated := rate(t, demo.WorkedExample()...)
	faulted := map[string]bool{}
	for name, want := range workedExample {
		job := rated[name]
		var stoppers []string
		for _, stopper := range job.Stoppers {
			stoppers = append(stoppers, stopper.Check)
		}
		if job.Profile != want.profile || !slices.Equal(stoppers, want.stoppers) {
			t.Errorf("%s is %s, stopped by %v; want %s, stopped by %v", name, job.Profile, stoppers, want.profile, want.stoppers)
		}
		for _, check := range job.Checks {
			faulted[check.ID] = faulted[check.ID] || check.Mark == report.NotMet || check.Mark == report.PartlyMet
			if check.By == report.ByRecord || check.Core && check.Mark == report.NotChecked {
				t.Errorf("%s: %s was not measured: %s", name, check.ID, check.Detail)
			}
			for mark, ids := range want.marks {
				if slices.Contains(ids, check.ID) && check.Mark != mark {
					t.Errorf("%s: %s is %s, want %s: %s", name, check.ID, check.Mark, mark, check.Detail)
				}
			}
		}
	}
	for _, defect := range demo.Defects() {
		if defect.Business == "workshop" && !faulted[defect.Check] {
			t.Errorf("%s did not lower %s", defect.ID, defect.Check)
		}
	}
}
