// Package telltale holds the word lists by which page elements are recognised:
// a placeholder title, an email field, a picture of a price list.
package telltale

import (
	_ "embed"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/parse/words"
)

// A List names one list of lists.yaml.
type List string

// The lists. The data file says what each is for.
const (
	EmptyTitle     List = "empty_title"
	EmptyAlt       List = "empty_alt"
	PriceList      List = "price_list"
	Ornament       List = "ornament"
	Transcript     List = "transcript"
	Player         List = "player"
	Consent        List = "consent"
	InStock        List = "in_stock"
	OutOfStock     List = "out_of_stock"
	Honeypot       List = "honeypot"
	Email          List = "email"
	Telephone      List = "telephone"
	Date           List = "date"
	Alternative    List = "alternative"
	Required       List = "required"
	Optional       List = "optional"
	Hint           List = "hint"
	Feedback       List = "feedback"
	EnglishControl List = "english_control"
	Session        List = "session"
)

//go:embed lists.yaml
var data []byte

var matchers = sync.OnceValue(func() map[List]*words.Matcher[bool] {
	var lists map[List]string
	must(yaml.Unmarshal(data, &lists))
	all := map[List]*words.Matcher[bool]{}
	for list, phrases := range lists {
		all[list] = &words.Matcher[bool]{}
		for phrase := range strings.SplitSeq(phrases, ",") {
			must(all[list].Add(strings.TrimSpace(phrase), true))
		}
	}
	return all
})

// In reports whether a text holds one of the list's phrases.
func (l List) In(text string) bool { return len(matchers()[l].Find(words.Split(text))) > 0 }

// Opens reports whether a text starts with one of the list's phrases.
func (l List) Opens(text string) bool {
	found := matchers()[l].Find(words.Split(text))
	return len(found) > 0 && found[0].From == 0
}

// Is reports whether a text is one of the list's phrases and nothing else.
func (l List) Is(text string) bool {
	split := words.Split(text)
	found := matchers()[l].Find(split)
	return len(found) > 0 && found[0].From == 0 && found[0].To == len(split)
}

// must guards the embedded file, which a test validates.
func must(err error) {
	if err != nil {
		panic("telltale: " + err.Error())
	}
}
