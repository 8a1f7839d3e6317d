package mention

import (
	"strings"

	"github.com/doorknock/doorknock/internal/parse/page"
)

// InPage returns a page's links and the addresses written in its text and code.
func InPage(document *page.Page) []Mention {
	var mentions []Mention
	headings := make([]string, len(document.Blocks))
	heading, previous := "", ""
	for i, block := range document.Blocks {
		if block.Heading > 0 {
			heading = short(block.Text)
		}
		headings[i] = heading
		if strings.Contains(block.Text, "/") {
			for _, found := range InText(block.Text, document.URL) {
				found.Heading = heading
				if block.Code || strings.TrimSpace(found.Label) == "" {
					found.Notes += " " + previous // The sentence before says what a code block is.
				}
				mentions = append(mentions, found)
			}
		}
		previous = short(block.Text)
	}
	for _, link := range document.Links {
		if !IsWeb(link.URL) {
			continue
		}
		found := Mention{URL: link.URL, Label: short(link.Text)}
		if link.Block >= 0 && link.Block < len(headings) && link.Region == page.Body {
			found.Notes, found.Heading = short(document.Blocks[link.Block].Text), headings[link.Block]
		}
		mentions = append(mentions, found)
	}
	return mentions
}

func short(text string) string { return text[:min(len(text), 2*reach)] }
