// Package phrases finds the phrases of named word lists in prose.
package phrases

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// Lists holds named lists of phrases.
type Lists struct{ matcher words.Matcher[string] }

// Parse reads lines of "list: phrase, phrase", with phrases as words.Matcher
// takes them. A list may have several lines, and "# " starts a comment line.
func Parse(content string) (*Lists, error) {
	lists := &Lists{}
	for line := range strings.Lines(content) {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "# ") {
			continue
		}
		name, list, found := strings.Cut(line, ":")
		if !found {
			return nil, fmt.Errorf("the line %q names no list", line)
		}
		for phrase := range strings.SplitSeq(list, ",") {
			if err := lists.matcher.Add(strings.TrimSpace(phrase), name); err != nil {
				return nil, fmt.Errorf("list %s: %w", name, err)
			}
		}
	}
	return lists, nil
}

// Embedded returns a function that parses built-in lists on first use.
func Embedded(content string) func() *Lists {
	return sync.OnceValue(func() *Lists {
		lists, err := Parse(content)
		if err != nil {
			panic(err)
		}
		return lists
	})
}

// In returns the names of the lists that have a phrase in the text. A longer phrase hides those within it.
func (l *Lists) In(text string) map[string]bool {
	found := map[string]bool{}
	for _, match := range l.matcher.Find(words.Split(text)) {
		found[match.Value] = true
	}
	return found
}

var commonWords = vocab.Matcher(vocab.Common)

// WrittenIn reports whether a text is in one of the languages. Its commonest
// words decide, and the declared language only when they are too few.
func WrittenIn(text, declared string, languages ...string) bool {
	const enough, mostBytes = 8, 20_000
	census := vocab.Census{}
	census.Count(commonWords().Find(words.Split(text[:min(len(text), mostBytes)])))
	most, mostOfOurs := 0, 0
	for language, count := range census {
		most = max(most, count)
		if slices.Contains(languages, language) {
			mostOfOurs = max(mostOfOurs, count)
		}
	}
	language, _, _ := strings.Cut(strings.ToLower(declared), "-")
	declaredOurs := language == "" || slices.Contains(languages, language)
	if most < enough {
		return declaredOurs
	}
	// A language that the census does not know still shares a few short words with ours.
	const bytesPerCommonWord = 60
	return mostOfOurs == most && (declaredOurs || most*bytesPerCommonWord >= min(len(text), mostBytes))
}
