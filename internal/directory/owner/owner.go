// Package owner lets the owner of a domain prove it, and then hide, correct, export or delete its data.
package owner

import (
	"context"
	"errors"
	"net"
	"net/netip"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/judge/score"
)

// attemptsPerMinute bounds one client's claims and proofs together.
const attemptsPerMinute = 20

// Config sets up a Desk.
type Config struct {
	// AllowPrivate lists the private ranges from which a proof may be fetched.
	AllowPrivate []netip.Prefix
	// LookupTXT reads a name's TXT records; nil means the system's resolver.
	LookupTXT func(ctx context.Context, name string) ([]string, error)
}

// A Desk is the directory.Owners on a store.
type Desk struct {
	store     *store.Store
	directory *work.Directory
	config    Config
	limiter   *work.Limiter
}

var _ directory.Owners = (*Desk)(nil)

// New returns a desk for a directory and the store under it.
func New(opened *store.Store, service *work.Directory, config Config) *Desk {
	if config.LookupTXT == nil {
		config.LookupTXT = net.DefaultResolver.LookupTXT
	}
	return &Desk{opened, service, config, work.NewLimiter(attemptsPerMinute)}
}

// Settings returns an owner's choices.
func (d *Desk) Settings(ctx context.Context, key, ownerToken string) (settings directory.OwnerSettings, err error) {
	if key, err = d.admit(ctx, key, ownerToken); err != nil {
		return settings, err
	}
	err = d.store.Read(ctx, func(tx store.Tx) (err error) {
		settings, err = store.SettingsOf(ctx, tx, key)
		return err
	})
	return settings, err
}

// Change replaces an owner's choices, and scores the stored evidence again under them.
func (d *Desk) Change(ctx context.Context, key, ownerToken string, settings directory.OwnerSettings) error {
	key, err := d.admit(ctx, key, ownerToken)
	if err != nil {
		return err
	}
	rules, err := score.Load(d.directory.RulesVersion())
	if err != nil {
		return err
	}
	if settings.Profile != "" {
		if err := rules.CheckProfile(settings.Profile); err != nil {
			return &directory.Error{Code: directory.CodeInvalid, Message: "Nothing was changed: " + err.Error() + "."}
		}
	}
	if err := d.store.Write(ctx, func(tx store.Tx) error { return store.SetSettings(ctx, tx, key, settings) }); err != nil {
		return err
	}
	return unlessMissing(d.directory.Rejudge(ctx, key))
}

// Delete removes a business's results, history, evidence and scans. A hidden one stays hidden.
func (d *Desk) Delete(ctx context.Context, key, ownerToken string) error {
	key, err := d.admit(ctx, key, ownerToken)
	if err != nil {
		return err
	}
	return d.store.Write(ctx, func(tx store.Tx) error {
		// Scans go first, so that one finishing now is either stopped or has its result deleted too.
		if err := work.ForgetScans(ctx, tx, key); err != nil {
			return err
		}
		return store.Forget(ctx, tx, key)
	})
}

// unlessMissing allows for an owner whose business has no result yet.
func unlessMissing(err error) error {
	if errors.Is(err, directory.ErrNotFound) {
		return nil
	}
	return err
}
