// Package handover holds the experiments on handing one job to an agent: approval, the record and command-line tools.
package handover

import "github.com/doorknock/doorknock/internal/collect/sandbox"

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments []sandbox.Experiment

// Roles describes the roles and hooks that they add.
var Roles []sandbox.Role
