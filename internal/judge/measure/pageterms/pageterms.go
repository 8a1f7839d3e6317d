// Package pageterms reads what a site's terms say about automated access and
// about an assistant that works for a customer.
package pageterms

import (
	_ "embed"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/phrases"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/words"
)

//go:embed words.txt
var wordFile string

var wordLists = phrases.Embedded(wordFile)

// IsTitle reports whether a link's text, a title or a path names a site's terms.
func IsTitle(text string) bool {
	const longest = 80
	return len(text) <= longest && wordLists().In(text)["title"]
}

// A Reading quotes the first clause of each kind. All are empty for silent terms.
type Reading struct {
	// Provides lets a customer's assistant or automated tools in.
	Provides string
	// BansAutomation forbids automated access, and BansAssistants forbids assistants by name.
	BansAutomation, BansAssistants string
	// Unclear speaks of assistants or automation and is neither plainly for nor against.
	Unclear string
}

var clauseEnds = strings.NewReplacer(". ", "\n", "! ", "\n", "; ", "\n", ", but ", "\n", ", aber ", "\n", ", mais ", "\n", ", pero ", "\n")

// Read goes through the terms clause by clause. A line such as "You must not:" governs the list below it.
func Read(blocks []page.Block) Reading {
	var reading Reading
	underBan := false
	for _, block := range blocks {
		if block.Region != page.Body {
			continue
		}
		clauses := strings.Split(clauseEnds.Replace(block.Text), "\n")
		for _, clause := range clauses {
			if slot := reading.slotFor(clause, underBan); slot != nil && *slot == "" && block.Heading == 0 {
				*slot = clause
			}
		}
		if block.Heading > 0 || strings.HasSuffix(block.Text, ":") {
			underBan = wordLists().In(clauses[len(clauses)-1])["deny"]
		}
	}
	return reading
}

// slotFor returns the field that a clause belongs in, or nil.
func (r *Reading) slotFor(clause string, underBan bool) *string {
	found := wordLists().In(clause)
	assistant := namesAssistant(found)
	if !assistant && !found["automated"] || strings.HasSuffix(clause, "?") {
		return nil
	}
	denies := found["deny"] || found["consent"] || found["negation"] && (found["allow"] || !assistant) || underBan && !found["allow"]
	switch {
	case found["exception"] && !found["consent"] && exceptsAssistant(clause, denies):
		return &r.Provides
	case found["elsewhere"]:
		return nil
	case denies && assistant && (found["access"] || found["automated"] || underBan):
		return &r.BansAssistants
	case denies && !assistant:
		return &r.BansAutomation
	case !denies && !found["exception"] && found["allow"] && (assistant && (found["access"] || found["behalf"]) || found["automated"] && (found["customer"] || found["behalf"])):
		return &r.Provides
	case assistant || found["allow"]:
		return &r.Unclear
	}
	return nil
}

func namesAssistant(found map[string]bool) bool {
	return found["assistant"] || found["helper"] && found["behalf"] || (found["helper"] || found["agent"]) && found["automated"] && found["behalf"]
}

// exceptsAssistant is true when the assistant stands after the word that makes an exception to a ban.
func exceptsAssistant(clause string, denies bool) bool {
	for _, word := range words.Split(clause) {
		if before := wordLists().In(clause[:word.End]); before["exception"] {
			after := wordLists().In(clause[word.End:])
			return !namesAssistant(before) && (denies || !before["allow"]) && !after["deny"] && (namesAssistant(after) || after["agent"] && after["behalf"])
		}
		if word.End > longestLeadIn {
			break
		}
	}
	return false
}

// longestLeadIn bounds the search for an exception, which rereads the clause at each word.
const longestLeadIn = 600
