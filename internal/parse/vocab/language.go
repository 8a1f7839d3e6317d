package vocab

import "github.com/doorknock/doorknock/internal/parse/words"

var commonWords = Matcher("common")

// Languages guesses a text's languages from its commonest words, because a
// page's lang attribute is often a template's and not its author's. It returns
// nil when the text is too short to tell.
func Languages(list []words.Word) map[string]bool {
	const enough = 8
	counts, most := map[string]int{}, 0
	for _, match := range commonWords().Find(list) {
		counts[match.Value.Language]++
		most = max(most, counts[match.Value.Language])
	}
	if most < enough {
		return nil
	}
	languages := map[string]bool{}
	for language, count := range counts {
		if 3*count >= most {
			languages[language] = true
		}
	}
	return languages
}
