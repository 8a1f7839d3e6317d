// Package ucp binds the sandbox roles for a merchant on the Universal Commerce Protocol.
package ucp

import (
	"context"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

// Bind is the driver's sandbox.Binder.
func Bind(context.Context, *sandbox.Wire) (sandbox.Bound, *evidence.Obstacle) {
	return sandbox.Bound{}, &evidence.Obstacle{Cause: "The protocol cannot be driven.", Broken: true}
}
