// Package pages holds the deep checks on pages: their structure, controls, forms and languages.
package pages

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
