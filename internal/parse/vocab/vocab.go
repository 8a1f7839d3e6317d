// Package vocab holds the word lists that pages are read with, one file for
// each language. A line of a file is "list: phrase, phrase", an indented line
// continues it, and phrases are written as words.Matcher takes them.
package vocab

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/parse/words"
)

//go:embed languages/*.txt
var files embed.FS

// A Term is one phrase of one list.
type Term struct {
	// Language is the name of the term's file, such as "de".
	Language string
	// List is the name of the term's list, such as "day.Mo".
	List   string
	Phrase string
}

// A Match is a term found in a text.
type Match = words.Match[*Term]

// Terms returns every term of every language, in the order of the files.
func Terms() []*Term { return terms() }

// Matcher returns a function that builds, on first use, a matcher for the lists
// whose names start with one of the prefixes, in all languages.
func Matcher(prefixes ...string) func() *words.Matcher[*Term] {
	return sync.OnceValue(func() *words.Matcher[*Term] {
		matcher := &words.Matcher[*Term]{}
		for _, term := range terms() {
			for _, prefix := range prefixes {
				if strings.HasPrefix(term.List, prefix) {
					must(matcher.Add(term.Phrase, term))
				}
			}
		}
		return matcher
	})
}

var terms = sync.OnceValue(func() []*Term {
	names, err := fs.Glob(files, "languages/*.txt")
	must(err)
	var all []*Term
	for _, name := range names {
		content, err := files.ReadFile(name)
		must(err)
		parsed, err := parse(strings.TrimSuffix(path.Base(name), ".txt"), string(content))
		must(err)
		all = append(all, parsed...)
	}
	return all
})

func parse(language, content string) ([]*Term, error) {
	var parsed []*Term
	list := ""
	for line := range strings.Lines(content) {
		if strings.TrimSpace(line) == "" || line[0] == '#' {
			continue
		}
		if line[0] != ' ' || list == "" {
			var named bool
			if list, line, named = strings.Cut(line, ":"); !named {
				return nil, fmt.Errorf("%s.txt: %q neither names a list nor is indented", language, list)
			}
		}
		for phrase := range strings.SplitSeq(line, ",") {
			if phrase = strings.TrimSpace(phrase); phrase != "" {
				parsed = append(parsed, &Term{Language: language, List: list, Phrase: phrase})
			}
		}
	}
	return parsed, nil
}

// must guards the embedded files, which a test validates.
func must(err error) {
	if err != nil {
		panic("vocab: " + err.Error())
	}
}
