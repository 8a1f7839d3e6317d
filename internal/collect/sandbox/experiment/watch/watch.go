// Package watch holds the experiments on assistants that do a job while their traffic is recorded.
package watch

import "github.com/doorknock/doorknock/internal/collect/sandbox"

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments []sandbox.Experiment

// Roles describes the roles and hooks that they add.
var Roles = []sandbox.Role{{Name: "reset", Hook: true, About: "puts the test account back to a fresh state before each watched run", Example: "http: {method: POST, url: /test/reset}"}}

// Name is the experiment that holds the watched runs.
const Name = "watch"
