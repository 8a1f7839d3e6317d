package operation

import (
	"slices"
	"strings"
	"unicode"
)

const (
	longestPhrase   = 4  // words
	longestUnspaced = 10 // characters
	longestGlued    = 40 // bytes
	shortestPiece   = 3  // bytes of a part of a glued word
	shortestHead    = 5  // bytes of the known ending of a compound
)

// A lexicon is English and, after it, at most one other language. Keeping
// languages apart stops a Dutch lesson ("les") from turning up in French.
type lexicon []*language

// lexiconFor picks the language that knows most of the words English does not.
// The usual language, which may be nil, wins a tie.
func lexiconFor(words []string, usual *language) lexicon {
	chosen := lexicon{english()}
	var strange []string
	for _, word := range words {
		if _, known := chosen.lookUp(word); !known && len(word) > 1 {
			strange = append(strange, word)
		}
	}
	if len(strange) == 0 {
		return chosen
	}
	best := 0
	for _, load := range otherLanguages() {
		candidate := load()
		if score := (lexicon{candidate}).coverage(strange); score > best || score > 0 && score == best && candidate == usual {
			best, chosen = score, lexicon{english(), candidate}
		}
	}
	return chosen
}

// coverage counts the bytes of the words that the lexicon knows. Articles and
// prepositions alone count for nothing: they turn up in names and abbreviations.
func (l lexicon) coverage(words []string) int {
	total, content := 0, false
	for _, t := range l.terms(l.separate(words)) {
		if t.known() {
			total += len(t.text)
			content = content || t.grammar == ""
		}
	}
	if !content {
		return 0
	}
	return total
}

// other is the language beside English, or nil.
func (l lexicon) other() *language {
	if len(l) == 1 {
		return nil
	}
	return l[1]
}

func (l lexicon) verbLast() bool { return l[len(l)-1].VerbLast }

func (l lexicon) lookUp(phrase string) (term, bool) {
	for i, language := range l {
		if t := language.term(phrase); t.known() {
			t.foreign = i > 0
			return t, true
		}
	}
	return term{text: phrase}, false
}

func (l lexicon) knows(word string) bool {
	return slices.ContainsFunc(l, func(language *language) bool {
		return language.term(word).known() || language.cues[word] != nil
	})
}

// reach is how many of the words the phrase that starts them could span.
func (l lexicon) reach(words []string) int {
	if slices.ContainsFunc(l, func(language *language) bool { return language.openers[words[0]] }) {
		return min(len(words), longestPhrase)
	}
	return 1
}

// terms looks words up, the longest phrase first.
func (l lexicon) terms(words []string) []term {
	terms := make([]term, 0, len(words))
	for len(words) > 0 {
		span := l.reach(words)
		found, known := l.lookUp(strings.Join(words[:span], " "))
		for !known && span > 1 {
			span--
			found, known = l.lookUp(strings.Join(words[:span], " "))
		}
		if found.text == comma {
			found.grammar = grammarAnd
		}
		terms = append(terms, found)
		words = words[span:]
	}
	return terms
}

// note records every cue, object and facet among the words as a fact.
func (l lexicon) note(found facts, place string, words []string) {
	for i := range words {
		for span := l.reach(words[i:]); span > 0; span-- {
			phrase := strings.Join(words[i:i+span], " ")
			for _, language := range l {
				found.add(place, language.cues[phrase]...)
			}
		}
	}
	for _, t := range l.terms(words) {
		found.add(place, t.object, t.facet)
	}
}

// separate takes apart what a name wrote as one word.
func (l lexicon) separate(words []string) []string { return l.split(words, true) }

// separateProse leaves long words whole, unless the language builds compounds.
func (l lexicon) separateProse(words []string) []string {
	return l.split(words, l[len(l)-1].Compounds)
}

func (l lexicon) split(words []string, glued bool) []string {
	separated := make([]string, 0, len(words))
	for _, word := range words {
		switch {
		case isUnspaced(word):
			separated = append(separated, l.segment([]rune(word))...)
		case !glued || len(word) <= 2*shortestPiece || len(word) > longestGlued || l.knows(word):
			separated = append(separated, word)
		default:
			separated = append(separated, l.unglue(word)...)
		}
	}
	return separated
}

// segment finds the known words in Chinese or Japanese, the longest first.
func (l lexicon) segment(run []rune) []string {
	var words []string
	for len(run) > 0 {
		span := min(len(run), longestUnspaced)
		for span > 1 && !l.knows(string(run[:span])) {
			span--
		}
		// Hiragana that no entry claims is inflection.
		if word := string(run[:span]); l.knows(word) || !unicode.Is(unicode.Hiragana, run[0]) {
			words = append(words, word)
		}
		run = run[span:]
	}
	return words
}

func (l lexicon) unglue(word string) []string {
	const mostPieces = 4
	if pieces := l.pieces(word, mostPieces); pieces != nil {
		return pieces
	}
	if last := l[len(l)-1]; last.Compounds {
		for i := shortestPiece; i <= len(word)-shortestHead; i++ {
			if last.term(word[i:]).object != "" {
				return []string{word[:i], word[i:]}
			}
		}
	}
	return []string{word}
}

// pieces covers the whole word with at most limit known words, or returns nil.
func (l lexicon) pieces(word string, limit int) []string {
	if _, known := l.lookUp(word); known {
		return []string{word}
	}
	for i := len(word) - shortestPiece; i >= len("to") && limit > 1; i-- {
		first, known := l.lookUp(word[:i])
		if !known || i < shortestPiece && first.grammar != grammarTo {
			continue
		}
		if rest := l.pieces(word[i:], limit-1); rest != nil {
			return append([]string{first.text}, rest...)
		}
		// German and Dutch join some nouns with an s.
		if word[i] == 's' && l[len(l)-1].Compounds {
			if rest := l.pieces(word[i+1:], limit-1); rest != nil {
				return append([]string{first.text}, rest...)
			}
		}
	}
	return nil
}
