package operation

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
)

// placeSold holds words, not classes: the door's own names for what it sells.
const placeSold = "sold"

// sells names what an operation books or orders, so that the door's other
// operations can be read in a trade that no vocabulary covers.
func (s *subject) sells(decided decision) []string {
	selling := slices.ContainsFunc(decided.rules, func(r *rule) bool {
		return slices.ContainsFunc(slices.Concat(r.Gives, r.Partly), func(id string) bool { return id == "book" || id == "order" })
	})
	if !selling {
		return nil
	}
	return append(slices.Clone(s.refersTo), singular(decided.frame.objects[0].text))
}

func singular(word string) string { return strings.TrimSuffix(word, "s") }

// sharedPrefix counts the words, such as a product's name, that start every operation's name.
func sharedPrefix(operations []evidence.Operation) int {
	const fewestOperations = 3
	if len(operations) < fewestOperations {
		return 0
	}
	prefix := nameWords(operations[0].Name)
	for _, operation := range operations {
		words, shared := nameWords(operation.Name), 0
		for shared < len(prefix) && shared < len(words)-1 && words[shared] == prefix[shared] {
			shared++
		}
		prefix = prefix[:shared]
	}
	words := lexiconFor(prefix, nil)
	for i, word := range prefix {
		if t, _ := words.lookUp(word); t.verb != "" && t.object == "" {
			return i
		}
	}
	return len(prefix)
}

// doorFacts describes the door from its operations, each read alone: "can:book"
// if one books, "has:cart" if one names a cart, and "door:trading" if a third
// of them, or the door's own words, speak of trading.
func doorFacts(door evidence.Door, subjects []subject) facts {
	const oneIn = 3
	found := facts{}
	counts := map[string]int{}
	for i := range subjects {
		s := &subjects[i]
		decided := s.decide()
		found.add(placeSold, s.sells(decided)...)
		for _, match := range decided.rules {
			found.add("can", match.Gives...)
			found.add("can", match.Partly...)
			// Staff tools in an area of their own say nothing of the rest of the door.
			if match.Shows != "" && !s.own.has("name", "managing") {
				s.own.add("text", match.Shows)
			}
		}
		for known := range s.own {
			if known.place == "name" {
				found.add("has", known.class)
			}
		}
		for _, domain := range table().Domains {
			if s.own.has("text", domain) || s.own.has("input", domain) {
				counts[domain]++
			}
		}
	}

	about := proseWords(door.Name + ". " + door.Description)
	words := lexiconFor(about, nil)
	words.note(found, "about", words.separateProse(about))
	for _, domain := range table().Domains {
		count := counts[domain]
		if count*oneIn >= len(subjects) && count >= min(2, len(subjects)) || count > 0 && found.has("about", domain) {
			found.add("door", domain)
		}
	}
	return found
}
