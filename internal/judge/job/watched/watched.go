// Package watched says which tracks held while assistants did a job, from their
// traffic and the business's own records.
package watched

import (
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/report"
)

// Runs judges each watched run.
func Runs(*mark.Input) []report.WatchedRun { return nil }

// HeldThroughout reports whether every assistant ran often enough, and the track held each time.
func HeldThroughout(*mark.Input, []report.WatchedRun, string) bool { return false }

// Within leaves out of each run the tracks that do not apply, and says where it stopped.
func Within(runs []report.WatchedRun, _ map[string]report.Track) []report.WatchedRun { return runs }
