package catalog

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
	Text       string     `xml:",chardata"`
}

// parseXML reads a document into the tree that JSON gives, so that one reader serves both. It gives nil for anything else.
func parseXML(content []byte) *doctree.Node {
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader, decoder.Entity = charset.NewReaderLabel, xml.HTMLEntity
	var root element
	if decoder.Decode(&root) != nil {
		return nil
	}
	encoded, err := json.Marshal(root.value())
	if err != nil {
		return nil
	}
	tree, _ := doctree.ParseJSON(encoded)
	return tree
}

// value drops namespaces, and makes a list of elements that share a name.
func (e element) value() any {
	text := strings.TrimSpace(e.Text)
	if len(e.Children)+len(e.Attributes) == 0 {
		return text
	}
	groups := map[string][]any{}
	for _, child := range e.Children {
		groups[child.XMLName.Local] = append(groups[child.XMLName.Local], child.value())
	}
	members := map[string]any{}
	for _, attribute := range e.Attributes {
		members[attribute.Name.Local] = attribute.Value
	}
	if text != "" {
		members["text"] = text
	}
	for name, group := range groups {
		if members[name] = group; len(group) == 1 {
			members[name] = group[0]
		}
	}
	return members
}
