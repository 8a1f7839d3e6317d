package operation

import (
	"slices"
	"strings"
)

// The classes of word that the reader itself must know; the rest are named only in data.
const (
	grammarFiller = "filler"
	grammarAnd    = "and"
	grammarTo     = "to"
	grammarOf     = "of"
	grammarStop   = "stop"
	grammarNot    = "not"

	verbRead   = "read"
	verbCreate = "create"
	verbAdd    = "add"
	verbChange = "change"
	verbRemove = "remove"
	verbReturn = "return"

	objectItem   = "item"
	objectCart   = "cart"
	objectPerson = "person"
	objectRefund = "refund"

	facetStage  = "stage"
	facetDetail = "detail"
	facetStatus = "status"

	classOther   = "other"   // a known word that no customer's step is made of
	classUnknown = "unknown" // a word that no vocabulary has
	classNone    = "none"    // no word at all
)

// The parts of an operation that a frame can come from.
const (
	fromName        = "name"
	fromPath        = "path"
	fromTitle       = "title"
	fromDescription = "description"
)

// A frame is what one part of an operation says is done, and to what.
type frame struct {
	source string
	// verbs and objects hold several terms when "and" or "or" joins them; neither is empty.
	verbs, objects []term
	// facts are the frame's other words: "with:status", "to:cart".
	facts facts
	// next holds the words of a further clause, from its verb on.
	next []term
}

func (f frame) verb() string   { return f.verbs[0].verb }
func (f frame) object() string { return f.objects[0].object }

// complete reports whether both the verb and its object are known words.
func (f frame) complete() bool {
	return f.verb() != classNone && f.object() != classNone && f.object() != classUnknown
}

// quote gives the words that were read, for a reason.
func (f frame) quote() string {
	var words []string
	for _, t := range []term{f.verbs[0], f.objects[0]} {
		if t.text != "" {
			words = append(words, `"`+t.text+`"`)
		}
	}
	return strings.Join(words, " + ")
}

// nameFrame reads an identifier, whose verb may stand anywhere. The sentences
// of the description settle whether "contact" or "order_guide" has a verb at all.
func nameFrame(terms []term, sentences []frame) frame {
	f := frameAround(fromName, terms, findVerb(terms))
	if len(sentences) == 0 {
		return f
	}
	lead, verb := sentences[0], f.verbs[0]
	if lead.verb() == f.verb() {
		f.facts.add("is", "echoed")
		return f
	}
	describesAThing := lead.verb() == classNone || reads(lead.verb())
	if !f.complete() && describesAThing && slices.Contains(table().OftenNouns, verb.object) {
		return frameAround(fromName, terms, -1)
	}
	return f
}

// findVerb prefers a word that can only be a verb, so that "order_cancel"
// cancels and "order_pizza" orders. It returns -1 if there is none.
func findVerb(terms []term) int {
	either := -1
	for i, t := range terms {
		switch {
		case either >= 0 && (t.grammar == grammarTo || t.grammar == grammarAnd):
			return either
		case t.verb == "" || t.conjugated && (t.object != "" && !t.headFirst || t.plural):
		case either >= 0 && t.foreign && !terms[either].foreign && i+1 < len(terms) && terms[i+1].known() && !terms[i+1].foreign:
			// Between two English words it is a look-alike: "book_meter_installation".
		case t.object == "" && t.facet == "":
			return i
		case either < 0 || t.object == "" && terms[either].object != "":
			either = i
		}
	}
	if either >= 0 && terms[either].object != "" && isNounPhrase(terms[either+1:]) {
		return -1
	}
	return either
}

// isNounPhrase reports whether the words make a noun of the one before them,
// as in "order_status" and "return_policy".
func isNounPhrase(rest []term) bool {
	return slices.ContainsFunc(rest, func(t term) bool {
		return slices.Contains(table().NounMakers, t.facet) || slices.Contains(table().NounMakers, t.object)
	})
}

// frameAround builds the frame of the verb at the given index, or of a bare noun phrase for -1.
func frameAround(source string, terms []term, at int) frame {
	f := frame{source: source, verbs: []term{{verb: classNone}}, facts: facts{}}
	f.facts.add("from", source)
	if at < 0 {
		f.readObjects(terms)
		return f
	}
	f.verbs[0] = terms[at]
	before, after := terms[:at], terms[at+1:]
	for len(after) > 1 && after[0].grammar == grammarAnd && after[1].verb != "" {
		f.verbs, after = append(f.verbs, after[1]), after[2:]
	}
	after = f.passToMainVerb(after)
	f.readObjects(after)
	if f.object() == classNone {
		f.readObjects(before)
	} else {
		f.noteWords(before)
	}
	return f
}

// passToMainVerb lets a light verb give way, as in "submit_order_change".
func (f *frame) passToMainVerb(rest []term) []term {
	if !slices.Contains(table().LightVerbs, f.verb()) {
		return rest
	}
	for i, t := range rest {
		if i > 0 && t.grammar != "" && t.grammar != grammarFiller {
			break
		}
		if t.object == "" && !t.conjugated && slices.Contains(table().MainVerbs, t.verb) {
			f.verbs[0] = t
			return slices.Delete(slices.Clone(rest), i, i+1)
		}
	}
	return rest
}

// readObjects takes the first noun phrase that has a head as the object, those
// joined to it by "and" as further objects, and later ones as context.
func (f *frame) readObjects(terms []term) {
	f.objects = nil
	joined, link := false, ""
	for len(terms) > 0 {
		end := slices.IndexFunc(terms, endsPhrase)
		if end < 0 {
			end = len(terms)
		}
		phrase := terms[:end]
		if link == grammarAnd && len(phrase) > 0 && phrase[0].verb != "" && phrase[0].object == "" {
			f.next = terms
			break
		}
		f.noteWords(phrase)
		head := headOf(phrase)
		if link == grammarTo {
			f.facts.add("to", head.object)
		}
		if len(f.objects) == 0 {
			for _, t := range phrase {
				f.facts.add("as", t.facet)
			}
		}
		joined = len(f.objects) == 0 || joined && link == grammarAnd
		if joined && head.object != classNone {
			f.objects = append(f.objects, head)
		}
		if end == len(terms) || terms[end].grammar == grammarStop || terms[end].grammar == grammarNot {
			break
		}
		link, terms = terms[end].grammar, terms[end+1:]
	}
	if len(f.objects) == 0 {
		f.objects = []term{{object: classNone}}
	}
	if f.objects[0].plural {
		f.facts.add("is", "plural")
	}
}

func endsPhrase(t term) bool { return t.grammar != "" && t.grammar != grammarFiller }

func (f *frame) noteWords(terms []term) {
	for _, t := range terms {
		f.facts.add("with", t.object, t.facet)
		if !t.known() {
			f.facts.add("with", classUnknown)
		}
	}
}

// headOf finds the noun that a phrase is about: "ticket field" is a field, but
// "order details" is an order and "menu items" a menu.
func headOf(phrase []term) term {
	head := term{object: classNone}
	for _, t := range phrase {
		known := head.object != classNone && head.object != classUnknown
		switch {
		case known && head.headFirst:
			return head
		case t.object == objectItem && known:
		case t.object != "" && (t.facet == "" || head.object == classNone):
			head = t
		// A plural does not qualify the word after it, so it stays the head.
		case !t.known() && !head.plural && len(t.text) > 1:
			head = term{text: t.text, object: classUnknown}
		}
	}
	return head
}
