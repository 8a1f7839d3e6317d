// Package public measures the job checks that need only a public read.
package public

import "github.com/doorknock/doorknock/internal/judge/job/mark"

// Checks lists the checks of this package.
var Checks []mark.Check

// AsksForSecret reports whether an input of the job asks the agent for a secret's value.
func AsksForSecret(*mark.Input) bool { return false }
