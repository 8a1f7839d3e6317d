package catalog

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/site"
)

// labelWords is the most words that the label of a fact has.
const labelWords = 4

// A Table is a visible table or description list with at least one row.
type Table struct {
	Caption string
	Rows    [][]Cell
}

// A Cell is one cell of a table.
type Cell struct {
	Place
	Text string
}

// Tables returns the tables of a page's content. A description list has a row for each term.
func Tables(p *site.Page) []Table {
	var tables []Table
	known := selectors{}
	walkContent(p.Root, func(node *html.Node) bool {
		if node.Data != "table" && node.Data != "dl" {
			return true
		}
		if table := readTable(p, node, known); len(table.Rows) > 0 {
			tables = append(tables, table)
		}
		return false
	})
	return tables
}

func readTable(p *site.Page, root *html.Node, known selectors) Table {
	var table Table
	walkContent(root, func(node *html.Node) bool {
		switch node.Data {
		case "caption":
			table.Caption = textOf(node)
		case "tr", "dt":
			table.Rows = append(table.Rows, nil)
		}
		isCell := slices.Contains([]string{"th", "td", "dt", "dd"}, node.Data)
		if last := len(table.Rows) - 1; isCell && last >= 0 {
			table.Rows[last] = append(table.Rows[last], Cell{Place{Exchange: p.Exchange, Selector: known.of(node)}, textOf(node)})
		}
		return !isCell
	})
	table.Rows = slices.DeleteFunc(table.Rows, func(row []Cell) bool { return len(row) == 0 })
	return table
}

// walkContent visits the elements that are neither hidden nor the site's frame.
func walkContent(parent *html.Node, enter func(*html.Node) bool) {
	for node := parent.FirstChild; node != nil; node = node.NextSibling {
		if isContent(node) && enter(node) {
			walkContent(node, enter)
		}
	}
}

func isContent(node *html.Node) bool {
	return node.Type == html.ElementNode && !slices.ContainsFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "hidden" }) &&
		!slices.Contains([]string{"head", "nav", "footer", "template", "script", "style", "svg"}, node.Data)
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for part := range node.Descendants() {
		if part.Type == html.TextNode && part.Parent.Data != "script" && part.Parent.Data != "style" {
			text.WriteString(part.Data + " ")
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

// shownAttributes reads rows of two cells, and lines such as "Weight: 350 g".
func shownAttributes(p *site.Page, tables []Table) []Attribute {
	var attributes []Attribute
	add := func(place Place, label, value string) {
		if count := len(strings.Fields(label)); count > 0 && count <= labelWords && value != "" {
			attributes = append(attributes, NewAttribute(place, label, value))
		}
	}
	for _, table := range tables {
		for _, row := range table.Rows {
			if len(row) == 2 {
				add(row[1].Place, row[0].Text, row[1].Text)
			}
		}
	}
	for _, block := range p.Blocks {
		if label, value, found := strings.Cut(block.Text, ": "); found && block.Region == page.Body && !block.Code {
			add(Place{Exchange: p.Exchange, Selector: "body"}, label, value)
		}
	}
	return attributes
}

func heading(p *site.Page) string {
	for _, block := range p.Blocks {
		if block.Heading == 1 && block.Region == page.Body {
			return block.Text
		}
	}
	return p.Title
}

func isProductPath(path string) bool {
	steps := strings.Split(strings.Trim(strings.ToLower(path), "/"), "/")
	return len(steps) >= 2 && slices.Contains(names()["productfolder"], steps[len(steps)-2])
}

// isProductPage recognises, without markup, a page that sells one thing and is not a list of others.
func isProductPage(p *site.Page) bool {
	const mostRelated = 4
	others := map[string]bool{}
	for _, link := range p.Links {
		if link.Region == page.Body && isProductPath(link.URL.Path) {
			others[link.URL.Path] = true
		}
	}
	if !slices.Contains(p.Meta["og:type"], "product") && (!isProductPath(p.URL.Path) || len(others) > mostRelated) {
		return false
	}
	return slices.ContainsFunc(p.Blocks, func(block page.Block) bool {
		return block.Region == page.Body && slices.ContainsFunc(price.Find(block.Text), func(found price.Price) bool { return !found.Bare })
	})
}
