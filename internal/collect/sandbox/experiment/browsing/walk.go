package browsing

import (
	"cmp"
	"fmt"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/steer"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// walk takes a path in a fresh tab, and counts the effects of each part of it.
func (o outing) walk(t *sandbox.Trial) {
	principal := cmp.Or(o.path.As, sandbox.Buyer)
	if o.path.As == "" && o.path.SignsIn() {
		principal = sandbox.Anonymous
	} else if o.path.As != "" && principal != sandbox.Anonymous && !t.HasPrincipal(principal) {
		t.Skip(sandbox.MissingPrincipal(principal, "who walks the path "+o.path.Name))
		return
	}
	if o.needsMail(t.Plan.Browsing, t.Defaults()) {
		if obstacle := t.Unbound(mailbox); obstacle != nil {
			t.Skip(obstacle)
			return
		}
		o.options.Mail = awaitMail(t)
	}
	key := sandbox.NewKey()
	o.options.Request = sandbox.Request{As: principal, Key: key, Values: t.Defaults().With("key", key).With("unique", key[:8])}
	session, err := steer.Open(t.Ctx, t.Wire, o.path.BrowserCall, o.options)
	if err != nil {
		t.Skip(&evidence.Obstacle{Cause: "The browser could not open a tab: " + err.Error() + ".", NextStep: "Run again.", Broken: true})
		return
	}

	going := counted(t, evidence.CountPrepared, session.Prepare)
	if going && o.mishap != nil {
		going = counted(t, evidence.CountInterrupted, func() bool { return session.Interrupt(*o.mishap, o.path.Request) }) &&
			session.Walk.Interrupted != "" && !session.Walk.Scenes[evidence.SceneInterrupted].Done
	}
	if going {
		counted(t, evidence.CountFinished, func() bool { return (o.mishap == nil || session.Follow(o.path.Resume)) && session.Finish() })
	}
	session.Close()
	session.Walk.Path, session.Walk.Artifacts = o.path.Name, session.Artifacts()
	t.Note(evidence.WalkNote, session.Walk)
	if stop := session.Walk.Stop(); stop != nil && o.control && stop.Hitch != evidence.HitchAmbiguous {
		t.Skip(&evidence.Obstacle{
			Cause:    fmt.Sprintf("The path %q does not work with a pointer at desktop width: at %s, %s.", o.name, stop.Step, stop.Detail),
			NextStep: "Correct its steps in the plan, or the page, until it can be walked.", Broken: true,
		})
	}
}

// counted counts the effects of a part of a walk, and has them undone when the run ends.
func counted(t *sandbox.Trial, label string, part func() bool) (done bool) {
	count := t.Count(label, sandbox.Effects, func() { done = part() })
	for _, entry := range count.Added {
		if id := madeID(entry); id != "" && t.Bound(sandbox.Cancel) {
			t.Undo(sandbox.Request{Role: sandbox.Cancel, Values: sandbox.Values{"id": id}})
		}
	}
	return done
}

// madeID returns the id of what an entry in the record is about.
func madeID(entry any) string {
	return cmp.Or(jsonvalue.Text(jsonvalue.Member(entry, "order_id", "booking_id", "reservation_id")), jsonvalue.Text(jsonvalue.Member(entry, "id")))
}
