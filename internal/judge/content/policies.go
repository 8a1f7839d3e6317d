package content

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/report"
)

// headingWords is the most words that a heading, a question or a link's text has.
const headingWords = 9

func judgePolicies(texts []pageText) []capability.Finding {
	var findings []capability.Finding
	for _, text := range texts {
		state, detail := markedUpPolicy(text)
		if state != report.Yes {
			if terms := statedTerms(text); terms != "" {
				state, detail = report.Yes, "The page states terms: "+quote(terms)
			}
		}
		if state == report.No && len(findings) == 0 {
			if name := namedPolicy(text); name != "" {
				state, detail = report.Partial, "The page names or links "+quote(name)+", but no terms were read"
			}
		}
		if state != report.No {
			findings = append(findings, finding(capability.Policies, state, text.Page, detail))
		}
	}
	return findings
}

func markedUpPolicy(text pageText) (state report.State, detail string) {
	state = report.No
	var scanner lineScanner
	schemaorg.Walk(text.Things, func(thing *schemaorg.Thing) {
		switch {
		case state == report.Yes:
		case thing.Has("returnPolicyCategory") && enumeration(thing, "returnPolicyCategory") != "MerchantReturnUnspecified",
			slices.ContainsFunc([]string{"merchantReturnDays", "returnFees", "returnMethod", "refundType"}, thing.Has):
			state, detail = report.Yes, "Structured data gives the terms of a MerchantReturnPolicy"
		case thing.Is("MerchantReturnPolicy") || thing.Has("hasMerchantReturnPolicy"):
			state, detail = report.Partial, "Structured data names a MerchantReturnPolicy without its terms"
		case thing.Has("acceptedAnswer"):
			for _, answer := range thing.Things("acceptedAnswer") {
				question := scanner.scan(page.Block{Text: thing.Text("name")})
				if terms := scanner.scan(page.Block{Text: answer.Text("text")}).terms(question.isPolicyHeading()); terms != "" {
					state, detail = report.Yes, "A structured answer states terms: "+quote(terms)
				}
			}
		}
	})
	return state, detail
}

// statedTerms returns the first sentence of a page that gives concrete terms.
func statedTerms(text pageText) string {
	// reach is how many lines a heading such as "Cancellations" speaks for.
	const reach = 6
	if text.label.has("policy.privacy") && !text.label.has("policy.name", "policy.subject", "policy.legal") {
		return ""
	}
	// In developer documents, "returns" and "cancel" are about calls.
	if text.Topic == evidence.TopicDocs {
		return ""
	}
	headed := 0
	for _, l := range text.lines {
		if l.Heading > 0 {
			headed = 0
		}
		if terms := l.terms(headed > 0); terms != "" {
			return terms
		}
		if headed--; l.Region == page.Body && l.isPolicyHeading() {
			headed = reach
		}
	}
	return ""
}

func (l line) isPolicyHeading() bool {
	return l.wordCount <= headingWords && !l.has("policy.privacy") &&
		(l.has("policy.name") || l.has("policy.subject") && (l.Heading > 0 || strings.HasSuffix(l.Text, "?") || strings.HasSuffix(l.Text, ":")))
}

// terms returns the line's first sentence that has a subject, such as
// cancelling, and something definite about it: a period, a share or a sum.
// After a heading or a question that gives the subject, a condition stands in
// for it, and so does a scale of periods and shares.
func (l line) terms(headed bool) string {
	if len(l.cues) == 0 {
		return ""
	}
	for start, end := range sentences(l.Text) {
		has := func(lists ...string) bool { return l.hasWithin(start, end, lists...) }
		sentence := l.Text[start:end]
		if has("policy.privacy") {
			continue
		}
		if strings.HasSuffix(sentence, "?") {
			headed = headed || has("policy.subject", "policy.name")
			continue
		}
		if has("policy.terms") {
			return sentence
		}
		// What an insurer or the tax office pays back is not the business's policy.
		if has("policy.elsewhere") {
			continue
		}
		isScale := has("policy.period") && strings.Contains(sentence, "%") && !has("prices.other")
		for _, at := range l.figures(start, end) {
			near := func(reach int, list string) bool { return l.hasWithin(max(start, at-reach), min(end, at+reach), list) }
			// A policy's name is mostly a link among others, so only a figure beside it is its own.
			named := near(cueReach/2, "policy.name") && !strings.Contains(sentence, "|") || has("policy.name") && has("policy.condition")
			if named || near(3*cueReach, "policy.subject") || headed && (has("policy.condition") || isScale) {
				return sentence
			}
		}
	}
	return ""
}

// figures returns where Text[start:end] has a period, a share or a sum, other
// than those of a discount or a delivery.
func (l line) figures(start, end int) []int {
	var offsets []int
	if at := strings.IndexByte(l.Text[start:end], '%'); at >= 0 {
		offsets = append(offsets, start+at)
	}
	first, _ := slices.BinarySearchFunc(l.prices, start, func(p price.Price, start int) int { return p.Start - start })
	for _, sum := range l.prices[first:] {
		if sum.Start >= end {
			break
		}
		if !sum.Bare {
			offsets = append(offsets, sum.Start)
		}
	}
	offsets = slices.DeleteFunc(offsets, func(at int) bool {
		return l.hasWithin(at-cueReach/2, at+cueReach/4, "prices.other")
	})
	for _, c := range l.cuesWithin(start, end) {
		if c.list == "policy.period" {
			offsets = append(offsets, c.start)
		}
	}
	const most = 16
	return offsets[:min(len(offsets), most)]
}

// sentences yields the start and end of each sentence, and of each claim in a strip of them.
func sentences(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		start := 0
		for at, r := range text {
			if r != '.' && r != '!' && r != '?' && r != '·' && r != '•' && r != '。' {
				continue
			}
			end := at + utf8.RuneLen(r)
			if r < utf8.RuneSelf {
				following, spaced := strings.CutPrefix(text[end:], " ")
				if next, _ := utf8.DecodeRuneInString(following); !spaced || !unicode.IsUpper(next) {
					continue
				}
			}
			if !yield(start, end) {
				return
			}
			start = end
		}
		yield(start, len(text))
	}
}

// namedPolicy returns the words with which a page names or links a policy.
func namedPolicy(text pageText) string {
	for _, l := range text.lines {
		for _, c := range l.cues {
			if c.list == "policy.name" || c.list == "policy.promise" {
				return l.Text[c.start:c.end]
			}
		}
		if l.Heading > 0 && l.wordCount <= 4 && l.isPolicyHeading() {
			return l.Text
		}
	}
	var scanner lineScanner
	seen := map[string]bool{}
	for _, link := range text.Links {
		if seen[link.Text+link.URL.Path] {
			continue
		}
		seen[link.Text+link.URL.Path] = true
		if l := scanner.scan(page.Block{Text: link.Text}); l.wordCount <= 4 && l.has("policy.link", "policy.name") && !l.has("policy.privacy") {
			return link.Text
		}
		if strings.HasPrefix(link.URL.Scheme, "http") && scanner.scan(page.Block{Text: link.URL.Path}).has("policy.name") {
			return link.URL.Path
		}
	}
	return ""
}
