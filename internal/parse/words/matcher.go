package words

import (
	"fmt"
	"slices"
	"strings"
)

// stemLength is how many bytes of a stem index it, and so the shortest stem.
const stemLength = 4

// A Matcher finds phrases. Its zero value is empty and ready for Add; once
// filled, it is safe for concurrent use.
type Matcher[T any] struct {
	// Each index holds phrases under their first word, or that word's stem.
	whole, starts, ends index[T]
}

// An index is a map behind a bit filter, which turns most words away for less than a lookup costs.
type index[T any] struct {
	filter  *[1 << 10]uint64
	phrases map[string][]phrase[T]
}

func slot(key string) (word int, bit uint64) {
	const spread = 2654435761
	mixed := (uint32(key[0])<<24 | uint32(key[len(key)/2])<<16 | uint32(key[len(key)-1])<<8 | uint32(len(key)&0xff)) * spread
	return int(mixed >> 22), 1 << (mixed >> 16 & 63)
}

func (x *index[T]) add(key string, p phrase[T]) {
	if x.phrases == nil {
		x.filter, x.phrases = new([1 << 10]uint64), map[string][]phrase[T]{}
	}
	word, bit := slot(key)
	x.filter[word] |= bit
	x.phrases[key] = append(x.phrases[key], p)
}

func (x *index[T]) get(key string) []phrase[T] {
	if x.filter == nil {
		return nil
	}
	if word, bit := slot(key); x.filter[word]&bit == 0 {
		return nil
	}
	return x.phrases[key]
}

// A Match is a phrase found at words[From:To].
type Match[T any] struct {
	Value    T
	From, To int
}

type phrase[T any] struct {
	parts []part
	// next is the first byte of the second word, or zero if that may vary. It
	// tells apart the many phrases that open with one common word.
	next  byte
	value T
}

type part struct {
	text             string
	anyStart, anyEnd bool
}

// Add teaches the matcher a phrase. A word may end in a star to match any
// ending ("cancel*") or start with one to match compounds ("*strasse"), and
// "#" stands for any number.
func (m *Matcher[T]) Add(pattern string, value T) error {
	var parts []part
	for field := range strings.FieldsSeq(pattern) {
		if field == "#" {
			parts = append(parts, part{text: field})
			continue
		}
		first := len(parts)
		for _, word := range Split(field) {
			parts = append(parts, part{text: word.Folded})
		}
		if len(parts) > first {
			parts[first].anyStart = strings.HasPrefix(field, "*")
			parts[len(parts)-1].anyEnd = strings.HasSuffix(field, "*")
		}
	}
	if len(parts) == 0 {
		return fmt.Errorf("phrase %q has no words", pattern)
	}
	head := parts[0]
	into, key := &m.whole, head.text
	switch {
	case head.anyStart && head.anyEnd:
		return fmt.Errorf("phrase %q starts with a word that has two stars; keep one", pattern)
	case (head.anyStart || head.anyEnd) && len(key) < stemLength:
		return fmt.Errorf("phrase %q starts with a stem of under %d letters; spell the words out", pattern, stemLength)
	case head.anyStart:
		into, key = &m.ends, key[len(key)-stemLength:]
	case head.anyEnd:
		into, key = &m.starts, key[:stemLength]
	}
	added := phrase[T]{parts: slices.Clip(parts), value: value}
	if len(parts) > 1 && !parts[1].anyStart && parts[1].text != "#" {
		added.next = parts[1].text[0]
	}
	into.add(key, added)
	return nil
}

// Find returns the phrases among the words, in order. Where several start at
// one word only the longest count, and the search goes on after them: "coffee
// table" hides both "coffee" and "table".
func (m *Matcher[T]) Find(list []Word) []Match[T] {
	return m.Append(nil, list)
}

// Append adds what Find returns to matches, which lets a caller reuse one slice.
func (m *Matcher[T]) Append(matches []Match[T], list []Word) []Match[T] {
	var indexed [3][]phrase[T]
	for at := 0; at < len(list); {
		first, end := len(matches), at+1
		var next byte
		if end < len(list) {
			next = list[end].Folded[0]
		}
		m.lookUp(&indexed, list[at].Folded)
		for from := range indexed {
			for i := range indexed[from] {
				candidate := &indexed[from][i]
				to := at + len(candidate.parts)
				if candidate.next != 0 && candidate.next != next || to < end || !candidate.fits(list[at:]) {
					continue
				}
				if to > end {
					matches, end = matches[:first], to
				}
				matches = append(matches, Match[T]{candidate.value, at, to})
			}
		}
		at = end
	}
	return matches
}

// lookUp fills in the phrases that may start with a word.
func (m *Matcher[T]) lookUp(indexed *[3][]phrase[T], text string) {
	indexed[0], indexed[1], indexed[2] = m.whole.get(text), nil, nil
	switch {
	case Word{Folded: text}.IsNumber():
		indexed[1] = m.whole.get("#")
	case len(text) >= stemLength:
		indexed[1], indexed[2] = m.starts.get(text[:stemLength]), m.ends.get(text[len(text)-stemLength:])
	}
}

func (p *phrase[T]) fits(list []Word) bool {
	if len(list) < len(p.parts) {
		return false
	}
	for i, part := range p.parts {
		if !part.fits(list[i]) {
			return false
		}
	}
	return true
}

func (p part) fits(word Word) bool {
	switch {
	case p.anyStart:
		return strings.HasSuffix(word.Folded, p.text)
	case p.anyEnd:
		return strings.HasPrefix(word.Folded, p.text)
	case p.text == "#":
		return word.IsNumber()
	default:
		return word.Folded == p.text
	}
}
