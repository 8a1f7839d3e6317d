// Package contracts holds the deep checks on machine contracts and access policy.
package contracts

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check

// Documentation finds what the site publishes about checks that a public read cannot settle.
var Documentation []check.Check
