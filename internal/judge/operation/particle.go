package operation

import (
	"slices"
	"strings"
)

// joinParticles puts a clause's last word back on the verb that it belongs to,
// so that "gibt eine Bestellung auf" places an order and does not read one.
func (l lexicon) joinParticles(words []string) []string {
	other := l.other()
	if other == nil || len(other.Particles) == 0 {
		return words
	}
	joined := make([]string, 0, len(words))
	clause := 0
	for i, word := range words {
		if slices.Contains(other.Particles, word) && (i+1 == len(words) || l.endsClause(words[i+1])) && other.attach(word, joined[clause:]) {
			continue
		}
		joined = append(joined, word)
		if word == fullStop || word == comma {
			clause = len(joined)
		}
	}
	return joined
}

func (l lexicon) endsClause(word string) bool {
	t, _ := l.lookUp(word)
	return word == fullStop || word == comma || t.grammar == grammarAnd || t.grammar == grammarStop
}

// attach rewrites the first word of the clause that makes a known verb with the particle.
func (l *language) attach(particle string, clause []string) bool {
	for i, word := range clause {
		for _, form := range []string{word, strings.TrimSuffix(word, "t"), strings.TrimSuffix(word, "t") + "en"} {
			if l.term(particle+form).verb != "" {
				clause[i] = particle + form
				return true
			}
		}
	}
	return false
}
