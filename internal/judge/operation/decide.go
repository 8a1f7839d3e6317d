package operation

import "slices"

// A decision is the frame that speaks for an operation, and the rules that it met.
type decision struct {
	frame frame
	rules []*rule
}

// decide takes the most trusted frame that meets a rule. One with a known verb
// and object goes first, so "cancel" described as "Cancel a build" is a build's.
func (s *subject) decide() decision {
	for _, complete := range []bool{true, false} {
		for _, f := range s.frames {
			if f.complete() != complete || s.overruled(f) {
				continue
			}
			if rules := table().matches(f, s.knows(f)); len(rules) > 0 {
				if described, better := s.describedStep(f, rules); better {
					return described
				}
				return decision{f, slices.Concat(rules, s.joinedRules(f), s.nextClauseRules(f), s.agreeingRules(rules))}
			}
		}
	}
	for _, f := range s.frames {
		if f.quote() != "" {
			return decision{frame: f}
		}
	}
	return decision{}
}

// describedStep lets "Rent a car" speak for "POST /cars/hires", where the
// method and the path alone give nothing.
func (s *subject) describedStep(f frame, met []*rule) (decision, bool) {
	lead, described := s.lead()
	if !described || !f.facts.has("is", "implied") || reads(f.verb()) || slices.ContainsFunc(met, (*rule).gives) ||
		!slices.Contains(table().CustomerVerbs, lead.verb()) {
		return decision{}, false
	}
	rules := table().matches(lead, s.knows(lead))
	return decision{lead, rules}, slices.ContainsFunc(rules, (*rule).gives)
}

func reads(verb string) bool { return slices.Contains(table().ReadVerbs, verb) }

// overruled reports whether another part of the operation shows that f misleads.
func (s *subject) overruled(f frame) bool {
	first := s.frames[0]
	lead, described := s.lead()
	switch {
	case f.source != first.source && first.source == fromName && turnsAround(first.verb(), f.verb()):
		return true
	case f.source == fromDescription:
		return f.facts.has("is", "acting") || !f.complete() && first.source != fromDescription && !confirms(f, first)
	case f.verb() == classNone:
		// An unknown word may be the verb, as in "optimise_menu".
		// With nothing to act on and a description that only describes, it is not.
		describesAThing := described && s.own.has("is", "inputless") && lead.verb() == classNone && !lead.facts.has("is", "acting")
		return f.facts.has("with", classUnknown) && !describesAThing || described && lead.verb() != classNone && !reads(lead.verb())
	case f.facts.has("is", "implied") && !reads(f.verb()):
		// Many APIs search and validate with POST.
		return described && (reads(lead.verb()) && !lead.facts.has("is", "result") || lead.verb() == classOther)
	}
	return false
}

// turnsAround reports whether a verb contradicts the name's. The other parts of
// an operation may supply the name's object, but not undo its verb.
func turnsAround(named, verb string) bool {
	if slices.Contains(table().UndoingVerbs, named) && slices.Contains(table().MakingVerbs, verb) {
		return true
	}
	return named != classNone && (named == classOther || reads(named) != reads(verb))
}

// confirms reports whether a description that lacks a verb or an object may
// speak for a name that has no verb.
func confirms(description, name frame) bool {
	if name.verb() != classNone {
		return false
	}
	return description.verb() != classNone || name.object() == classUnknown || name.object() == classNone || description.facts.has("with", name.object())
}

// lead is the frame of the description's first sentence.
func (s *subject) lead() (frame, bool) {
	at := slices.IndexFunc(s.frames, func(f frame) bool { return f.source == fromDescription })
	if at < 0 {
		return frame{}, false
	}
	return s.frames[at], true
}

// joinedRules adds what the description joins to the name's verb: "Find and book a table".
func (s *subject) joinedRules(f frame) []*rule {
	lead, described := s.lead()
	if !described || f.source == fromDescription || len(lead.verbs) < 2 || lead.verb() != f.verb() || !lead.complete() {
		return nil
	}
	return table().matches(lead, s.knows(lead))
}

// nextClauseRules reads the second step of a skill that offers two: "Pay a bill or get an invoice".
// A tool's second clause is more often a side effect, so only firm rules on skills count.
func (s *subject) nextClauseRules(f frame) []*rule {
	if f.source != fromDescription || f.next == nil || !s.own.has("is", "inputless") {
		return nil
	}
	clause := sentenceFrame(fromDescription, f.next, false)
	if clause.facts.has("is", "result") {
		return nil
	}
	return slices.DeleteFunc(table().matches(clause, s.knows(clause)), func(r *rule) bool { return r.Weak || len(r.Gives) == 0 })
}

// agreeingRules keeps the weight of a bare name such as "sign_up" when the description bears it out.
func (s *subject) agreeingRules(met []*rule) []*rule {
	first := s.frames[0]
	if first.object() != classNone {
		return nil
	}
	return slices.DeleteFunc(table().matches(first, s.knows(first)), func(r *rule) bool {
		return len(r.Gives) == 0 || !slices.Equal(r.Gives, met[0].Gives)
	})
}
