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
	// RPC-style APIs read with POST: "/order/detail".
	if method == "POST" && len(last) == 1 && (last[0].facet == facetDetail || last[0].facet == facetStatus) && !strings.Contains(path, "{") {
		implied[0].verb = verbRead
	}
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

// existingOwner is the class of the thing that a path picks out by id just
// before its last segment: "booking" for "/bookings/{id}/extend".
// It is empty if there is none, or if that segment finishes the thing.
func existingOwner(words lexicon, path string) string {
	const ownerIDAction = 3
	path, _, _ = strings.Cut(path[:min(len(path), maxText)], "?")
	segments := strings.FieldsFunc(strings.ReplaceAll(path, "}:", "}/"), func(r rune) bool { return r == '/' })
	if len(segments) < ownerIDAction {
		return ""
	}
	tail := segments[len(segments)-ownerIDAction:]
	if !isParameter(tail[1]) || isParameter(tail[2]) {
		return ""
	}
	owner := headOf(words.terms(words.separate(nameWords(tail[0]))))
	last := words.terms(words.separate(nameWords(tail[2])))
	// "/orders/{id}/checkout" and "/bookings/{id}/confirm" finish a draft.
	if slices.ContainsFunc(last, func(t term) bool { return slices.Contains(table().FinishingVerbs, t.verb) }) {
		return ""
	}
	return owner.object
}

// spellsOutRoute reports whether a name such as "PostOrdersId" or "orders_rate_create"
// was generated from the method and a path that says it better.
func spellsOutRoute(name []string, method, path string) bool {
	if path == "" || method != "POST" || len(name) == 0 {
		return false
	}
	segments, _ := literalSegments(path)
	route, last := nameWords(strings.Join(segments, " ")), len(name)-1
	return name[0] == "post" ||
		name[last] == verbCreate && last > 1 && last <= len(route) && slices.Equal(name[:last], route[len(route)-last:])
}

// withoutRoute drops the path and method that a framework appends to a
// function's name, as in "create_booking_bookings_post".
func withoutRoute(words lexicon, name []string, method, path string) []string {
	if len(name) == 0 || name[len(name)-1] != strings.ToLower(method) {
		return name
	}
	rest, route := name[:len(name)-1], nameWords(path)
	if at := len(rest) - 1; at > 0 && rest[at] == "using" { // "listUsingGET"
		return rest[:at]
	}
	if at := len(rest) - len(route); at > 0 && slices.Equal(rest[at:], route) {
		rest = rest[:at]
	}
	// In "orderGet" the method is the only verb.
	const longestTerse = 3
	if len(rest) > longestTerse || slices.ContainsFunc(words.terms(rest), func(t term) bool { return t.verb != "" && t.object == "" }) {
		return rest
	}
	return name
}

// isAction tells "/book" and "/cart/checkout" from the resources "/order" and "/review".
func isAction(segment []term, at int) bool {
	word := segment[at]
	if word.object == "" {
		// "/shows" and "/transfers" are things; an action has no ending.
		return !word.conjugated || len(segment) > 1
	}
	return !word.conjugated && (word.object == classOther || slices.Contains(table().PathActions, word.verb))
}
