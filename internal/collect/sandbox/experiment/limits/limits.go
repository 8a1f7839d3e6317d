// Package limits holds the experiments on quotas, errors, time-outs and workers.
package limits

import "github.com/doorknock/doorknock/internal/collect/sandbox"

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments []sandbox.Experiment

// Roles describes the roles and hooks that they add.
var Roles []sandbox.Role
