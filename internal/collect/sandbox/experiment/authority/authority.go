// Package authority holds the experiments on who may act, and on what.
package authority

import "github.com/doorknock/doorknock/internal/collect/sandbox"

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments []sandbox.Experiment

// Roles describes the roles and hooks that they add.
var Roles []sandbox.Role
