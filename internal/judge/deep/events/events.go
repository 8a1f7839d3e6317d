// Package events holds the deep checks on webhooks and their recovery.
package events

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
