package doors

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// An input is an argument, a parameter or a field of a body.
type input struct {
	name, description string
	// place is that of a parameter, such as "query"; it is empty for a field.
	place    string
	required bool
	schema   schema.Located
}

// An inputList is the parameters of an operation, or the fields of a body.
// Many operations may share a body, so each question is answered once.
type inputList struct {
	all     []input
	answers struct {
		undescribed, open *[]string
		saysRequired      *bool
		listControls      *listControls
	}
}

func once[T any](answer **T, find func() T) T {
	if *answer == nil {
		*answer = new(find())
	}
	return **answer
}

// undescribed returns the distinct first words in the names of the required inputs that have no description.
func (l *inputList) undescribed() []string {
	return once(&l.answers.undescribed, func() (first []string) {
		for _, i := range l.all {
			if !i.required || i.description != "" || i.place == "path" {
				continue
			}
			if parts := nameWords(i.name); len(parts) > 0 {
				first = append(first, parts[0])
			}
		}
		slices.Sort(first)
		return slices.Compact(first)
	})
}

// saysRequired reports whether a field's description opens by calling it required.
func (l *inputList) saysRequired() bool {
	return once(&l.answers.saysRequired, func() bool {
		return slices.ContainsFunc(l.all, func(i input) bool { return i.place == "" && strings.HasPrefix(words.Key(i.description), "required") })
	})
}

// open names the inputs that hide their choices.
func (l *inputList) open(document schema.Document) []string {
	return once(&l.answers.open, func() (names []string) {
		for _, i := range l.all {
			if hidesChoices(document, i) {
				names = append(names, i.name)
			}
		}
		return names
	})
}

// hidesChoices reports whether an input takes one of a few words, and its schema allows any.
func hidesChoices(document schema.Document, i input) bool {
	shape := document.Shape(i.schema)
	if len(shape.Values) > 0 || !slices.Contains(shape.Types, "string") || document.Resolve(i.schema).FirstText("pattern", "format") != "" {
		return false
	}
	return wordLists().In(i.description)["choices"] || len(nameWords(i.name)) == 1 && nameIn(i.name, "choice-name")
}

// listControls are the ways in which inputs narrow a list.
type listControls struct{ filtered, sized, paged bool }

func (l *inputList) listControls() listControls {
	return once(&l.answers.listControls, func() (found listControls) {
		for _, i := range l.all {
			switch {
			case i.place == "header" || i.place == "path" || nameIn(i.name, "presentation"):
			case nameIn(i.name, "page-size"):
				found.sized = true
			case nameIn(i.name, "paging"):
				found.paged = true
			default:
				found.filtered = true
			}
		}
		return found
	})
}
