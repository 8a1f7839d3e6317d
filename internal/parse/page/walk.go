package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A walker gathers a page's facts in one pass over its tree.
type walker struct {
	page *Page

	// block is the text being gathered, and blockSetting where it began.
	block        line
	blockSetting setting
	// rows counts the table rows so far, which shows whether one holds others.
	rows int

	// Addresses are kept as written until the end, as base may come after them.
	baseHref string
	hrefs    []string
	refresh  string

	forms forms

	hasMicrodata, hasRDFa bool
	hasScript, hasMedia   bool
	// hasEmptyMount is true when an element that a script framework fills has no text.
	hasEmptyMount bool
}

// A setting is what an element hands down to its content.
type setting struct {
	hidden bool
	// quoted is true inside an article or a quotation, whose footer is not the page's.
	quoted  bool
	code    bool
	heading int
	region  Region
	anchor  *anchor
	form    *html.Node
}

func (w *walker) children(parent *html.Node, within setting) {
	for node := parent.FirstChild; node != nil; node = node.NextSibling {
		switch node.Type {
		case html.TextNode:
			w.text(node.Data, within)
		case html.ElementNode:
			w.element(node, within)
		default:
		}
	}
}

func (w *walker) element(element *html.Node, around setting) {
	within, isMount := w.enter(element, around)
	if w.takeFacts(element, within) {
		return
	}
	blocks, length := len(w.page.Blocks), len(w.block.text)
	switch tag := element.DataAtom; {
	case tag == atom.A || tag == atom.Area:
		w.link(element, within)
	case within.hidden:
		w.children(element, within)
	case tag == atom.Tr:
		w.row(element, within)
	case tag == atom.Br && (within.heading > 0 || within.code):
		w.text(" ", within)
	case isBlock(tag) && !around.code:
		w.breakLine(around)
		w.children(element, within)
		w.breakLine(around)
	default:
		w.inline(element, within)
	}
	if isMount && !w.hasEmptyMount && len(w.block.text) <= length {
		w.hasEmptyMount = !slices.ContainsFunc(w.page.Blocks[blocks:], isRealText)
	}
}

// takeFacts reads the elements that carry facts, and reports whether the
// element's content is to be passed over.
func (w *walker) takeFacts(element *html.Node, within setting) (done bool) {
	switch element.DataAtom {
	case atom.Html:
		if w.page.Lang == "" {
			w.page.Lang = attribute(element, "lang")
		}
	case atom.Title:
		if w.page.Title == "" && element.Namespace == "" {
			w.page.Title = collapse(ownText(element))
		}
		return true
	case atom.Meta:
		w.meta(element)
		return true
	case atom.Link:
		w.relation(element)
		return true
	case atom.Base:
		if w.baseHref == "" {
			w.baseHref = attribute(element, "href")
		}
		return true
	case atom.Script:
		w.script(element)
		return true
	case atom.Form:
		w.forms.addForm(element)
	case atom.Input, atom.Select, atom.Textarea:
		w.forms.addControl(element, within.form)
		w.page.AsksPassword = w.page.AsksPassword || strings.EqualFold(strings.TrimSpace(attribute(element, "type")), "password")
		w.text(" ", within)
		return true
	case atom.Img:
		w.hasMedia = true
		if within.anchor != nil && within.anchor.alternative == "" {
			within.anchor.alternative = attribute(element, "alt")
		}
	case atom.Iframe, atom.Frame, atom.Video, atom.Audio, atom.Canvas, atom.Embed:
		w.hasMedia = true
		return true
	case atom.Template:
		return !hasAttribute(element, "shadowrootmode")
	case atom.Style, atom.Noscript, atom.Noembed, atom.Noframes, atom.Datalist, atom.Desc, atom.Rt, atom.Rp:
		return true
	}
	return false
}

func (w *walker) meta(element *html.Node) {
	content := strings.TrimSpace(attribute(element, "content"))
	var previous string
	for _, key := range [...]string{"name", "property", "http-equiv"} {
		name := strings.ToLower(strings.TrimSpace(attribute(element, key)))
		if name == "" || name == previous {
			continue
		}
		previous = name
		w.page.Meta[name] = append(w.page.Meta[name], content)
		if key == "http-equiv" && name == "refresh" && w.refresh == "" {
			w.refresh = content
		}
	}
}

func (w *walker) relation(element *html.Node) {
	relation := Relation{
		Rel:      relationNames(element),
		URL:      attribute(element, "href"),
		Type:     strings.TrimSpace(attribute(element, "type")),
		HrefLang: strings.TrimSpace(attribute(element, "hreflang")),
	}
	if len(relation.Rel) == 0 || !hasAttribute(element, "href") {
		return
	}
	w.page.Relations = append(w.page.Relations, relation)
	if slices.Contains(relation.Rel, "stylesheet") {
		w.page.Assets = append(w.page.Assets, relation.URL)
	}
}

func (w *walker) script(element *html.Node) {
	kind, _, _ := strings.Cut(attribute(element, "type"), ";")
	switch kind = strings.ToLower(strings.TrimSpace(kind)); {
	case kind == "application/ld+json":
		w.page.JSONLD = append(w.page.JSONLD, ownText(element))
	case kind == "" || kind == "module" || strings.HasSuffix(kind, "script") || kind == "text/babel":
		w.hasScript = true
		w.page.ViewerSpecs = append(w.page.ViewerSpecs, ScriptSpecs(ownText(element))...)
	}
	if source := attribute(element, "src"); source != "" {
		w.page.Assets = append(w.page.Assets, source)
	}
}

func relationNames(element *html.Node) []string {
	if rel := attribute(element, "rel"); rel != "" {
		return strings.Fields(strings.ToLower(rel))
	}
	return nil
}

// ownText returns the content of an element that holds only text.
func ownText(element *html.Node) string {
	if child := element.FirstChild; child != nil && child.Type == html.TextNode {
		return child.Data
	}
	return ""
}

func attribute(element *html.Node, name string) string {
	for _, attr := range element.Attr {
		if attr.Key == name {
			return attr.Val
		}
	}
	return ""
}

func hasAttribute(element *html.Node, name string) bool {
	return slices.ContainsFunc(element.Attr, func(attr html.Attribute) bool { return attr.Key == name })
}
