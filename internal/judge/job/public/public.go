// Package public measures the job checks that need only a public read.
package public

import "slices"

// Checks lists the checks of this package.
var Checks = slices.Concat(pageChecks, toolChecks)
