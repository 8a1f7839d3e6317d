package content

import (
	"slices"

	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

var cueWords = vocab.Matcher("policy.", "prices.heading", "prices.other")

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
	list       string
	start, end int
}

func readText(p site.Page) pageText {
	var scanner lineScanner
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
type lineScanner struct{ buffer []words.Word }

func (s *lineScanner) scan(block page.Block) line {
	s.buffer = words.Append(s.buffer[:0], block.Text)
	scanned := line{Block: block, wordCount: len(s.buffer), prices: price.Find(block.Text)}
	for _, match := range cueWords().Find(s.buffer) {
		scanned.cues = append(scanned.cues, cue{match.Value.List, s.buffer[match.From].Start, s.buffer[match.To-1].End})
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
