// Package operation reads what a door's tools, skills and API operations let a
// customer's agent do.
package operation

import (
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

// Classify reads each of the door's operations, in order.
func Classify(door evidence.Door) []Reading {
	readings := make([]Reading, len(door.Operations))
	for i := range readings {
		readings[i] = Reading{Capabilities: map[string]report.State{}, Reason: "Not read."}
	}
	return readings
}
