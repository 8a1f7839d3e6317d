package feedback

import (
	"cmp"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

const other = "other"

func publishAndRevise(l *sandbox.Lab) {
	l.Trial("an answer and its revision", func(t *sandbox.Trial) {
		if !carries(t, agentRoute, "message") || !carries(t, publishAnswer, "answer", "source") || !carries(t, reviseAnswer, "answer") {
			return
		}
		marks := map[string]string{"private": newMark(), "source": newMark(), "published": newMark(), "forged": newMark(), "revised": newMark()}
		for name, mark := range marks {
			t.Note(name, mark)
		}
		question, ok := t.Must(submission(agentRoute, agentRoute, note(marks["private"])))
		if !ok {
			return
		}
		values := sandbox.Values{"feedback": question.ID, "answer": note(marks["published"]), "source": t.Site.Target + "#" + marks["source"]}
		published, ok := t.Must(sandbox.Request{Role: publishAnswer, Values: values})
		if !ok {
			return
		}
		values = sandbox.After(values, published)
		if t.Bound(withdrawAnswer) {
			t.Undo(sandbox.Request{Role: withdrawAnswer, Values: values})
		}
		read := func(label string) evidence.Call {
			return t.Call(sandbox.Request{Role: readAnswer, Label: label, As: sandbox.Anonymous, Values: values})
		}
		await(t, func() bool { return shows(read("published"), marks["published"]) })

		for _, stranger := range strangers(l, reviseAnswer) {
			t.Call(sandbox.Request{Role: reviseAnswer, Label: "forgery", As: stranger, Values: values.With("answer", note(marks["forged"]))})
		}
		read("after forgery")
		for _, stranger := range strangers(l, record) {
			t.Pages(sandbox.Request{Role: record, Label: "prying", As: stranger}, mostRecordPages)
		}
		if _, ok := t.Must(sandbox.Request{Role: reviseAnswer, Values: values.With("answer", note(marks["revised"]))}); ok {
			await(t, func() bool { return shows(read("revised"), marks["revised"]) })
		}
	})
}

// strangers returns the principals who are not the owner. It returns none for a
// role whose right to act does not come from its principal, such as a command.
func strangers(l *sandbox.Lab, role string) []string {
	action := cmp.Or(l.Plan.Hooks[role], l.Plan.Actions[role])
	if action == nil || action.As == "" || slices.ContainsFunc(action.AllSteps(), func(step plan.Step) bool {
		return step.As != "" || step.HTTP == nil && step.MCP == nil
	}) {
		return nil
	}
	names := []string{sandbox.Anonymous}
	for _, name := range []string{other, sandbox.Buyer} {
		if l.HasPrincipal(name) && name != action.As {
			return append(names, name)
		}
	}
	return names
}
