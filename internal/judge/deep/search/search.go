// Package search holds the deep checks on search, paging and empty results.
package search

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
