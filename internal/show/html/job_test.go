package html_test

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/html"
)

// sampleJob has said wherever a site or a plan can put text.
func sampleJob(said string) *report.Job {
	rated := &report.Job{
		Job: report.JobSpec{Name: said, Words: said}, Target: home, Readable: true, Complete: true,
		Stoppers: []report.Stopper{{Check: "act.safe-retry", Message: said}},
		Tracks:   map[string]report.Track{},
		Checks: []report.JobCheck{{
			ID: "act.safe-retry", Title: "Writes are safe to retry", Track: "act", Stopper: true, Mark: report.NotMet, By: report.ByMeasurement,
			Detail: said, Conflict: said, Failures: []report.Failure{{URL: home, Expected: said, Observed: said}},
		}},
		FirstFixes: []report.JobFix{{Checks: []string{"act.safe-retry"}, Text: said}},
		Runs:       []report.WatchedRun{{Assistant: "script", Version: "1.2", Number: 3, StoppedAt: "act", Tracks: map[string]report.Hold{"act": {Detail: said}}}},
	}
	for _, id := range report.TrackIDs {
		rated.Tracks[id] = report.Track{Title: strings.ToUpper(id), Level: report.Partly, Target: report.Shown}
	}
	return rated
}

func drawJobs(t *testing.T, jobs ...*report.Job) string {
	t.Helper()
	var page strings.Builder
	must(t, html.Jobs(&page, jobs...))
	return page.String()
}

func TestJobsGoFromStoppersToRuns(t *testing.T) {
	page := drawJobs(t, sampleJob("<img id=planted>"), sampleJob("second"))
	inOrder(t, page, "&lt;img id=planted", "Stopper: act.safe-retry", "Needs to be Shown", "First fixes", "stopper, measured", "The measurement counts.",
		"script (1.2), run 3", "Stopped at ACT.", "second", "not a certificate")
	lacks(t, page, "<img id")
	if n := strings.Count(page, ` id="job-2-act"`); n != 1 {
		t.Errorf("the second job's track has %d anchors", n)
	}
}
