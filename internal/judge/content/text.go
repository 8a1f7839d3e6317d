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
	wording
}

// A wording is what a text holds. Lines with the same text share its slices.
type wording struct {
	cues      []cue
	prices    []price.Price
	wordCount int
	// common are the everyday words, which show the language.
	common []vocab.Match
}

// A cue is a vocabulary phrase at Text[start:end].
type cue struct {
	list, language string
	start, end     int
}

func (s *lineScanner) readText(p site.Page) pageText {
	text := pageText{Page: p, lines: make([]line, 0, len(p.Blocks))}
	text.label = s.scan(page.Block{Text: p.Title + " | " + p.URL.Path})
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
		text.lines = append(text.lines, s.scan(block))
	}
	census := vocab.Census{}
	census.Count(text.label.common)
	for _, l := range text.lines {
		census.Count(l.common)
	}
	// The Spanish for a deposit, "anticipo", is only "in advance" on an Italian page.
	isForeign := func(c cue) bool {
		return (c.list == "policy.subject" || c.list == "policy.elsewhere") && census.RulesOut(c.language)
	}
	for i, l := range text.lines {
		if slices.ContainsFunc(l.cues, isForeign) {
			text.lines[i].cues = slices.DeleteFunc(slices.Clone(l.cues), isForeign)
		}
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

// A lineScanner reuses its buffers from line to line.
type lineScanner struct {
	words   []words.Word
	matches []vocab.Match
	// known, unless it is nil, spares reading the menus and footer that every page repeats.
	known map[string]wording
}

func (s *lineScanner) scan(block page.Block) line {
	found, isKnown := s.known[block.Text]
	if !isKnown {
		found = s.read(block.Text)
		if s.known != nil {
			s.known[block.Text] = found
		}
	}
	return line{block, found}
}

func (s *lineScanner) read(text string) wording {
	s.words = words.Append(s.words[:0], text)
	s.matches = cueWords().Append(s.matches[:0], s.words)
	found := wording{wordCount: len(s.words), prices: price.Find(text)}
	for _, match := range s.matches {
		if term := match.Value; term.List == vocab.Common {
			found.common = append(found.common, match)
		} else {
			found.cues = append(found.cues, cue{term.List, term.Language, s.words[match.From].Start, s.words[match.To-1].End})
		}
	}
	return found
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
