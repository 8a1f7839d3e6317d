// Package sandboxed measures the job checks that need tests in a sandbox.
package sandboxed

import "github.com/doorknock/doorknock/internal/judge/job/mark"

// Checks lists the checks of this package.
var Checks []mark.Check
