package language

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
)

// A name is what one control is called.
type name struct {
	element *html.Node
	text    string
	// unseen is true for an ARIA label, which translators miss because the page does not show it.
	unseen bool
}

func (p Page) controlNames() []name {
	var names []name
	for _, element := range p.doc.Shown {
		if !isControl(element) || p.declaresOtherLanguage(element) {
			continue
		}
		switch label := markup.Attr(element, "aria-label"); {
		case label != "":
			names = append(names, name{element: element, text: label, unseen: true})
		case element.Data == "button":
			names = append(names, name{element: element, text: p.doc.Text(element)})
		case markup.Attr(element, "type") == "submit":
			names = append(names, name{element: element, text: markup.Attr(element, "value")})
		case markup.Has(element, "placeholder"):
			names = append(names, name{element: element, text: markup.Attr(element, "placeholder")})
		}
	}
	return names
}

// UntranslatedNames counts a page's control names and finds those left in English,
// or left as they are in the original, which may be nil.
func (p Page) UntranslatedNames(original *Page) (inspected int, faults []markup.Fault) {
	names, base := p.controlNames(), Base(p.Declared)
	if base == "" || p.writing.contradiction(base) != "" {
		return len(names), nil
	}
	inOriginal := map[string]bool{}
	if original != nil && Base(original.Declared) != base {
		for _, name := range original.controlNames() {
			inOriginal[name.text] = name.unseen && isPhrase(name.text)
		}
	}
	for _, name := range names {
		// An underscore gives away an icon font's ligature.
		isEnglish := base != "en" && telltale.EnglishControl.Opens(name.text) && !strings.Contains(name.text, "_")
		if isEnglish || name.unseen && inOriginal[name.text] && !strings.Contains(p.doc.Text(name.element), name.text) {
			faults = append(faults, p.doc.Fault(name.element, "a control name in the page's language, "+p.Declared, "the untranslated name "+markup.Quote(name.text)))
		}
	}
	return len(names), faults
}

func isControl(element *html.Node) bool {
	return slices.Contains([]string{"a", "button", "input", "select", "textarea", "summary"}, element.Data) || markup.Role(element) == "button"
}

func (p Page) declaresOtherLanguage(element *html.Node) bool {
	for node := element; node != nil; node = node.Parent {
		if own := markup.Attr(node, "lang"); own != "" {
			return Base(own) != Base(p.Declared)
		}
	}
	return false
}

// isPhrase tells words from a proper name such as "Apple Pay", which stays the same in every language.
func isPhrase(text string) bool {
	parts := strings.Fields(text)
	return len(parts) > 1 && slices.ContainsFunc(parts[1:], func(part string) bool { return unicode.IsLower([]rune(part)[0]) })
}
