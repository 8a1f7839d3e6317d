package sitemap

import (
	"encoding/xml"
	"io"
	"strings"
)

const (
	// maxDepth is far deeper than any sitemap nests.
	maxDepth = 512
	// maxToken bounds one tag or run of text, which the decoder holds whole.
	maxToken = 2 << 20
)

// tokens reads XML, and fails at a token that is longer than maxToken.
type tokens struct {
	source  *io.LimitedReader
	decoder *xml.Decoder
}

func newTokens(text io.Reader) tokens {
	source := &io.LimitedReader{R: text}
	decoder := xml.NewDecoder(source)
	// Many generators leave "&" unescaped.
	decoder.Strict = false
	return tokens{source, decoder}
}

func (t tokens) next() (xml.Token, error) {
	t.source.N = maxToken
	return t.decoder.RawToken()
}

// A form says where one kind of document keeps its addresses.
type form struct {
	// entry is the element of one item, and field the child of it that holds the address.
	entry, field string
	// index is true when the addresses are those of other sitemaps.
	index bool
}

func formOf(root string) (form, bool) {
	switch strings.ToLower(root) {
	case "urlset":
		return form{entry: "url", field: "loc"}, true
	case "sitemapindex":
		return form{entry: "sitemap", field: "loc", index: true}, true
	case "rss", "rdf":
		return form{entry: "item", field: "link"}, true
	case "feed":
		return form{entry: "entry", field: "link"}, true
	}
	return form{}, false
}

// holdsAddress reports whether the innermost open element is an item's
// address. An extension's element, such as image:loc, has another prefix.
func (f form) holdsAddress(open []xml.Name) bool {
	if len(open) < 3 {
		return false
	}
	entry, field := open[len(open)-2], open[len(open)-1]
	return entry.Local == f.entry && field.Local == f.field && entry.Space == field.Space
}

// readXML reads up to the end of the root element, and reports whether that was a sitemap's.
func (s *Sitemap) readXML(text io.Reader) bool {
	decoder := newTokens(text)
	root, found := rootElement(decoder)
	f, known := formOf(root.Local)
	if !found || !known {
		return false
	}
	list := &s.Pages
	if f.index {
		list = &s.Children
	}
	var address []byte
	for open := []xml.Name{root}; len(open) > 0; {
		token, err := decoder.next()
		if err != nil || len(open) > maxDepth {
			s.Damaged = true
			break
		}
		switch token := token.(type) {
		case xml.StartElement:
			if open = append(open, token.Name); f.holdsAddress(open) {
				address = append(address[:0], atomAddress(token)...)
			}
		case xml.CharData:
			if f.holdsAddress(open) {
				address = append(address, token...)
			}
		case xml.EndElement:
			if f.holdsAddress(open) && !s.add(list, string(address)) {
				return true
			}
			open = open[:len(open)-1]
		}
	}
	return true
}

func rootElement(decoder tokens) (xml.Name, bool) {
	for {
		token, err := decoder.next()
		if err != nil {
			return xml.Name{}, false
		}
		if start, ok := token.(xml.StartElement); ok {
			return start.Name, true
		}
	}
}

// atomAddress returns the href of a link to the entry's own page, or "".
func atomAddress(link xml.StartElement) string {
	var href string
	for _, attribute := range link.Attr {
		switch {
		case attribute.Name.Local == "href":
			href = attribute.Value
		case attribute.Name.Local == "rel" && attribute.Value != "alternate":
			return ""
		}
	}
	return href
}
