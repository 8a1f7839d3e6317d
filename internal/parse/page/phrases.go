package page

import (
	_ "embed"
	"encoding/json"
	"strings"
	"sync"
	"unicode"
)

//go:embed phrases.json
var phraseData []byte

type phraseSet map[string]bool

func (s phraseSet) has(phrase string) bool { return s[phrase] }

// A phrasebook holds the stock words of pages that have no content.
type phrasebook struct {
	// filler and failure are single words that add nothing to a message.
	filler, failure phraseSet
	// scriptNotice are the words that, beside "JavaScript", ask for it.
	scriptNotice phraseSet
	// notFound and loading hold whole messages, by their gist.
	notFound, loading phraseSet
}

var phrases = sync.OnceValue(func() phrasebook {
	var lists map[string][]string
	if err := json.Unmarshal(phraseData, &lists); err != nil {
		panic("page: phrases.json: " + err.Error())
	}
	var book phrasebook
	read := func(list string) phraseSet {
		set := phraseSet{}
		for _, phrase := range lists[list] {
			set[book.gist(wordsOf(phrase))] = true
		}
		return set
	}
	book.scriptNotice, book.failure, book.filler = read("script_notice"), read("failure"), read("filler")
	book.notFound, book.loading = read("not_found"), read("loading")
	return book
})

// gist joins the words that carry a message's meaning.
func (b phrasebook) gist(words []string) string {
	var kept []string
	for _, word := range words {
		if !b.filler[word] && !b.failure[word] {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}

// wordsOf returns the lower-case words of a text, without apostrophes.
func wordsOf(text string) []string {
	plain := strings.Map(func(char rune) rune {
		if char == '\'' || char == '’' {
			return -1
		}
		return unicode.ToLower(char)
	}, text)
	return strings.FieldsFunc(plain, func(char rune) bool { return !unicode.In(char, unicode.Letter, unicode.Number, unicode.Mark) })
}
