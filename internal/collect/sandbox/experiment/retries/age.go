package retries

import (
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
)

const (
	// youngestKey is the least age at which a key of a long lifetime is tried.
	youngestKey = time.Second
	// longestAwaited is the longest lifetime that a run waits for.
	longestAwaited = time.Minute
)

// AgedKey repeats a commit once its key has aged. It runs late, when the run's first key is oldest.
var AgedKey = sandbox.Experiment{Name: "aged-key", Needs: needsCommit, Run: func(l *sandbox.Lab) {
	l.Trial("commit", func(t *sandbox.Trial) {
		request, _ := l.Baseline()
		sentAt, age := l.BaselineSentAt(), youngestKey
		lifetime := l.Plan.Retries.Lifetime()
		if lifetime > 0 && lifetime <= longestAwaited {
			// The last quarter is left for the time that the calls take.
			age = lifetime * 3 / 4
			if time.Since(sentAt) > age {
				var ok bool
				if request, sentAt, ok = commitAfresh(t); !ok {
					return
				}
			}
		}
		t.Sleep(time.Until(sentAt.Add(age)))
		request.Label = "again"
		t.Count("again", sandbox.Effects, func() {
			t.Call(request)
			t.Note("age_ms", time.Since(sentAt).Milliseconds())
		})
	})
}}

func commitAfresh(t *sandbox.Trial) (request sandbox.Request, sentAt time.Time, ok bool) {
	request = sandbox.Request{Role: sandbox.Commit, Label: "first", Key: sandbox.NewKey()}
	if request.Values, ok = t.Fixture(nil); ok {
		// Counting lets its effect reach the record, so that it is not taken for the repeat's.
		t.Count("first", sandbox.Effects, func() {
			sentAt = time.Now()
			_, ok = t.Must(request)
		})
	}
	return request, sentAt, ok
}
