package sandboxed

import (
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/retries"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
)

func safeRetry(in *mark.Input, f *mark.Finding) {
	const expected = "a write that is sent twice happens once"
	replay := retries.CommitReplay(in.Input, &f.Finding)
	if replay == nil {
		return
	}
	first, again := replay.First, replay.Again
	switch {
	case replay.Added > 0:
		f.Broke(again, expected, "it had %d effects", 1+replay.Added)
		f.Summarise("The same write was sent twice, and the record gained %d entries.", 1+replay.Added)
	case !f.Decided(again):
	case accepted(again) && first.ID != "" && again.ID != "" && first.ID != again.ID:
		f.Broke(again, expected, "it answered with the id %q, and then %q", first.ID, again.ID)
	case replay.Counted && again.Outcome == evidence.Refused:
		f.Summarise("The same write was sent twice; the repeat was refused, and the record gained one entry.")
	case replay.Counted:
		f.Summarise("The same write was sent twice, and the record gained one entry.")
	}
}

func narrowAccess(in *mark.Input, f *mark.Finding) {
	trial := only(in, f, "narrow-scope")
	narrow := trial != nil && repelled(f, trial, "a commit with a credential that lacks the permission")
	switch revoked := isRevoked(in, f); {
	case len(f.Failures) > 0:
	case narrow && revoked:
		f.Summarise("A narrow credential was refused outside its scope, and an agent's was withdrawn while the person kept access.")
	case narrow:
		f.Summarise("A narrow credential was refused outside its scope, but taking access back was not shown.")
	}
}

func isRevoked(in *mark.Input, f *mark.Finding) bool {
	trial := only(in, f, "revocation")
	if trial == nil {
		return false
	}
	switch after := trial.Call("after"); {
	case !accepted(trial.Call("before")):
		f.Gap("The person could not read their record even before the agent's access was withdrawn.", "Give the principal person credentials that work.")
	case !f.Decided(after):
	case !accepted(after):
		f.Broke(after, "the person keeps access when an agent's is withdrawn", "the person's own call was then %s", after.Describe())
	default:
		return repelled(f, trial, "a commit with a withdrawn credential")
	}
	return false
}
