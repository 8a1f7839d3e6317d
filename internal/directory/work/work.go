// Package work runs the directory: it accepts scans, has River's workers carry
// them out, and keeps the stored results fresh.
package work

import (
	"cmp"
	"context"
	"log/slog"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/judge/score"
)

// The defaults of a Config.
const (
	DefaultRecheck   = 7 * 24 * time.Hour
	DefaultReuse     = 10 * time.Minute
	DefaultRetention = 30 * 24 * time.Hour
	DefaultMaxQueued = 10_000
	DefaultPerMinute = 60
)

// Config sets up a Directory. A zero value means its default.
type Config struct {
	// Workers is how many scans this process runs at once; with none it only queues them.
	Workers      int
	AllowPrivate []netip.Prefix
	// RulesVersion puts a version of the score's rules in force for every process; zero keeps the stored one.
	RulesVersion int
	// Recheck is the age at which a business is checked again.
	Recheck time.Duration
	// Reuse is the age up to which a result answers a new request.
	Reuse time.Duration
	// Retention is how long finished scans and superseded evidence are kept.
	Retention time.Duration
	// MaxQueued bounds the submitted scans that may wait. Imports and rechecks wait apart.
	MaxQueued int
	// PerMinute bounds one client's submissions.
	PerMinute int
	Logger    *slog.Logger
	// OnScan is told of each finished scan: "done", "incomplete" or "failed".
	OnScan func(outcome string, took time.Duration)
}

// A Directory is the directory.Service on a store. The reads that need no queue are the store's own.
type Directory struct {
	*store.Store
	config  Config
	queue   queue
	limiter *Limiter
	// rulesVersion is the last one read, for when the database does not answer.
	rulesVersion atomic.Int64
}

var _ directory.Service = (*Directory)(nil)

// New returns a directory on an open store. It does no work until Start.
func New(ctx context.Context, opened *store.Store, config Config) (*Directory, error) {
	config.Recheck, config.Reuse = cmp.Or(config.Recheck, DefaultRecheck), cmp.Or(config.Reuse, DefaultReuse)
	config.Retention, config.MaxQueued = cmp.Or(config.Retention, DefaultRetention), cmp.Or(config.MaxQueued, DefaultMaxQueued)
	config.Logger = cmp.Or(config.Logger, slog.New(slog.DiscardHandler))
	d := &Directory{Store: opened, config: config, limiter: NewLimiter(cmp.Or(config.PerMinute, DefaultPerMinute))}
	d.rulesVersion.Store(score.DefaultVersion)

	var err error
	if d.queue, err = newQueue(d); err != nil {
		return nil, err
	}
	if config.RulesVersion != 0 {
		err = d.putInForce(ctx, config.RulesVersion)
	}
	return d, err
}

// putInForce changes the rules, and has every stored score worked out again if they are new.
func (d *Directory) putInForce(ctx context.Context, version int) error {
	if _, err := score.Load(version); err != nil {
		return err
	}
	return d.Write(ctx, func(tx store.Tx) error {
		changed, err := tx.Exec(ctx, "UPDATE rules_in_force SET version = $1 WHERE version <> $1", version)
		if err != nil || changed == 0 {
			return err
		}
		return d.queue.insert(ctx, tx, rescoreArgs{}, upkeepPriority)
	})
}

// RulesVersion is the version of the score's rules that is in force.
func (d *Directory) RulesVersion() int {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	var version int64
	if d.Read(ctx, func(tx store.Tx) error { return tx.QueryRow(ctx, "SELECT version FROM rules_in_force").Scan(&version) }) == nil {
		d.rulesVersion.Store(version)
	}
	return int(d.rulesVersion.Load())
}

// Start has the workers take jobs, until Stop.
func (d *Directory) Start(ctx context.Context) error {
	if d.config.Workers == 0 {
		return nil
	}
	return d.queue.Start(context.WithoutCancel(ctx))
}

// Stop lets the running scans finish. When ctx ends first they are broken off, and go back into the queue.
func (d *Directory) Stop(ctx context.Context) error {
	if d.config.Workers == 0 || d.queue.Stop(ctx) == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	return d.queue.StopAndCancel(ctx)
}
