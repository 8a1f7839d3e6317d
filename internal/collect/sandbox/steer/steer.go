// Package steer carries out a plan's browser steps in the sandbox.
package steer

import (
	"context"
	"errors"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

// Take is the transport of a role that is bound to a browser.
func Take(context.Context, *sandbox.Wire, *plan.BrowserCall, sandbox.Request) evidence.Call {
	return sandbox.Unsent(evidence.Call{Transport: "browser"}, errors.New("no browser can be used"))
}
