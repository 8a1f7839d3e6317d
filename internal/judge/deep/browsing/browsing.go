// Package browsing holds the deep checks on tasks done in a browser.
package browsing

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
