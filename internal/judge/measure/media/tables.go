package media

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
)

// isDataTable tells a grid of short values from a table that lays a page out.
// Two columns read as a name and its value, which needs no header.
func isDataTable(table *html.Node) bool {
	const longestValue = 120
	wideRows, hasFigures := 0, false
	for node := range table.Descendants() {
		if node.Type != html.ElementNode {
			continue
		}
		switch node.Data {
		case "table", "form", "h1", "h2":
			return false
		case "th":
			return true
		case "tr":
			filled := 0
			for cell := range node.ChildNodes() {
				text := markup.TextWithout(cell, func(inner *html.Node) bool { return inner.Data == "table" || inner.Data == "img" })
				if len(text) > longestValue {
					return false
				}
				if len(text) > 1 || strings.ContainsAny(text, "0123456789") {
					filled++
				}
				hasFigures = hasFigures || strings.ContainsAny(text, "0123456789")
			}
			if filled >= 3 {
				wideRows++
			}
		}
	}
	return wideRows >= 2 && hasFigures
}

func headerProblem(doc *markup.Document, table *html.Node) string {
	for node := range table.Descendants() {
		if role := markup.Role(node); node.Type == html.ElementNode && node.Data == "th" || role == "columnheader" || role == "rowheader" {
			return ""
		}
	}
	return "a table without headers: " + markup.Quote(doc.Text(table))
}
