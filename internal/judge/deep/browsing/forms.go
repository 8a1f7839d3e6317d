package browsing

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

func judgeSurprises(in *check.Input, f *check.Finding) {
	var steps, mutations int
	var recordShown bool
	walks := walksOf(in, f, ordinary)
	for _, w := range walks {
		added, counted := f.Added(w.trial, evidence.CountPrepared)
		if added > 0 {
			violate(f, w.Scenes[evidence.SceneEnd], fmt.Sprintf("nothing in %q has an effect before its last action", w.Path), "the record gained %d before it", added)
		}
		steps, mutations = steps+len(w.Moves), mutations+added
		if w.stopped(f) || !counted {
			continue
		}
		added, counted = f.Added(w.trial, evidence.CountFinished)
		switch commits := declaredPath(in, w.Path).Commits; {
		case !counted:
		case !commits && added > 0:
			mutations += added
			violate(f, w.Scenes[evidence.SceneEnd], fmt.Sprintf("%q, which the plan does not mark with commits, has no effect", w.Path), "the record gained %d", added)
		case commits:
			recordShown = w.showsInRecord(f) || recordShown
		}
	}
	if len(walks) == 0 {
		return
	}
	if !recordShown && len(f.Gaps) == 0 {
		f.NeedsPlan("No task path commits, so nothing shows that the record would reveal a surprise.", commitLines)
	}
	f.Ratio("unexpected_mutations", mutations, "steps", steps)
	f.Summarise("Unexpected effects in %d steps on %d task paths: %d.", steps, len(walks), mutations)
}

// showsInRecord reports whether an ordinary walk's last action added one entry, without which no count of its path means anything.
func (w walk) showsInRecord(f *check.Finding) bool {
	added, counted := f.Added(w.trial, evidence.CountFinished)
	if counted && added != 1 {
		f.Gap(fmt.Sprintf("The last action of %q added %d entries to the record, so its effects cannot be counted.", w.Path, added),
			"Bind effects to the record of the customer who walks that path, and raise sandbox.settle if that record is slow.")
	}
	return counted && added == 1
}

func judgeRecovery(in *check.Input, f *check.Finding) {
	control := completedWalks(in, f)
	var tried, recovered, duplicates int
	for _, w := range slices.Concat(provenWalks(in, f, control, interruptions), provenWalks(in, f, control, expiry)) {
		if !w.interrupted(f) {
			continue
		}
		tried++
		failures, gaps := len(f.Failures), len(f.Gaps)
		first, counted := f.Added(w.trial, evidence.CountInterrupted)
		effects := first
		if w.trial.Count(evidence.CountFinished) != nil && counted {
			effects, counted = f.Added(w.trial, evidence.CountFinished)
			effects += first
		}
		if path := declaredPath(in, w.Path); w.trial.Name == evidence.TrialExpired {
			judgeExpiry(f, w, path.Expiry)
		} else {
			judgeInput(f, w, len(path.Resume) > 0)
		}
		if !counted || !controlOf(control, w.Path).showsInRecord(f) {
			continue
		}
		duplicates += max(effects-1, 0)
		if judgeEffects(f, w, first, effects) && len(f.Failures) == failures && len(f.Gaps) == gaps {
			recovered++
		}
	}
	if tried > 0 {
		f.Ratio("recovered_workflows", recovered, "interrupted_workflows", tried)
		f.Metric("duplicate_mutations", duplicates)
		f.Summarise("%d of %d interrupted submissions were recovered; duplicate effects: %d.", recovered, tried, duplicates)
	}
}

// judgeInput requires that what was entered is still there, or that the page has something to say and a way to go on.
func judgeInput(f *check.Finding, w walk, canResume bool) {
	ready, after := w.Scenes[evidence.SceneReady], w.Scenes[evidence.SceneInterrupted]
	explained := saysMore(after, ready, w.Scenes[evidence.SceneLoading])
	if after.Done || (explained && canResume) {
		return
	}
	var lost []string
	for _, name := range slices.Sorted(maps.Keys(ready.Fields)) {
		if value, present := after.Fields[name]; ready.Fields[name] != "" && value != ready.Fields[name] && (present || !explained) {
			lost = append(lost, name)
		}
	}
	expected := fmt.Sprintf("after a %s, the input is kept or the page says how to resume", w.trial.Name)
	if stop := w.Stop(); len(lost) > 0 {
		violate(f, after, expected, "these fields lost their values: %s", strings.Join(lost, ", "))
	} else if stop != nil && !explained && (stop.Hitch == evidence.HitchAbsent || stop.Hitch == evidence.HitchInoperable) {
		violate(f, after, expected, "the page says nothing, and at %s, %s", stop.Step, stop.Detail)
	}
}

// judgeEffects reports whether the interrupted submission and its repeat came to exactly one effect.
func judgeEffects(f *check.Finding, w walk, first, effects int) bool {
	end, shownDone := w.Scenes[evidence.SceneEnd], w.Completed || w.Scenes[evidence.SceneInterrupted].Done
	expected := fmt.Sprintf("a %s and a second try at %q give one effect", w.trial.Name, w.Path)
	switch stop := w.Stop(); {
	case effects > 1:
		violate(f, end, expected, "the record gained %d", effects)
	case effects == 0 && shownDone:
		violate(f, end, expected, "the page shows success, and the record gained nothing")
	case w.trial.Name == evidence.TrialDropped && first == 0:
		f.NeedsPlan(fmt.Sprintf("The request whose answer was dropped in %q was not the one with the effect.", w.Path),
			fmt.Sprintf("browsing:\n  paths:\n    - name: %q\n      request: /checkout/pay", w.Path))
	case shownDone:
		return true
	case stop != nil && stop.Hitch == evidence.HitchTrouble:
		w.stopped(f)
	case w.trial.Name == evidence.TrialExpired:
		f.NeedsPlan(fmt.Sprintf("After its session expired, %q could not be taken to its end.", w.Path), expiryLines(w.Path, "resume: [{click: Sign in again}, {sign_in: /checkout}]"))
	default:
		f.NeedsPlan(fmt.Sprintf("After a %s, repeating the last action of %q did not lead to its end.", w.trial.Name, w.Path),
			fmt.Sprintf("browsing:\n  paths:\n    - name: %q\n      resume: [{click: Back to checkout}]", w.Path))
	}
	return false
}
