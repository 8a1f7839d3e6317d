// Package operation reads what a door's tools, skills and API operations let a
// customer's agent do.
//
// Each operation is cut into words, the words are looked up in the vocabulary
// of their language, and its name, path, title and description each give a
// frame: a verb and its object. The table in rules.yaml turns a frame into
// capabilities, and takes them away again where the context shows that the
// operation is not for a customer.
package operation

import (
	"context"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

// A Reading is what one operation gives, and why.
type Reading struct {
	// Capabilities is never nil.
	Capabilities map[string]report.State
	// Reason says in plain words how the operation was read.
	Reason string
	// Hint says, for a near miss, what wording would make it count.
	Hint string
}

// Preload reads the rules and vocabularies now, for as long as the caller has time to spare.
func Preload(spare context.Context) {
	table()
	for _, load := range slices.Concat([]func() *language{english}, otherLanguages()) {
		if spare.Err() == nil {
			load()
		}
	}
}

// Classify reads each of the door's operations, in order.
func Classify(door evidence.Door) []Reading {
	readings := make([]Reading, len(door.Operations))
	if len(readings) == 0 {
		return readings
	}
	prefix := sharedPrefix(door.Operations)
	subjects := make([]subject, len(door.Operations))
	for i, w := range wordingsOf(door.Operations) {
		subjects[i] = newSubject(door.Operations[i], w, prefix)
	}
	surroundings := doorFacts(door, subjects)
	for i := range subjects {
		subjects[i].door = surroundings
		readings[i] = subjects[i].reading()
	}
	return readings
}
