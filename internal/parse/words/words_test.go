package words

import (
	"strings"
	"testing"
)

func TestKeyFoldsCaseAndAccents(t *testing.T) {
	for text, want := range map[string]string{
		"Café  CRÈME!": "cafe creme", "Hauptstraße 5a": "hauptstrasse 5 a", "Stor\u00adno": "storno",
		"cafe\u0301": "cafe", "d'hôtes": "d hotes", "€ – …": "", "バス2台": "バ ス 2 台", "KIRMIZI kırmızı": "kirmizi kirmizi",
	} {
		if got := Key(text); got != want {
			t.Errorf("Key(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestMatcherFindsTheLongestPhrases(t *testing.T) {
	var matcher Matcher[string]
	for _, phrase := range []string{"coffee", "coffee table", "table", "cancel*", "*straße", "# day*"} {
		if err := matcher.Add(phrase, phrase); err != nil {
			t.Fatal(err)
		}
	}
	for text, want := range map[string]string{
		"Coffee at a table": "coffee|table", "A coffee table": "coffee table", "coffees": "",
		"Cancellation: 14 days": "cancel*|# day*", "Elmstrasse": "*straße", "Strassenbahn, some days": "",
	} {
		var got []string
		for _, match := range matcher.Find(Split(text)) {
			got = append(got, match.Value)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q matched %q, want %q", text, got, want)
		}
	}
}

func TestMatcherRefusesPhrasesItCannotIndex(t *testing.T) {
	for _, phrase := range []string{"", "--", "ab*", "*cancel*"} {
		if new(Matcher[int]).Add(phrase, 0) == nil {
			t.Errorf("Add(%q) gave no error", phrase)
		}
	}
}

func FuzzSplit(f *testing.F) {
	f.Add("Mo–Fr 9h30 \u0301 \xff İß")
	f.Fuzz(func(t *testing.T, text string) {
		end := 0
		for _, word := range Split(text) {
			if word.Folded == "" || word.Start < end || word.End <= word.Start || word.End > len(text) {
				t.Fatalf("bad word %+v", word)
			}
			end = word.End
		}
	})
}
