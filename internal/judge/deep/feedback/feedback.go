// Package feedback holds the deep checks on feedback and untrusted input.
package feedback

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
