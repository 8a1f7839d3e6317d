// Package shoptalk finds the phrases in which shops speak of stock, claims,
// deadlines and terms. It adds lists of its own to the policy lists of package vocab.
package shoptalk

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
)

//go:embed phrases.json
var data []byte

// languages holds each language's lists, with phrases as words.Matcher takes them.
var languages = sync.OnceValue(func() (lists map[string]map[string]string) {
	if err := json.Unmarshal(data, &lists); err != nil {
		panic(err)
	}
	return lists
})

// matchers has one matcher for each family of lists, the part of a name before
// its dot, so that a long phrase hides shorter ones of its own family only.
var matchers = sync.OnceValue(func() map[string]*words.Matcher[*vocab.Term] {
	families := map[string]*words.Matcher[*vocab.Term]{}
	add := func(term *vocab.Term) {
		family, _, _ := strings.Cut(term.List, ".")
		if families[family] == nil {
			families[family] = &words.Matcher[*vocab.Term]{}
		}
		if err := families[family].Add(term.Phrase, term); err != nil {
			panic(err)
		}
	}
	for _, language := range slices.Sorted(maps.Keys(languages())) {
		lists := languages()[language]
		for _, list := range slices.Sorted(maps.Keys(lists)) {
			for phrase := range strings.SplitSeq(lists[list], ", ") {
				add(&vocab.Term{Language: language, List: list, Phrase: phrase})
			}
		}
	}
	for _, term := range vocab.Terms() {
		if strings.HasPrefix(term.List, "policy.") || term.List == "prices.other" || term.List == vocab.Common {
			add(term)
		}
	}
	return families
})

// A Text is a text split into words once, for several questions.
type Text struct {
	Source string
	words  []words.Word
}

// Read splits a text.
func Read(text string) Text { return Text{text, words.Split(text)} }

// A Reader splits one text after another in the same memory, so each Text lasts until the next Read.
type Reader struct{ words []words.Word }

// Read splits a text.
func (r *Reader) Read(text string) Text {
	r.words = words.Append(r.words[:0], text)
	return Text{text, r.words}
}

// Has reports whether the text has a phrase of any of the lists.
func (t Text) Has(lists ...string) bool {
	var matches []vocab.Match
	searched := ""
	for _, list := range lists {
		if family, _, _ := strings.Cut(list, "."); family != searched {
			matches, searched = matchers()[family].Append(matches[:0], t.words), family
		}
		if slices.ContainsFunc(matches, func(match vocab.Match) bool { return match.Value.List == list }) {
			return true
		}
	}
	return false
}

// A Span is where a phrase stands in the source, in bytes.
type Span struct{ Start, End int }

// Find returns the phrases of one list, in order.
func (t Text) Find(list string) []Span {
	family, _, _ := strings.Cut(list, ".")
	var spans []Span
	for _, match := range matchers()[family].Find(t.words) {
		if match.Value.List == list {
			spans = append(spans, Span{t.words[match.From].Start, t.words[match.To-1].End})
		}
	}
	return spans
}

// Covers reports whether there are lists for a page's language. The page's
// commonest words decide, and its lang attribute only when they are too few.
func Covers(document *page.Page) bool {
	const enough = 5
	census := vocab.Census{}
	var reader Reader
	var matches []vocab.Match
	for _, block := range document.Blocks {
		matches = matchers()[vocab.Common].Append(matches[:0], reader.Read(block.Text).words)
		census.Count(matches)
	}
	language, _, _ := strings.Cut(strings.ToLower(document.Lang), "-")
	most := max(enough-1, census[language])
	for _, candidate := range slices.Sorted(maps.Keys(census)) {
		if census[candidate] > most {
			language, most = candidate, census[candidate]
		}
	}
	return languages()[language] != nil
}
