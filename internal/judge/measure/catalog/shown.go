package catalog

import (
	"fmt"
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
	walkContent(p.Root, nil, func(node *html.Node, path []string) bool {
		if node.Data != "table" && node.Data != "dl" {
			return true
		}
		if table := readTable(p, node, path); len(table.Rows) > 0 {
			tables = append(tables, table)
		}
		return false
	})
	return tables
}

func readTable(p *site.Page, root *html.Node, path []string) Table {
	var table Table
	walkContent(root, path, func(node *html.Node, path []string) bool {
		switch node.Data {
		case "caption":
			table.Caption = textOf(node)
		case "tr", "dt":
			table.Rows = append(table.Rows, nil)
		}
		isCell := slices.Contains([]string{"th", "td", "dt", "dd"}, node.Data)
		if last := len(table.Rows) - 1; isCell && last >= 0 {
			table.Rows[last] = append(table.Rows[last], Cell{Place{Exchange: p.Exchange, Selector: strings.Join(path, " > ")}, textOf(node)})
		}
		return !isCell
	})
	table.Rows = slices.DeleteFunc(table.Rows, func(row []Cell) bool { return len(row) == 0 })
	return table
}

// walkContent visits the elements that are neither hidden nor the site's frame, with the steps of each one's selector.
func walkContent(parent *html.Node, path []string, enter func(*html.Node, []string) bool) {
	counts := map[string]int{}
	for node := range parent.ChildNodes() {
		if node.Type != html.ElementNode {
			continue
		}
		step := node.Data
		if counts[step]++; step != "html" && step != "body" {
			step = fmt.Sprintf("%s:nth-of-type(%d)", step, counts[step])
		}
		hidden := slices.ContainsFunc(node.Attr, func(a html.Attribute) bool { return a.Key == "hidden" })
		if hidden || slices.Contains([]string{"head", "nav", "footer", "template", "script", "svg"}, node.Data) {
			continue
		}
		if path := append(path, step); enter(node, path) {
			walkContent(node, path, enter)
		}
	}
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

// Locate returns the selector of the innermost element of a page's content that holds a text, else "body".
func Locate(p *site.Page, text string) string {
	selector, wanted := "body", squeeze(text)
	walkContent(p.Root, nil, func(node *html.Node, path []string) bool {
		within := strings.Join(path, " > ")
		if selector != "body" && !strings.HasPrefix(within, selector) || !strings.Contains(squeeze(textOf(node)), wanted) {
			return false
		}
		selector = within
		return true
	})
	return selector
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
