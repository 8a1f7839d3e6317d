// Package products holds the deep checks on what a business sells: its catalogue, prices and facts.
package products

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
