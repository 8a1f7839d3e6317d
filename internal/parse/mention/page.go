package mention

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html"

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

// ViewerSpecs returns the descriptions, as written, that a page shows through
// Swagger UI, Redoc, RapiDoc, Scalar or Stoplight Elements.
func ViewerSpecs(document *page.Page) []string {
	if document.Root == nil {
		return nil
	}
	var specs []string
	for node := range document.Root.Descendants() {
		if node.Type == html.TextNode && node.Parent.Data == "script" {
			specs = append(specs, ScriptSpecs(node.Data)...)
		}
		for _, attribute := range node.Attr {
			if attribute.Key == "spec-url" || attribute.Key == "apidescriptionurl" || attribute.Key == "data-url" && isScalarTag(node) {
				specs = append(specs, attribute.Val)
			}
		}
	}
	return specs
}

func isScalarTag(node *html.Node) bool {
	return slices.Contains(node.Attr, html.Attribute{Key: "id", Val: "api-reference"})
}

var specArgument = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\burl["']?\s*:|Redoc\.init\()\s*["'\x60]([^"'\x60\s]+)["'\x60]`)
})

// ScriptSpecs returns the descriptions that a script hands to a viewer.
func ScriptSpecs(script string) []string {
	const callLength, maxSpecs = 2000, 8
	var specs []string
	for _, call := range []string{"SwaggerUIBundle(", "SwaggerUI(", "Redoc.init(", "createApiReference("} {
		if at := strings.Index(script, call); at >= 0 {
			for _, match := range specArgument().FindAllStringSubmatch(script[at:min(len(script), at+callLength)], maxSpecs) {
				specs = append(specs, match[1])
			}
		}
	}
	return specs
}
