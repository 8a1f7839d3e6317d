package check

import (
	"fmt"
	"strings"
)

// MostNamed is how many of a list are named in a sentence.
const MostNamed = 3

// Some names the first few of a list.
func Some(names []string) string { return SomeOf(names, len(names)) }

// SomeOf is Some for a list of which only the start was kept.
func SomeOf(first []string, total int) string {
	if total <= MostNamed {
		return strings.Join(first, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(first[:MostNamed], ", "), total-MostNamed)
}
