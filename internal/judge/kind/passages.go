package kind

import (
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

// thinPage is how few blocks of text a home page has when it leaves the talking
// to the others, as a splash page does.
const thinPage = 8

// A passage is text that says something about the business.
type passage struct {
	text   string
	weight int
}

func passages(s *site.Site, nodes []identity.Node) []passage {
	var all []passage
	if len(nodes) > 0 {
		all = append(all, passage{nodes[0].Text("name"), inSummary}, passage{nodes[0].Text("description"), inSummary})
	}
	for i, p := range s.Readable {
		switch {
		case i == 0:
			all = append(all, homePassages(p)...)
		case p.Topic == evidence.TopicAbout || p.Topic == evidence.TopicPrices || p.Topic == evidence.TopicProducts:
			all = append(all, passage{p.Title, inHeading})
			all = append(all, blockPassages(p, bodyBudget/4, func(page.Block) int { return inBody })...)
		case p.Topic != evidence.TopicPolicies:
			all = append(all, passage{p.Title, inBody})
			if len(s.Readable[0].Blocks) < thinPage {
				all = append(all, blockPassages(p, bodyBudget/4, func(page.Block) int { return inBody })...)
			}
		}
	}
	return all
}

func homePassages(home site.Page) []passage {
	all := []passage{{home.Title, inTitle}}
	for _, name := range []string{"description", "og:description", "og:title", "og:site_name"} {
		if values := home.Meta[name]; len(values) > 0 {
			all = append(all, passage{values[0], inSummary})
		}
	}
	for _, keywords := range home.Meta["keywords"] {
		all = append(all, passage{keywords, inBody})
	}
	for _, thing := range home.Things {
		// Types that decide nothing alone still speak: "SoftwareApplication", "PlumbingService".
		all = append(all, passage{spaced(strings.Join(thing.Types, " ")), inSummary})
	}
	return append(all, blockPassages(home, bodyBudget, func(block page.Block) int {
		switch {
		case block.Heading == 1:
			return inSummary
		case block.Heading == 2 || block.Heading == 3 || block.Region == page.Navigation:
			return inHeading
		default:
			return inBody
		}
	})...)
}

// spaced parts the words of a type's name.
func spaced(name string) string {
	var text strings.Builder
	for _, r := range name {
		if r >= 'A' && r <= 'Z' {
			text.WriteByte(' ')
		}
		text.WriteRune(r)
	}
	return text.String()
}

func blockPassages(p site.Page, budget int, weigh func(page.Block) int) []passage {
	var all []passage
	for _, block := range p.Blocks {
		if !block.Code && len(block.Text) <= budget {
			budget -= len(block.Text)
			all = append(all, passage{block.Text, weigh(block)})
		}
	}
	return all
}
