// Package public measures the job checks that need only a public read.
package public

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/job/public/doors"
)

// Checks lists the checks of this package.
var Checks = slices.Concat(pageChecks, doors.Checks)
