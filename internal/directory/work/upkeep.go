package work

import (
	"context"
	"errors"
	"time"

	"github.com/riverqueue/river"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
)

// A sweep over all businesses is a chain of jobs, each of which takes one batch.
const (
	rescoreBatch = 50
	recheckBatch = 500
)

type upkeepArgs struct{}

func (upkeepArgs) Kind() string { return "upkeep" }

type rescoreArgs struct {
	After string `json:"after"`
}

func (rescoreArgs) Kind() string { return "rescore" }

type recheckArgs struct {
	After string `json:"after"`
}

func (recheckArgs) Kind() string { return "recheck" }

// workUpkeep starts the sweeps, and deletes what has been kept long enough.
func (d *Directory) workUpkeep(ctx context.Context, _ *river.Job[upkeepArgs]) error {
	now := time.Now()
	kept := now.Add(-d.config.Retention)
	return errors.Join(
		d.Write(ctx, func(tx store.Tx) error {
			return errors.Join(d.queue.insert(ctx, tx, rescoreArgs{}, upkeepPriority), d.queue.insert(ctx, tx, recheckArgs{}, bulkPriority))
		}),
		d.exec(ctx, `UPDATE scans SET status = 'failed', error = 'The scan was broken off each time it was tried.', updated_at = $1
			WHERE status = 'running' AND updated_at < $2`, now.UnixMilli(), now.Add(-6*time.Hour).UnixMilli()),
		d.exec(ctx, "DELETE FROM scans WHERE status IN ('done', 'failed') AND updated_at < $1", kept.UnixMilli()),
		d.Write(ctx, func(tx store.Tx) error {
			_, err := store.PruneEvidence(ctx, tx, kept)
			return err
		}),
		d.Write(ctx, func(tx store.Tx) error { return store.PruneTallies(ctx, tx) }),
	)
}

// workRescore works out again, from stored evidence, the scores that other rules gave.
func (d *Directory) workRescore(ctx context.Context, job *river.Job[rescoreArgs]) error {
	var keys []string
	version := d.RulesVersion()
	err := d.Read(ctx, func(tx store.Tx) (err error) {
		keys, err = store.UnderOtherRules(ctx, tx, version, job.Args.After, rescoreBatch)
		return err
	})
	if err != nil || len(keys) == 0 {
		return err
	}
	for _, key := range keys {
		// One damaged bundle must not hold up the rest; the next sweep tries it again.
		if err := d.Rejudge(ctx, key); err != nil {
			d.config.Logger.WarnContext(ctx, "cannot score again", "domain", key, "error", err)
		}
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return d.Write(ctx, func(tx store.Tx) error {
		return d.queue.insert(ctx, tx, rescoreArgs{After: keys[len(keys)-1]}, upkeepPriority)
	})
}

// Rejudge scores a business again from its stored evidence, under the rules in force and its owner's settings.
func (d *Directory) Rejudge(ctx context.Context, key string) error {
	var saved []byte
	var settings directory.OwnerSettings
	err := d.Read(ctx, func(tx store.Tx) (err error) {
		if saved, err = store.Evidence(ctx, tx, key); err == nil {
			settings, err = store.SettingsOf(ctx, tx, key)
		}
		return err
	})
	if err != nil {
		return err
	}
	collected, err := bundle.Read(saved)
	if err != nil {
		return err
	}
	result, err := audit.Rejudge(collected, audit.Options{Profile: settings.Profile, RulesVersion: d.RulesVersion()})
	if err != nil {
		return err
	}
	return d.Write(ctx, func(tx store.Tx) error {
		// An earlier scan's result would now differ from the business's own.
		if _, err := tx.Exec(ctx, "UPDATE scans SET reusable = FALSE WHERE business = $1 AND reusable", key); err != nil {
			return err
		}
		return store.Restate(ctx, tx, key, result)
	})
}

// workRecheck queues the businesses whose result has grown old.
func (d *Directory) workRecheck(ctx context.Context, job *river.Job[recheckArgs]) error {
	var keys []string
	var wishes []wish
	err := d.Read(ctx, func(tx store.Tx) (err error) {
		keys, err = store.Stale(ctx, tx, time.Now().Add(-d.config.Recheck), job.Args.After, recheckBatch)
		for _, key := range keys {
			result, err := store.ResultOf(ctx, tx, key)
			if err != nil {
				return err
			}
			if wanted, err := parseWish(result.Target); err == nil {
				wishes = append(wishes, wanted)
			}
		}
		return err
	})
	if err != nil || len(keys) == 0 {
		return err
	}
	if _, err := d.enqueueAll(ctx, wishes); err != nil {
		return err
	}
	return d.Write(ctx, func(tx store.Tx) error {
		return d.queue.insert(ctx, tx, recheckArgs{After: keys[len(keys)-1]}, bulkPriority)
	})
}
