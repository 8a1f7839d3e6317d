package mention

import (
	"slices"
	"testing"
)

func TestEveryPhraseCanMatch(t *testing.T) {
	for _, phrase := range slices.Concat(lists().Own, lists().Foreign, lists().Plain, lists().Address, lists().Roundabout) {
		if phrase == "" || spaced(phrase) != " "+phrase+" " {
			t.Errorf("%q is not lower-case words with single spaces", phrase)
		}
	}
}
