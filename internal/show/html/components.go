package html

import (
	"html/template"
	"net/url"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// The most characters shown of one text from a site.
const (
	maxName      = 120
	maxAddress   = 300
	maxParagraph = 1500
)

// A tone picks both a colour and an icon, so that neither stands alone.
type tone string

const (
	good    tone = "good"
	partly  tone = "partly"
	bad     tone = "bad"
	open    tone = "open"
	excused tone = "excused"
)

// A badge is a state in a word, with its tone.
type badge struct {
	Tone  tone
	Label string
}

// A dial is the ring around a grade. Value runs from 0 to 100.
type dial struct {
	Tone  tone
	Grade string
	Value int
}

// A verdict opens a page.
type verdict struct {
	Name     string
	Address  string
	Sentence string
	Caveat   string
	Dial     *dial
	Tallies  []tally
	Facts    []fact
}

// A tally is one count in a verdict, and its stretch of the bar below the counts.
type tally struct {
	badge
	Count int
	// Anchor is empty when there is nothing to go to.
	Anchor string
	// Start and Share are percentages of the bar.
	Start, Share float64
}

// A fact is a labelled value, with an optional remark.
type fact struct{ Label, Value, Remark string }

// A notice qualifies the whole report.
type notice struct {
	Tone        tone
	Title, Text string
}

// A stop is one mark in a picture, which links to its details.
type stop struct {
	Anchor, Label string
	State         badge
}

// A fixCard is one change to make. Rank is its place in the list, from 1.
type fixCard struct {
	Rank       int
	Title, How string
	Gain       string
	Example    *snippet
}

// A snippet is text to copy.
type snippet struct{ Caption, Code string }

func newSnippet(caption, code string) *snippet {
	if strings.TrimSpace(code) == "" {
		return nil
	}
	return &snippet{Caption: caption, Code: strings.Join(inert.Lines(code), "\n")}
}

func stateBadge(state report.State) badge {
	label := capitalise(wording.State(state))
	switch state {
	case report.Yes:
		return badge{good, label}
	case report.Partial:
		return badge{partly, label}
	default:
		return badge{bad, label}
	}
}

func functions() template.FuncMap {
	return template.FuncMap{
		"assets":     loadAssets,
		"name":       func(text string) string { return clip(text, maxName) },
		"address":    func(text string) string { return clip(text, maxAddress) },
		"prose":      func(text string) string { return clip(text, maxParagraph) },
		"followable": followable,
		"capitalise": capitalise,
		"count":      wording.Count,
		"moment":     func(t time.Time) string { return t.UTC().Format("2 January 2006, 15:04 UTC") },
		"timestamp":  func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
	}
}

// followable reports whether an address may become a link: only a web address
// that is shown whole and does not disguise its host behind a user name.
func followable(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") &&
		parsed.Host != "" && parsed.User == nil && clip(address, maxAddress) == address
}

// clip returns text as one line of at most limit characters, and marks a cut.
func clip(text string, limit int) string {
	line := inert.Line(text)
	if utf8.RuneCountInString(line) <= limit {
		return line
	}
	return string([]rune(line)[:limit-1]) + "…"
}

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
