package sandboxed

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

var moment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d:\d\d|^\d{10}(?:\d{3}|\.\d+)?$`) })

func notedEntries(trial *evidence.Trial) []any {
	entries, _ := trial.Notes["entries"].([]any)
	return entries
}

// agentEntries returns the agent's commit and what it put in the person's record; no commit when that is not known.
func agentEntries(in *mark.Input, f *mark.Finding) (*evidence.Call, []any) {
	if binding(in, "record") != nil {
		if trial := only(in, f, "record"); trial != nil {
			return trial.Call("commit"), notedEntries(trial)
		}
	} else if baseline := only(in, f, "baseline"); baseline != nil {
		if _, counted := f.Added(baseline, "commit"); counted {
			return baseline.Call("commit"), baseline.Count("commit").Added
		}
	}
	return nil, nil
}

// isPersons reports whether the record is read as the customer, and records the gap if it is only the business's.
func isPersons(in *mark.Input, f *mark.Finding) bool {
	isOther := func(principal string) bool { return !slices.Contains([]string{"", "buyer", "person"}, principal) }
	effects := binding(in, "effects")
	if binding(in, "record") != nil || effects == nil || !isOther(effects.As) && !anyStep(in, "effects", func(step plan.Step) bool { return isOther(step.As) }) {
		return true
	}
	f.NeedsPlan("The role effects reads the business's record, which the person may not see.", "actions:\n  record:\n    http: {url: /account/activity}\n    as: person\n    items: $.entries[*]")
	return false
}

func hasRecord(in *mark.Input, f *mark.Finding) {
	commit, entries := agentEntries(in, f)
	if commit == nil || !isPersons(in, f) {
		return
	}
	if len(entries) == 0 {
		f.Broke(commit, "the person's record shows each action", "a commit was accepted, and the person's record did not change")
		return
	}
	lacking := lacks(entries[0])
	for _, entry := range entries[1:] {
		if missing := lacks(entry); len(missing) < len(lacking) {
			lacking = missing
		}
	}
	if len(lacking) > 0 {
		f.Shortfall("The action is in the person's record, but without its %s.", strings.Join(lacking, " or "))
		return
	}
	f.Summarise("The action is in the person's record, with its time, details and result.")
}

// lacks lists what an entry does not tell.
func lacks(entry any) []string {
	has := map[string]bool{}
	jsonvalue.Walk(entry, func(pointer, name string, value any) {
		switch text := jsonvalue.Text(value); {
		case text == "":
		case pointer == "":
			has["time"], has["result"], has["details"] = moment().MatchString(text), says(text, "state"), len(words(text)) > 2
		case isTimeOfAction(name, text):
			has["time"] = true
		case isMember(name, "result"):
			has["result"] = true
		case !isMember(name, "label") && !isMember(name, "actor"):
			has["details"] = true
		}
	})
	return slices.DeleteFunc([]string{"time", "details", "result"}, func(part string) bool { return has[part] })
}

// isTimeOfAction tells when something was done from when it is booked for.
func isTimeOfAction(name, value string) bool {
	stem, isStamp := strings.CutSuffix(name, "At")
	named := isMember(name, "time") || (isStamp || strings.HasSuffix(name, "_at")) && !says(stem, "plan")
	return named && len(value) > len("00:00:00") && moment().MatchString(value)
}

func canUndo(in *mark.Input, f *mark.Finding) {
	const expected = "the person can undo the action, and the record shows it"
	trial := only(in, f, "undo")
	if trial == nil || !f.Decided(trial.Call("cancel")) || !isPersons(in, f) {
		return
	}
	cancel, before, after := trial.Call("cancel"), trial.Call("before"), trial.Call("after")
	removed, _ := jsonvalue.Number(trial.Notes["removed"])
	looked := accepted(before) && accepted(after) && before.State != ""
	switch {
	case !accepted(cancel) && says(prose(cancel), "contact"):
		f.Shortfall("The person cannot undo it, and is told only to get in touch: %.120q.", cancel.Message)
	case !accepted(cancel):
		f.Broke(cancel, expected, "the person's cancellation was %s", cancel.Describe())
	case len(notedEntries(trial)) > 0:
		f.Summarise("The person cancelled the agent's action, and the record shows it.")
	case removed > 0:
		f.Shortfall("The person can cancel the action, but it then vanishes from the record.")
	case looked && before.State != after.State:
		f.Shortfall("The person can cancel the action, but the record does not show it.")
	default:
		f.Broke(cancel, expected, "the cancellation was accepted, and nothing changed")
	}
}
