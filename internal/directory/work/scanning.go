package work

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/riverqueue/river"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const progressEvery = 500 * time.Millisecond

type scanArgs struct {
	ID string `json:"id"`
}

func (scanArgs) Kind() string { return "scan" }

// A task is a scan that this worker holds the domain's lease for.
type task struct {
	id, key, input, holder string
	urgent                 bool
}

var errLeased = errors.New("another worker is scanning the domain")

// workScan may run more than once for a scan, since a process can die at any
// point. Only the run that finds it unfinished stores anything.
func (d *Directory) workScan(ctx context.Context, job *river.Job[scanArgs]) error {
	taken, err := d.take(ctx, job.Args.ID)
	switch {
	case errors.Is(err, errLeased):
		return river.JobSnooze(time.Second)
	case store.IsNoRows(err):
		return nil
	case err != nil:
		return err
	}
	defer d.release(ctx, taken)

	started := time.Now()
	result, collected, err := d.scan(ctx, taken)
	if err != nil {
		return err
	}
	outcome := map[bool]string{true: "done", false: "incomplete"}[result.Complete]
	if result.Score == nil {
		outcome = "failed"
	}
	if err := d.finish(ctx, taken, result, collected); err != nil {
		return err
	}
	d.config.Logger.InfoContext(ctx, "scan finished", "id", taken.id, "domain", taken.key, "outcome", outcome, "ms", time.Since(started).Milliseconds())
	if d.config.OnScan != nil {
		d.config.OnScan(outcome, time.Since(started))
	}
	return nil
}

// take marks an unfinished scan as running and leases its domain. The lease
// outlasts the job's time limit, so it ends early only with its holder.
func (d *Directory) take(ctx context.Context, id string) (task, error) {
	taken, now := task{id: id, holder: rand.Text()}, time.Now()
	err := d.Write(ctx, func(tx store.Tx) error {
		err := tx.QueryRow(ctx, `UPDATE scans SET status = 'running', updated_at = $2 WHERE id = $1 AND status IN ('queued', 'running')
			RETURNING key, input, urgent`, id, now.UnixMilli()).Scan(&taken.key, &taken.input, &taken.urgent)
		if err != nil {
			return err
		}
		leased, err := tx.Exec(ctx, `INSERT INTO leases (key, holder, expires_at) VALUES ($1, $2, $3)
			ON CONFLICT (key) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at WHERE leases.expires_at < $4`,
			taken.key, taken.holder, now.Add(lostAfter).UnixMilli(), now.UnixMilli())
		if err == nil && leased == 0 {
			return errLeased
		}
		return err
	})
	return taken, err
}

func (d *Directory) release(ctx context.Context, taken task) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	// A lease that cannot be given back runs out.
	_ = d.exec(ctx, "DELETE FROM leases WHERE key = $1 AND holder = $2", taken.key, taken.holder)
}

func (d *Directory) exec(ctx context.Context, query string, args ...any) error {
	return d.Write(ctx, func(tx store.Tx) error {
		_, err := tx.Exec(ctx, query, args...)
		return err
	})
}

// scan reads the site, and stores its progress for whoever is waiting.
func (d *Directory) scan(ctx context.Context, taken task) (*report.Scan, *evidence.Bundle, error) {
	var requests atomic.Int64
	var reporting sync.WaitGroup
	finished := make(chan struct{})
	defer reporting.Wait()
	defer close(finished)
	reporting.Go(func() {
		for taken.urgent {
			select {
			case <-finished:
				return
			case <-time.After(progressEvery):
				_ = d.exec(ctx, "UPDATE scans SET requests = $2 WHERE id = $1", taken.id, requests.Load())
			}
		}
	})
	return audit.Scan(ctx, taken.input, audit.Options{
		AllowPrivate: d.config.AllowPrivate, RulesVersion: d.RulesVersion(),
		Progress: func(audit.Progress) { requests.Add(1) },
	})
}

// finish stores a scan's outcome, and with it the business's new result if the scan may stand for it.
func (d *Directory) finish(ctx context.Context, taken task, result *report.Scan, collected *evidence.Bundle) error {
	key, wholeDomain := directory.SpeaksFor(result)
	status, cause := directory.Failed, ""
	var saved bytes.Buffer
	if result.Score == nil {
		cause, wholeDomain = strings.ToValidUTF8(strings.ReplaceAll(wording.Cause(result), "\x00", ""), ""), false
	} else {
		status = directory.Done
		var err error
		if result, err = d.asItsOwnerSays(ctx, key, result, collected); err != nil {
			return err
		}
	}
	encoded, err := json.Marshal(result)
	if err == nil && wholeDomain {
		err = bundle.Write(&saved, collected)
	}
	if err != nil {
		return err
	}
	return d.Write(ctx, func(tx store.Tx) error {
		changed, err := tx.Exec(ctx, `UPDATE scans SET status = $2, business = $3, error = $4, report = $5, reusable = $6, requests = $7, updated_at = $8
			WHERE id = $1 AND status IN ('queued', 'running')`, taken.id, status, key, cause, encoded, result.Complete, len(collected.Exchanges), time.Now().UnixMilli())
		if err != nil || changed == 0 || !wholeDomain {
			return err
		}
		stands, err := store.Record(ctx, tx, key, result, saved.Bytes())
		if err == nil && stands {
			_, err = tx.Exec(ctx, "UPDATE scans SET stands = TRUE WHERE id = $1", taken.id)
		}
		return err
	})
}

// asItsOwnerSays judges again if the owner has corrected the kind of business.
// The evidence stays free of the correction, so that it can be taken back.
func (d *Directory) asItsOwnerSays(ctx context.Context, key string, result *report.Scan, collected *evidence.Bundle) (*report.Scan, error) {
	var settings directory.OwnerSettings
	err := d.Read(ctx, func(tx store.Tx) (err error) {
		settings, err = store.SettingsOf(ctx, tx, key)
		return err
	})
	if err != nil || settings.Profile == "" {
		return result, err
	}
	return audit.Rejudge(collected, audit.Options{Profile: settings.Profile})
}
