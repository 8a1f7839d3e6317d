// Package checkout holds the deep checks on carts, checkouts, delivery and aftercare.
package checkout

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
