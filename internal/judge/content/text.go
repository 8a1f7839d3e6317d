package content

import (
	"slices"

	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

var cueWords = vocab.Matcher("policy.", "prices.heading", "prices.other", vocab.Common)

// A pageText is a page's visible text, read once for all the judges of words.
type pageText struct {
	site.Page
	// label is the page's title and path.
	label line
	lines []line
}

// A line is a block of text with the cues and prices in it.
type line struct {
	page.Block
	cues      []cue
	prices    []price.Price
	wordCount int
}

// A cue is a vocabulary phrase at Text[start:end].
type cue struct {
	list, language string
	start, end     int
}

func readText(p site.Page) pageText {
	scanner := lineScanner{census: vocab.Census{}}
	text := pageText{Page: p, lines: make([]line, 0, len(p.Blocks))}
	text.label = scanner.scan(page.Block{Text: p.Title + " | " + p.URL.Path})
	for i := 0; i < len(p.Blocks); i++ {
		block := p.Blocks[i]
		if block.Code {
			continue
		}
		// Price cards often set the sign and the amount in elements of their own.
		if next := i + 1; next < len(p.Blocks) && splitsPrice(block.Text, p.Blocks[next].Text) {
			block.Text += " " + p.Blocks[next].Text
			i = next
		}
		text.lines = append(text.lines, scanner.scan(block))
	}
	// The Spanish for a deposit, "anticipo", is only "in advance" on an Italian page.
	for i, l := range text.lines {
		text.lines[i].cues = slices.DeleteFunc(l.cues, func(c cue) bool {
			return (c.list == "policy.subject" || c.list == "policy.elsewhere") && scanner.census.RulesOut(c.language)
		})
	}
	return text
}

func splitsPrice(first, second string) bool {
	if price.IsSign(first) {
		return true
	}
	if !price.IsSign(second) {
		return false
	}
	amount, ok := price.Parse(first)
	return ok && amount.Bare
}

// A lineScanner reuses one buffer of words for all the lines of a page.
type lineScanner struct {
	buffer []words.Word
	// census counts the languages of the lines, unless it is nil.
	census vocab.Census
}

func (s *lineScanner) scan(block page.Block) line {
	s.buffer = words.Append(s.buffer[:0], block.Text)
	scanned := line{Block: block, wordCount: len(s.buffer), prices: price.Find(block.Text)}
	matches := cueWords().Find(s.buffer)
	if s.census != nil {
		s.census.Count(matches)
	}
	for _, match := range matches {
		if term := match.Value; term.List != vocab.Common {
			scanned.cues = append(scanned.cues, cue{term.List, term.Language, s.buffer[match.From].Start, s.buffer[match.To-1].End})
		}
	}
	return scanned
}

// has reports whether the line holds a phrase of one of the lists.
func (l line) has(lists ...string) bool { return l.hasWithin(0, len(l.Text), lists...) }

// hasWithin is has for the phrases that start in Text[start:end].
func (l line) hasWithin(start, end int, lists ...string) bool {
	return slices.ContainsFunc(l.cuesWithin(start, end), func(c cue) bool { return slices.Contains(lists, c.list) })
}

func (l line) cuesWithin(start, end int) []cue {
	byStart := func(c cue, offset int) int { return c.start - offset }
	first, _ := slices.BinarySearchFunc(l.cues, start, byStart)
	last, _ := slices.BinarySearchFunc(l.cues, end, byStart)
	return l.cues[first:max(first, last)]
}
