// Package controls compares what the accessibility tree says of a control with what a person sees.
package controls

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// NameFaults finds a missing name, or one that contradicts the visible label.
func NameFaults(control evidence.Control) []markup.Fault {
	switch {
	case isFake(control):
		return nil // Its role is the fault; without one it can have no name.
	case strings.TrimSpace(control.Name) == "":
		return fault(control, "an accessible name", fmt.Sprintf("a %s without a name", control.Role))
	case contradicts(control.Name, control.Label):
		return fault(control, "a name that holds the visible label "+markup.Quote(control.Label), "the name "+markup.Quote(control.Name))
	}
	return nil
}

// RoleFaults finds an element that acts as a button and is none.
func RoleFaults(control evidence.Control) []markup.Fault {
	switch {
	case control.States["hidden"] == "true":
		return fault(control, "a control that the accessibility tree shows", fmt.Sprintf("aria-hidden hides a <%s> that Tab still reaches", control.Tag))
	case isFake(control):
		return fault(control, "a <button>, a link or a control's role",
			fmt.Sprintf("a clickable <%s> with no such role, labelled %s", control.Tag, markup.Quote(control.Label)))
	case control.Role == "button" && !control.Focusable && control.States["disabled"] != "true" && (control.Tag == "div" || control.Tag == "span"):
		return fault(control, "a button that the keyboard can reach", fmt.Sprintf("a <%s> with role=button that Tab passes by", control.Tag))
	}
	return nil
}

// StateFaults finds the states that are announced as one thing and are another.
func StateFaults(control evidence.Control) []markup.Fault {
	var faults []markup.Fault
	for _, state := range slices.Sorted(maps.Keys(control.Actual)) {
		if announced, actual := control.States[state], control.Actual[state]; announced != "" && announced != actual {
			faults = append(faults, fault(control, fmt.Sprintf("%s=%s, as on the page", state, actual),
				fmt.Sprintf("%s is announced as %s=%s", markup.Quote(control.Name), state, announced))...)
		}
	}
	return faults
}

func fault(control evidence.Control, expected, observed string) []markup.Fault {
	return []markup.Fault{{Selector: control.Selector, Expected: expected, Observed: observed}}
}

func isFake(control evidence.Control) bool {
	switch strings.ToLower(control.Role) {
	case "", "generic", "none", "presentation", "statictext", "paragraph", "image", "img", "listitem":
		return true
	}
	return false
}

// contradicts is true when a name drops the label's first word, mostly the verb,
// and half of the rest. A name may add to its label, or shorten a long one.
func contradicts(name, label string) bool {
	seen := tellingWords(label)
	// An underscore gives away an icon font's ligature, which is seen as a picture.
	if len(seen) == 0 || strings.Contains(label, "_") {
		return false
	}
	nameKey := words.Key(name)
	if nameKey != "" && strings.Contains(words.Key(label), nameKey) {
		return false
	}
	kept := 0
	for i, word := range seen {
		if strings.Contains(nameKey, word) {
			if kept++; i == 0 {
				return false
			}
		}
	}
	const longLabel = 5
	return kept == 0 || len(seen) < longLabel && 2*kept <= len(seen)
}

// tellingWords leaves out numbers and marks such as "x" or "EN", which a name should spell out.
func tellingWords(label string) []string {
	var telling []string
	for _, word := range words.Split(label) {
		isIdeograph := len(word.Folded) >= 3 && utf8.RuneCountInString(word.Folded) == 1
		if !word.IsNumber() && (isIdeograph || utf8.RuneCountInString(word.Folded) >= 3) {
			telling = append(telling, word.Folded)
		}
	}
	return telling
}
