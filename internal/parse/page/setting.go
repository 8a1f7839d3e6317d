package page

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// enter returns the setting of an element's content, and whether the element
// is one that a script framework fills.
func (w *walker) enter(element *html.Node, around setting) (within setting, isMount bool) {
	within = around.withTag(element)
	isMount = element.DataAtom == 0 && isMountName(element.Data)
	// A page that hides all of itself only does so until it has loaded.
	whole := element.DataAtom == atom.Html || element.DataAtom == atom.Body
	for _, attr := range element.Attr {
		switch attr.Key {
		case "itemscope":
			w.hasMicrodata = true
		case "typeof":
			w.hasRDFa = true
		case "spec-url", "apidescriptionurl", "data-url":
			w.viewerAttribute(element, attr)
		case "hidden":
			// React streams finished content in hidden elements with ids such as "S:1".
			shown := attr.Val == "until-found" || strings.HasPrefix(attribute(element, "id"), "S:")
			within.hidden = within.hidden || !whole && !shown
		case "style":
			within.hidden = within.hidden || !whole && styleHides(attr.Val)
		case "id", "class", "role":
			isMount = isMount || attr.Key == "id" && isMountName(attr.Val)
			if !whole && !within.quoted {
				within.region = max(within.region, regionNamed(attr.Val))
			}
		}
	}
	return within, isMount
}

func (s setting) withTag(element *html.Node) setting {
	switch element.DataAtom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		s.heading = int(element.Data[1] - '0')
	case atom.Pre:
		s.code = true
	case atom.Nav:
		s.region = max(s.region, Navigation)
	case atom.Footer:
		if !s.quoted {
			s.region = Footer
		}
	case atom.Main:
		// An unclosed or misnamed wrapper must not swallow the content.
		s.region = Body
	case atom.Article, atom.Blockquote, atom.Figure:
		s.quoted = true
	case atom.Dialog:
		s.hidden = s.hidden || !hasAttribute(element, "open")
	case atom.Form:
		s.form = element
	}
	return s
}

// regionNamed reads a role, an id or a list of classes. Only whole names
// count: a "card-footer" holds a price, and a "menu" may be a restaurant's.
func regionNamed(names string) Region {
	if !strings.Contains(names, "nav") && !strings.Contains(names, "footer") && names != "contentinfo" {
		return Body
	}
	region := Body
	for name := range strings.FieldsSeq(names) {
		switch name {
		case "contentinfo", "footer", "site-footer", "page-footer", "main-footer":
			return Footer
		case "navigation", "nav", "navbar", "main-nav", "site-nav", "main-navigation":
			region = Navigation
		}
	}
	return region
}

func styleHides(style string) bool {
	var undisplayed, invisible bool
	for declaration := range strings.SplitSeq(style, ";") {
		property, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, "!")
		property, value = strings.TrimSpace(property), strings.TrimSpace(value)
		if strings.EqualFold(property, "display") {
			undisplayed = strings.EqualFold(value, "none")
		} else if strings.EqualFold(property, "visibility") {
			invisible = strings.EqualFold(value, "hidden")
		}
	}
	return undisplayed || invisible
}

func isBlock(tag atom.Atom) bool {
	switch tag {
	case atom.Address, atom.Article, atom.Aside, atom.Blockquote, atom.Body, atom.Br, atom.Caption, atom.Center,
		atom.Dd, atom.Details, atom.Dialog, atom.Div, atom.Dl, atom.Dt, atom.Fieldset, atom.Figcaption, atom.Figure,
		atom.Footer, atom.Form, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Header, atom.Hgroup,
		atom.Hr, atom.Legend, atom.Li, atom.Main, atom.Menu, atom.Nav, atom.Ol, atom.P, atom.Pre, atom.Search,
		atom.Section, atom.Summary, atom.Table, atom.Td, atom.Th, atom.Ul:
		return true
	}
	return false
}
