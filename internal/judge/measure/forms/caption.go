package forms

import (
	"cmp"
	"crypto/sha256"
	"strings"
	"sync"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
)

// A caption is a label and what it says. Thousands of fields may share one, so it is read once.
type caption struct {
	text   string
	digest [sha256.Size]byte

	asksToBeLeftEmpty bool
	// marksRequired is true for an asterisk or a bracketed "required", and marksOptional for a bracketed "optional".
	marksRequired, marksOptional bool
	mentionsOptional             func() bool
	// isShort is true for a few words, which name a value and do not explain it.
	isShort bool
}

func readCaption(text string, namesTrap bool) *caption {
	return &caption{
		text: text, digest: sha256.Sum256([]byte(text)),
		// A trap's label is not "Leave blank if you have none".
		asksToBeLeftEmpty: namesTrap && (!strings.Contains(text, " if ") || strings.Contains(text, "human")),
		marksRequired:     strings.HasPrefix(text, "*") || strings.HasSuffix(strings.TrimRight(text, ": "), "*") || telltale.Required.Is(bracketed(text)),
		marksOptional:     telltale.Optional.Is(bracketed(text)),
		mentionsOptional:  sync.OnceValue(func() bool { return telltale.Optional.In(text) }),
		isShort:           isShort(text),
	}
}

func isShort(text string) bool {
	const mostWords = 4
	count := 0
	for range strings.FieldsSeq(text) {
		if count++; count > mostWords {
			return false
		}
	}
	return true
}

func bracketed(label string) string {
	_, inside, _ := strings.Cut(label, "(")
	inside, _, _ = strings.Cut(inside, ")")
	return inside
}

// captions finds the labels of one page's fields.
type captions struct {
	doc *markup.Document
	// tied goes by the id as written: a form repeated for two widths repeats its ids.
	tied map[string]*html.Node
	read map[source]*caption
	// harmless is the last label that was searched and names no trap.
	harmless *html.Node
}

// A source is where a caption stands: in a label element, or in what some attributes say or name.
type source struct {
	label            *html.Node
	labelledBy, said string
}

func newCaptions(doc *markup.Document) *captions {
	c := &captions{doc: doc, tied: map[string]*html.Node{}, read: map[source]*caption{}}
	for _, element := range doc.All {
		if id := markup.Attr(element, "for"); element.Data == "label" && id != "" && c.tied[id] == nil && doc.Text(element) != "" {
			c.tied[id] = element
		}
	}
	return c
}

func (c *captions) of(field *html.Node) *caption {
	from, text := c.find(field)
	if c.read[from] == nil {
		c.read[from] = readCaption(text, c.namesTrap(from.label, text))
	}
	return c.read[from]
}

// namesTrap spares itself a label inside a harmless one, as each is when labels are never closed.
func (c *captions) namesTrap(label *html.Node, text string) bool {
	if label != nil && c.doc.Includes(c.harmless, label) {
		return false
	}
	found := telltale.Honeypot.In(text)
	if !found && label != nil {
		c.harmless = label
	}
	return found
}

func (c *captions) find(field *html.Node) (source, string) {
	if label := cmp.Or(c.tied[markup.Attr(field, "id")], markup.Closest(field, "label")); label != nil && c.doc.Text(label) != "" {
		return source{label: label}, c.doc.Text(label)
	}
	if text := c.doc.LabelledBy(field); text != "" {
		return source{labelledBy: markup.Attr(field, "aria-labelledby")}, text
	}
	text := c.doc.GivenName(field)
	return source{said: text}, text
}
