package vocab

import "github.com/doorknock/doorknock/internal/parse/words"

// Common names the list of each language's commonest words.
const Common = "common"

// A Census counts a text's commonest words by language, because a page's lang
// attribute is often a template's and not its author's.
type Census map[string]int

// Count adds the matches that are common words.
func (c Census) Count(matches []Match) {
	for _, match := range matches {
		if match.Value.List == Common {
			c[match.Value.Language]++
		}
	}
}

// RulesOut reports whether the text is clearly not in a language. English, which
// turns up everywhere, is never ruled out, and nothing is by a very short text.
func (c Census) RulesOut(language string) bool {
	const enough = 8
	most := 0
	for _, count := range c {
		most = max(most, count)
	}
	return language != "en" && most >= enough && 3*c[language] < most
}

// IsLatin reports whether a word is in the script that most languages share, and
// so may mean one thing in one of them and another in the next.
func IsLatin(word words.Word) bool {
	const firstGreekByte = 0xcd
	return word.Folded[0] < firstGreekByte
}
