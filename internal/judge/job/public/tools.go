package public

import (
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/job/public/doors"
)

var toolChecks = doors.Checks

// AsksForSecret reports whether an input of the job asks the agent for a secret's value.
func AsksForSecret(in *mark.Input) bool { return doors.AsksForSecret(in) }
