// Package harness holds the deep checks on the assessment itself.
package harness

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
