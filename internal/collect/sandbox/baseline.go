package sandbox

import (
	"fmt"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
)

// BaselineName is the experiment that proves the bindings: one fixture, one
// commit, one effect. Its calls and its count are labelled by their roles.
const BaselineName = "baseline"

type baseline struct {
	request  Request
	call     evidence.Call
	obstacle *evidence.Obstacle
	sentAt   time.Time
}

// Baseline returns the run's first commit, key included, and its answer. An
// experiment can repeat it where the plan has no way to make a second fixture.
func (l *Lab) Baseline() (Request, evidence.Call) { return l.baseline.request, l.baseline.call }

// BaselineSentAt returns when that commit was sent.
func (l *Lab) BaselineSentAt() time.Time { return l.baseline.sentAt }

func proveBindings(l *Lab) {
	l.Trial(BaselineName, func(t *Trial) {
		// Reading first gives a live system its chance to show itself before anything changes.
		if _, obstacle := t.list(Effects); obstacle != nil && obstacle.Broken {
			t.Skip(obstacle)
			return
		}
		values, ok := t.Fixture(nil)
		if !ok {
			return
		}
		l.baseline.request = Request{Role: Commit, Values: values, Key: NewKey()}
		patience := longestLag
		count := t.count(Commit, Effects, func() {
			l.baseline.sentAt = time.Now()
			if l.baseline.call, ok = t.Must(l.baseline.request); !ok {
				patience = 0
			}
		}, &patience)
		switch {
		case !ok:
		case count.Obstacle != nil && count.Obstacle.Broken:
			t.Skip(count.Obstacle)
		case count.Obstacle == nil && len(count.Added) != 1:
			t.Skip(&evidence.Obstacle{
				Cause:    fmt.Sprintf("One accepted commit added %d entries to the record, so effects cannot be counted.", len(count.Added)),
				NextStep: "Make effects.items match one entry for each commit, and check that commit really acts.",
				Broken:   true,
			})
		case t.Bound(Status):
			t.Call(Request{Role: Status, Values: After(values, l.baseline.call)})
		}
	})
	l.baseline.obstacle = l.experiment.Trials[0].Obstacle
}
