package cli

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/diff"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

func checkJobsRead(rated []*report.Job) error {
	for _, profile := range rated {
		if !profile.Readable {
			return failWith(exitUnreadable, "could not read %s: %s", profile.Target, wording.JobCause(profile))
		}
	}
	return nil
}

// checkJobs is the verdict of --fail-on on the profiles of jobs.
func (f *failOn) checkJobs(rated []*report.Job) error {
	var reasons []string
	for _, profile := range rated {
		if reason := f.whyJobFails(profile); reason != "" {
			reasons = append(reasons, "job "+profile.Job.Name+" "+reason)
		}
	}
	if len(reasons) > 0 {
		return failWith(exitGateFailed, "%s; see the report", strings.Join(reasons, "; "))
	}
	return f.checkBaseline(diff.OfJobs(rated))
}

func (f *failOn) whyJobFails(rated *report.Job) string {
	var stoppers, below []string
	for _, stopper := range rated.Stoppers {
		stoppers = append(stoppers, stopper.Check)
	}
	for _, id := range report.TrackIDs {
		if track := rated.Tracks[id]; track.BelowTarget() {
			below = append(below, fmt.Sprintf("%s (%s, not %s)", track.Title, track.Level.Label(), track.Target.Label()))
		}
	}
	switch unchecked := wording.UncheckedStoppers(rated); {
	case len(f.chosen) == 0:
		return ""
	case f.has(onStopper) && len(stoppers) > 0:
		return "has " + wording.Count(len(stoppers), "stopper") + ": " + strings.Join(stoppers, ", ")
	case f.has(onStopper) && len(unchecked) > 0:
		return "has " + wording.Count(len(unchecked), "stopper") + " not checked: " + wording.JobIDs(unchecked)
	case f.has(onBelowTarget) && len(below) > 0:
		return "is below target in " + wording.List(below, "and")
	case !rated.Complete:
		return "has an incomplete rating, so --fail-on cannot pass"
	case len(wording.WithMark(rated.Checks, report.Met, report.PartlyMet, report.NotMet)) == 0:
		return "has no settled check, so --fail-on cannot pass"
	default:
		return ""
	}
}
