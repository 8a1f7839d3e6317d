package language

import (
	"maps"
	"slices"
	"strconv"
	"unicode"

	bcp47 "golang.org/x/text/language"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// scripts gives the ISO 15924 codes that each Unicode script is used in.
var scripts = []struct {
	name  string
	codes []string
}{
	{"Latin", []string{"Latn"}}, {"Cyrillic", []string{"Cyrl"}}, {"Arabic", []string{"Arab"}}, {"Hebrew", []string{"Hebr"}},
	{"Han", []string{"Hans", "Hant", "Jpan"}}, {"Hiragana", []string{"Jpan"}}, {"Katakana", []string{"Jpan"}},
	{"Hangul", []string{"Kore"}}, {"Greek", []string{"Grek"}}, {"Thai", []string{"Thai"}}, {"Devanagari", []string{"Deva"}},
	{"Thaana", []string{"Thaa"}}, {"Bengali", []string{"Beng"}}, {"Tamil", []string{"Taml"}},
	{"Georgian", []string{"Geor"}}, {"Armenian", []string{"Armn"}},
}

var commonWords = vocab.Matcher(vocab.Common)

// A writing is the evidence that a text gives of its language.
type writing struct {
	// script is the one with the most letters; empty for too short a text.
	script string
	// letters counts by ISO 15924 code.
	letters           map[string]int
	allLetters, words int
	census            vocab.Census
}

func analyse(text string) writing {
	const fewestLetters = 30
	w := writing{letters: map[string]int{}, census: vocab.Census{}}
	counts := make([]int, len(scripts))
	tables := make([]*unicode.RangeTable, len(scripts))
	for i, script := range scripts {
		tables[i] = unicode.Scripts[script.name]
	}
	for _, r := range text {
		if !unicode.IsLetter(r) {
			continue
		}
		w.allLetters++
		for i, table := range tables {
			if unicode.Is(table, r) {
				counts[i]++
				break
			}
		}
	}
	for i, script := range scripts {
		for _, code := range script.codes {
			w.letters[code] += counts[i]
		}
	}
	if most := slices.Max(counts); most >= fewestLetters {
		w.script = scripts[slices.Index(counts, most)].name
	}
	split := words.Split(text)
	w.words = len(split)
	w.census.Count(commonWords().Find(split))
	return w
}

// contradiction says what the text is in, if that is clearly not the language.
func (w writing) contradiction(base string) string {
	usual, _ := bcp47.Make(base).Script()
	letters, counted := w.letters[usual.String()]
	if !counted || w.script == "" || slices.Contains([]string{"sr", "bs", "uz", "kk", "az", "ku", "mn", "pa"}, base) {
		return "" // The last are written in more than one script.
	}
	// Brand and product names are in Latin letters everywhere, so those prove less.
	if 10*letters < w.allLetters || usual.String() == "Latn" && 3*letters < w.allLetters {
		return "in " + w.script + " script"
	}
	if w.script != "Latin" || usual.String() != "Latn" {
		return ""
	}
	likeliest := ""
	for _, candidate := range slices.Sorted(maps.Keys(w.census)) {
		if w.census[candidate] > w.census[likeliest] {
			likeliest = candidate
		}
	}
	// A language without a word list could share its words with a neighbour, though not with English.
	const fewestWords, lead, rarest = 6, 5, 25
	count := w.census[likeliest]
	if count < fewestWords || count < lead*w.census[base] || rarest*count < w.words || likeliest != "en" && !hasWordList(base) {
		return ""
	}
	return "that reads as " + strconv.Quote(likeliest)
}

func hasWordList(base string) bool {
	return slices.ContainsFunc(vocab.Terms(), func(term *vocab.Term) bool { return term.Language == base })
}
