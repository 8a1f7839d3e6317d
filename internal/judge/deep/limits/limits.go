// Package limits holds the deep checks on quotas, errors, time-outs and workers.
package limits

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks []check.Check
