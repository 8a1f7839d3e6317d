package operation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

// An outcome is a reading in the making.
type outcome struct {
	states map[string]report.State
	// firm holds the capabilities given by a rule that is not weak.
	firm    map[string]bool
	remarks []string
	hint    string
}

func (s *subject) reading() Reading {
	decided := s.decide()
	if decided.frame.source == "" {
		return Reading{
			Capabilities: map[string]report.State{},
			Reason:       "Nothing in its name, path or description says what it does.",
			Hint:         table().Hints[classNone],
		}
	}
	knows := s.knows(decided.frame)
	o := outcome{states: map[string]report.State{}, firm: map[string]bool{}}
	o.applyRules(decided.rules)
	o.applyLimits(knows)
	if o.applyExtras(knows) {
		o.applyLimits(knows)
	}
	o.dropDenied(knows)
	if len(decided.rules) == 0 {
		o.hint = nearMissHint(decided.frame)
	}
	return Reading{Capabilities: o.states, Reason: o.reason(decided.frame), Hint: o.hint}
}

// nearMissHint suggests wording for a frame that met no rule.
func nearMissHint(f frame) string {
	if f.complete() || f.verb() == classNone {
		return table().Hints[f.object()]
	}
	return cmp.Or(table().VerbHints[f.verb()], table().Hints[f.object()])
}

func (o *outcome) applyRules(rules []*rule) {
	for _, r := range rules {
		for _, id := range r.Partly {
			o.states[id] = cmp.Or(o.states[id], report.Partial)
		}
		for _, id := range r.Gives {
			o.states[id] = report.Yes
		}
		for _, id := range slices.Concat(r.Gives, r.Partly) {
			o.firm[id] = o.firm[id] || !r.Weak
		}
	}
	for _, r := range rules {
		if len(o.states) == 0 || len(r.Partly) > 0 {
			o.remark(r.Because, r.Hint)
		}
	}
}

func (o *outcome) applyExtras(knows func(place, class string) bool) (added bool) {
	for _, e := range table().Extras {
		beside := slices.ContainsFunc(e.Beside, func(id string) bool { return o.states[id] == report.Yes })
		if beside && o.states[e.Gives] == "" && e.If.holds(knows) {
			o.states[e.Gives], o.firm[e.Gives], added = report.Yes, true, true
			o.remark(e.Because, "")
		}
	}
	return added
}

func (o *outcome) applyLimits(knows func(place, class string) bool) {
	for _, l := range table().Limits {
		if len(o.states) == 0 || !l.If.holds(knows) {
			continue
		}
		for id := range o.states {
			if !l.On.admits(id) || slices.Contains(l.Spares, id) || l.WeakOnly && o.firm[id] {
				continue
			}
			if l.Lowers {
				o.states[id] = report.Partial
			} else {
				delete(o.states, id)
			}
			o.remark(l.Because, l.Hint)
		}
	}
}

func (o *outcome) dropDenied(knows func(place, class string) bool) {
	for id, state := range o.states {
		if state == report.Yes && knows("denied", id) {
			delete(o.states, id)
			o.remark("its description says that it does not do what its name suggests", "")
		}
	}
}

func (o *outcome) remark(because, hint string) {
	if because != "" && !slices.Contains(o.remarks, because) {
		o.remarks = append(o.remarks, because)
	}
	o.hint = cmp.Or(hint, o.hint)
}

func (o *outcome) reason(f frame) string {
	var does []string
	for _, id := range capability.All {
		switch o.states[id] {
		case report.Yes:
			does = append(does, table().Says[id])
		case report.Partial:
			does = append(does, "partly "+table().Says[id])
		}
	}
	clauses := o.remarks
	if len(does) > 0 {
		clauses = append([]string{"an agent can " + strings.Join(does, " and ")}, clauses...)
	}
	if len(clauses) == 0 {
		clauses = []string{"that is not a step that a customer takes"}
	}
	read := cmp.Or(f.quote(), "the words")
	return fmt.Sprintf("Read %s in the %s: %s.", read, f.source, strings.Join(clauses, "; "))
}
