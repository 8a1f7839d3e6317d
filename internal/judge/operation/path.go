package operation

import (
	"slices"
	"strings"
)

// methodVerb is what a method does to a resource; addressed is true when the path ends in an id.
func methodVerb(method string, addressed bool) string {
	switch method {
	case "GET", "HEAD":
		return verbRead
	case "POST":
		if addressed {
			return verbChange
		}
		return verbCreate
	case "PUT", "PATCH":
		return verbChange
	case "DELETE":
		return verbRemove
	}
	return classOther
}

func isParameter(segment string) bool {
	return strings.HasPrefix(segment, "{") || strings.HasPrefix(segment, ":") || strings.HasPrefix(segment, "<")
}

// literalSegments drops a path's parameters, keeping an action such as the one in "{id}:cancel".
func literalSegments(path string) (segments []string, addressed bool) {
	path, _, _ = strings.Cut(path[:min(len(path), maxText)], "?")
	for segment := range strings.SplitSeq(strings.ReplaceAll(path, "}:", "}/"), "/") {
		if segment == "" {
			continue
		}
		if addressed = isParameter(segment); !addressed {
			segments = append(segments, segment)
		}
	}
	return segments, addressed
}

// pathFrame reads the last segment as a resource or an action, and the one before as its owner.
func pathFrame(words lexicon, method, path string) frame {
	segments, addressed := literalSegments(path)
	var owner, last []term
	for _, segment := range segments {
		terms := words.terms(words.separate(nameWords(segment)))
		if slices.ContainsFunc(terms, func(t term) bool { return t.grammar == "" && len(t.text) > 1 }) {
			owner, last = last, terms
		}
	}
	if at := findVerb(last); at >= 0 && isAction(last, at) {
		return frameAround(fromPath, slices.Concat(owner, last), len(owner)+at)
	}
	implied := []term{{text: method, verb: methodVerb(method, addressed)}}
	f := frameAround(fromPath, slices.Concat(implied, last), 0)
	if f.object() == classNone || f.object() == objectItem {
		f, addressed = frameAround(fromPath, slices.Concat(implied, owner, last), 0), strings.Contains(path, "{")
	}
	if addressed {
		delete(f.facts, fact{"is", "plural"})
	}
	f.noteWords(owner)
	f.facts.add("is", "implied")
	return f
}

// isAction tells "/book" and "/cart/checkout" from the resources "/order" and "/review".
func isAction(segment []term, at int) bool {
	word := segment[at]
	if word.object == "" {
		return true
	}
	return !word.conjugated && (word.object == classOther || slices.Contains(table().PathActions, word.verb))
}
