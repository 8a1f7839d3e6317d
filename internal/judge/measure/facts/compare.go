package facts

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// A FirstLoad is how much of a rendered page its HTML already held.
type FirstLoad struct {
	Expected, Missing []Fact
	// Words counts the rendered page's distinct words, and WordsPresent those also in the HTML.
	Words, WordsPresent int
}

// LacksMainText reports whether most of the text, and more than a widget's worth, comes from scripts.
func (l FirstLoad) LacksMainText() bool {
	const widget = 25
	return l.Words-l.WordsPresent > max(l.WordsPresent, widget)
}

// CompareFirstLoad looks for a rendered page's facts and words in its HTML. Text
// that the HTML holds but hides, as in a closed tab, is there for an agent to read.
func CompareFirstLoad(first *page.Page, rendered []string) FirstLoad {
	rendered = slices.DeleteFunc(slices.Clone(rendered), telltale.Consent.In)
	sent := append(Lines(first), markup.TextWithout(first.Root, func(element *html.Node) bool { return element.Data == "head" }))
	stated := Read(sent)
	var load FirstLoad
	for _, fact := range Find(rendered) {
		if fact.Kind == Period || fact.Kind == Measure {
			continue // Countdowns and "3 days ago" are rightly written by scripts.
		}
		// A script may reformat 18.50, but a bare 18 could be anything.
		reformatted := fact.Kind == Price && strings.Contains(fact.Value, ".") && stated.Mentions(fact)
		if load.Expected = append(load.Expected, fact); !stated.Has(fact) && !reformatted {
			load.Missing = append(load.Missing, fact)
		}
	}
	sentWords := wordSet(sent)
	for word := range wordSet(rendered) {
		if load.Words++; sentWords[word] {
			load.WordsPresent++
		}
	}
	return load
}

func wordSet(lines []string) map[string]bool {
	set := map[string]bool{}
	for _, word := range words.Split(strings.Join(lines, "\n")) {
		set[word.Folded] = true
	}
	return set
}

// Statements are the facts of one text, ready to be looked up.
type Statements struct {
	Facts   []Fact
	values  map[Fact]bool
	numbers map[string]bool
}

// Read finds the facts and the numbers in lines of text.
func Read(lines []string) Statements {
	s := Statements{Facts: Find(lines), values: map[Fact]bool{}, numbers: map[string]bool{}}
	for _, fact := range s.Facts {
		s.values[fact.identity()] = true
	}
	for _, line := range lines {
		line = westernDigits(line)
		for start, end := range numbers(line) {
			s.numbers[decimal(line[start:end])] = true
		}
	}
	return s
}

// identity leaves out the currency, which a sign such as "$" does not settle.
func (f Fact) identity() Fact {
	if f.Kind == Price {
		return Fact{Kind: f.Kind, Value: f.Value}
	}
	return Fact{Kind: f.Kind, Value: f.Value, Unit: f.Unit}
}

// Has reports whether the text states the fact.
func (s Statements) Has(fact Fact) bool { return s.values[fact.identity()] }

// Mentions reports whether the text has all the fact's numbers, perhaps in words
// or a layout that Find does not know.
func (s Statements) Mentions(fact Fact) bool {
	mentioned := false
	for start, end := range numbers(fact.Text) {
		if mentioned = s.numbers[decimal(fact.Text[start:end])]; !mentioned {
			break
		}
	}
	return mentioned
}
