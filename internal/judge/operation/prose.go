package operation

import "slices"

const (
	// leadSentences covers a summary and the first sentence of the description after it.
	leadSentences = 2
	// mostStrayWords before a verb allows for a brand: "Acme lists its rooms".
	mostStrayWords = 1
)

// proseFrames reads the leading verb and object of each of the first sentences.
func proseFrames(source string, terms []term, verbLast bool) []frame {
	var frames []frame
	for len(terms) > 0 && len(frames) < leadSentences {
		end := slices.IndexFunc(terms, isFullStop)
		if end < 0 {
			end = len(terms)
		}
		if end > 0 {
			frames = append(frames, sentenceFrame(source, terms[:end], verbLast))
		}
		terms = terms[min(end+1, len(terms)):]
	}
	return frames
}

func sentenceFrame(source string, sentence []term, verbLast bool) frame {
	at := leadingVerb(sentence)
	if verbLast && (at < 0 || sentence[at].object != "") {
		at = findVerb(sentence)
	}
	isNegation := func(t term) bool { return t.grammar == grammarNot }
	if at < 0 || slices.ContainsFunc(sentence[:at], isNegation) {
		f := frameAround(source, sentence, -1)
		// An unknown word before an article is a verb: "Optimise the menu".
		if len(sentence) > 1 && !verbLast && !sentence[0].known() && sentence[1].grammar == grammarFiller {
			f.facts.add("is", "acting")
		}
		return f
	}
	if !verbLast {
		sentence, at = sentence[at:], 0
	}
	f := frameAround(source, sentence, at)
	// "Returns the order" gives data back, not goods.
	if f.verb() == verbReturn && (f.verbs[0].conjugated || !f.facts.has("with", objectRefund)) {
		f.verbs[0].verb = verbRead
		f.facts.add("is", "result")
	}
	return f
}

// leadingVerb skips openings such as "This tool lets a customer" and returns
// the index of the verb after them, or -1.
func leadingVerb(sentence []term) int {
	stray := 0
	for i, t := range sentence {
		switch {
		case t.grammar == grammarFiller:
		case t.verb != "":
			if t.object != "" && (stray > 0 && !t.conjugated || readsAsNoun(t, sentence[i+1:])) {
				return -1
			}
			return i
		case t.grammar != "" || t.object == objectPerson:
		case t.object != "" || t.facet != "" || stray == mostStrayWords:
			return -1
		default:
			stray++
		}
	}
	return -1
}

// readsAsNoun tells "Order status" and "Returns and refunds" from "Order a pizza".
func readsAsNoun(word term, rest []term) bool {
	if len(rest) == 0 {
		return word.conjugated
	}
	if word.verb == verbReturn && rest[0].grammar != grammarAnd && word.conjugated {
		return false
	}
	return isNounPhrase(rest[:1]) || word.conjugated && endsPhrase(rest[0])
}

// noteDenials records what a description says is not done: "does not place the order".
func noteDenials(found facts, terms []term) {
	for i, t := range terms {
		// "More about how to cancel" points elsewhere and denies nothing.
		if t.grammar != grammarNot || i > 0 && terms[i-1].grammar == grammarOf && slices.ContainsFunc(terms[:i], isFullStop) {
			continue
		}
		rest := terms[i+1:]
		at := slices.IndexFunc(rest, func(t term) bool { return t.grammar != grammarFiller })
		if at < 0 || rest[at].verb == "" || isConditional(terms[:i]) {
			continue
		}
		denied := sentenceFrame(fromDescription, untilFullStop(rest[at:]), false)
		// "Cannot cancel a completed order" narrows the step and does not deny it.
		narrowed := denied.facts.has("with", classUnknown) || denied.facts.has("with", facetStage)
		if narrowed || slices.ContainsFunc(untilFullStop(rest), isStop) {
			continue
		}
		for _, match := range table().matches(denied, func(string, string) bool { return false }) {
			found.add("denied", match.Gives...)
		}
	}
}

func isFullStop(t term) bool { return t.text == fullStop }

func isStop(t term) bool { return t.grammar == grammarStop }

// isConditional reports whether the sentence so far sets a condition: "if false, does not book".
func isConditional(before []term) bool {
	for _, t := range slices.Backward(before) {
		if t.text == fullStop || isStop(t) {
			return isStop(t)
		}
	}
	return false
}

func untilFullStop(terms []term) []term {
	if end := slices.IndexFunc(terms, isFullStop); end >= 0 {
		return terms[:end]
	}
	return terms
}
