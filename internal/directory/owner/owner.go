// Package owner lets the owner of a domain prove it, and then hide, correct, export or delete its data.
package owner

import (
	"net/netip"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/work"
)

// Config sets up a Desk.
type Config struct{ AllowPrivate []netip.Prefix }

// A Desk is the directory.Owners on a store.
type Desk struct{ directory.Owners }

// New returns a desk.
func New(*store.Store, *work.Directory, Config) *Desk { return &Desk{} }
