package content

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/address"
	"github.com/doorknock/doorknock/internal/parse/hours"
	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

// readFacts takes each fact from markup, or else from the words of the pages that introduce the business.
func readFacts(s *site.Site, nodes []identity.Node) capability.Facts {
	facts := capability.Facts{Name: identity.Name(s, nodes), URL: cmp.Or(s.Home, s.Target)}
	for _, node := range nodes {
		addMarkedUpFacts(&facts, node)
	}
	for _, topic := range []evidence.Topic{evidence.TopicContact, evidence.TopicHome, evidence.TopicAbout} {
		for _, p := range s.Readable {
			if p.Topic == topic && (facts.Telephone == "" || facts.Street == "" || facts.OpeningHours == nil) {
				addWrittenFacts(&facts, p)
			}
		}
	}
	return facts
}

func addMarkedUpFacts(facts *capability.Facts, node identity.Node) {
	facts.Telephone = cmp.Or(facts.Telephone, node.Text("telephone"))
	for _, postal := range node.Things("address") {
		if facts.Street == "" {
			facts.Street = postal.Text("streetAddress")
			facts.PostalCode = cmp.Or(postal.Text("postalCode"), facts.PostalCode)
			facts.Locality = cmp.Or(postal.Text("addressLocality"), facts.Locality)
		}
	}
	addAddress(facts, node.Text("address"))

	stated := slices.Clone(node.Texts("openingHours"))
	for _, period := range node.Things("openingHoursSpecification") {
		for _, day := range period.Texts("dayOfWeek") {
			stated = append(stated, day[strings.LastIndex(day, "/")+1:]+" "+period.Text("opens")+"-"+period.Text("closes"))
		}
	}
	addHours(facts, strings.Join(stated, "\n"))
}

func addWrittenFacts(facts *capability.Facts, p site.Page) {
	// Every fact has a digit, so only short lines with one, and their neighbours, are read.
	const longestLine = 240
	var text strings.Builder
	for i, block := range p.Blocks {
		near := hasDigit(block.Text) || i > 0 && hasDigit(p.Blocks[i-1].Text) || i+1 < len(p.Blocks) && hasDigit(p.Blocks[i+1].Text)
		if near && !block.Code && len(block.Text) <= longestLine {
			text.WriteString(block.Text + "\n")
		}
	}
	addAddress(facts, text.String())
	addHours(facts, text.String())
	for _, link := range p.Links {
		if link.URL.Scheme == "tel" && facts.Telephone == "" {
			if number, err := url.PathUnescape(cmp.Or(link.URL.Opaque, link.URL.Host)); err == nil {
				facts.Telephone = leadingTelephone(number)
			}
		}
	}
	if facts.Telephone == "" {
		facts.Telephone = labelledTelephone(text.String())
	}
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func addAddress(facts *capability.Facts, text string) {
	if facts.Street != "" {
		return
	}
	if found, ok := address.Find(text); ok {
		facts.Street, facts.PostalCode, facts.Locality = found.Street, found.PostalCode, cmp.Or(found.Locality, facts.Locality)
	}
}

func addHours(facts *capability.Facts, text string) {
	if facts.OpeningHours != nil {
		return
	}
	for _, period := range hours.Find(text) {
		facts.OpeningHours = append(facts.OpeningHours, period.String())
	}
}

var telephoneLabels = vocab.Matcher("telephone")

func labelledTelephone(text string) string {
	list := words.Split(text)
	for _, label := range telephoneLabels().Find(list) {
		if number := leadingTelephone(strings.TrimLeft(text[list[label.To-1].End:], ".:| \n")); number != "" {
			return number
		}
	}
	return ""
}

// leadingTelephone returns the telephone number that a text starts with, or "".
func leadingTelephone(text string) string {
	const fewestDigits, mostDigits = 7, 15
	number := text[:len(text)-len(strings.TrimLeft(text, "0123456789+()-./ "))]
	number = strings.TrimRight(number, "+(-./ ")
	digits := 0
	for _, r := range number {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	if digits < fewestDigits || digits > mostDigits {
		return ""
	}
	return number
}
