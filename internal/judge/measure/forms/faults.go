package forms

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
)

// Faults finds what a field leaves unsaid, or says only to the eye.
func (f Field) Faults(doc *markup.Document) []markup.Fault {
	var faults []markup.Fault
	add := func(expected, observed string) {
		if observed != "" {
			faults = append(faults, doc.Fault(f.Element, expected, f.called()+" "+observed))
		}
	}
	add(f.labelProblem())
	add(f.formatProblem())
	add(f.requiredProblem())
	add(f.instructionProblem(doc))
	return faults
}

func (f Field) labelProblem() (expected, observed string) {
	switch {
	case f.Label != "":
		return "", ""
	case markup.Attr(f.Element, "placeholder") != "":
		return "a <label> tied to the field", "has only a placeholder"
	}
	return "a <label> tied to the field", "has no label tied to it"
}

func (f Field) formatProblem() (expected, observed string) {
	about, short := f.Label, f.caption.isShort
	if about == "" {
		about, short = f.Name, isShort(f.Name)
	}
	if f.statesFormat() || !short || telltale.Alternative.In(about) {
		return "", ""
	}
	email, telephone := telltale.Email.In(about), telltale.Telephone.In(about)
	switch {
	case email && !telephone:
		return "type=email or autocomplete=email", "takes an email address as plain text"
	case telephone && !email:
		return "type=tel or autocomplete=tel", "takes a telephone number as plain text"
	case telltale.Date.In(about) && !showsDateFormat(about+markup.Attr(f.Element, "placeholder")) && !markup.Has(f.Element, "aria-describedby"):
		return "type=date, a pattern or a stated format", "takes a date as plain text"
	}
	return "", ""
}

func (f Field) statesFormat() bool {
	autocomplete := strings.ToLower(markup.Attr(f.Element, "autocomplete"))
	return f.Type != "text" || markup.Has(f.Element, "pattern") || markup.Has(f.Element, "inputmode") ||
		!slices.Contains([]string{"", "on", "off"}, autocomplete)
}

// showsDateFormat knows an example date, and the month of "dd/mm/yyyy" or "TT.MM.JJJJ".
func showsDateFormat(text string) bool {
	return strings.ContainsAny(text, "0123456789") || strings.Contains(strings.ToLower(text), "mm")
}

func (f Field) requiredProblem() (expected, observed string) {
	placeholder := " " + markup.Attr(f.Element, "placeholder")
	marked := f.caption.marksRequired || strings.HasSuffix(placeholder, " *")
	switch {
	// An asterisk on one of several choices points to a footnote.
	case marked && !f.caption.mentionsOptional() && !f.Required && f.Type != "radio" && f.Type != "checkbox":
		return "required or aria-required, as its label shows", "is marked as required only to the eye"
	case f.Required && f.caption.marksOptional:
		return "no required attribute, as its label says", "is called optional and is required"
	}
	return "", ""
}

func (f Field) instructionProblem(doc *markup.Document) (expected, observed string) {
	const tied = "instructions tied to the field by aria-describedby"
	if len(doc.Referenced(f.Element, "aria-describedby")) > 0 || markup.Has(f.Element, "aria-description") {
		return "", ""
	}
	// The place for an error is often made only when there is one.
	if ids := markup.Attr(f.Element, "aria-describedby"); telltale.Hint.In(ids) && !telltale.Feedback.In(ids) {
		return tied, "is described by " + markup.Quote(ids) + ", which is not on the page"
	}
	next := f.Element.NextSibling
	for next != nil && next.Type != html.ElementNode {
		next = next.NextSibling
	}
	// What follows a message box, the last field of most forms, is about the whole form.
	if next == nil || f.Type == "textarea" && next.Parent == f.Form || markup.Closest(next, "label") != nil || markup.Has(next, "hidden") {
		return "", ""
	}
	names := markup.Attr(next, "class") + " " + markup.Attr(next, "id")
	if (next.Data == "small" || telltale.Hint.In(names)) && !telltale.Feedback.In(names) {
		if text := doc.Text(next); text != "" && !strings.Contains(f.Label, text) {
			return tied, "is not tied to its hint " + markup.Quote(text)
		}
	}
	return "", ""
}
