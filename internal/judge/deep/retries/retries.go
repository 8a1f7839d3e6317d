// Package retries holds the deep checks on what a repeated, colliding or lost request does.
package retries

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
