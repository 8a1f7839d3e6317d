package vocab

import (
	"maps"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/words"
)

func TestEveryLanguageIsCompleteAndValid(t *testing.T) {
	required := []string{
		"common", "title.greeting", "telephone", "address.label", "address.street", "hours.to", "hours.filler",
		"hours.day.Mo", "hours.day.Tu", "hours.day.We", "hours.day.Th", "hours.day.Fr", "hours.day.Sa", "hours.day.Su",
		"money.magnitude", "prices.heading", "prices.label", "prices.other", "policy.name", "policy.promise", "policy.link",
		"policy.subject", "policy.terms", "policy.period", "policy.condition", "policy.privacy", "policy.legal", "audience",
	}
	complete := []string{"en", "de", "fr", "es", "pt", "it", "nl"}
	lists := map[string][]string{}
	var matcher words.Matcher[*Term]
	for _, term := range Terms() {
		if err := matcher.Add(term.Phrase, term); err != nil {
			t.Errorf("%s.txt, %s: %v", term.Language, term.List, err)
		}
		lists[term.Language] = append(lists[term.Language], term.List)
	}
	for _, language := range append(slices.Collect(maps.Keys(lists)), complete...) {
		wanted := []string{Common, "prices.heading", "prices.other", "policy.name", "policy.privacy", "trade.restaurant", "trade.shop"}
		if slices.Contains(complete, language) {
			wanted = required
		}
		for _, list := range wanted {
			if !slices.Contains(lists[language], list) {
				t.Errorf("%s.txt has no list %s", language, list)
			}
		}
	}
}

func TestParse(t *testing.T) {
	got, err := parse("xx", "# note\na: one, two\n  three\n")
	if err != nil || len(got) != 3 || *got[2] != (Term{"xx", "a", "three"}) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := parse("xx", "no list here\n"); err == nil {
		t.Error("a line with no list gave no error")
	}
}

func TestCensus(t *testing.T) {
	count := func(text string) Census {
		census := Census{}
		census.Count(Matcher(Common)().Find(words.Split(text)))
		return census
	}
	german := count("Wir backen für Sie mit Liebe, und unsere Brote sind ein Genuss. Der Laden ist auf der Ecke.")
	if german.RulesOut("de") || german.RulesOut("en") || !german.RulesOut("fr") {
		t.Errorf("%v should rule out French, but not German or English", german)
	}
	if short := count("Brot und Kuchen"); short.RulesOut("fr") {
		t.Errorf("%v rules out French from three words", short)
	}
}
