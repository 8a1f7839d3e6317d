// Package records holds the deep checks on the records that an owner exports.
package records

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
