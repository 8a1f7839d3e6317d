// Package authority holds the deep checks on who may act, and on what.
package authority

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
