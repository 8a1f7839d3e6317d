package work

import (
	"context"
	"crypto/rand"
	"errors"
	"iter"
	"net/url"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
)

const (
	longestAddress = 2000
	importBatch    = 500
)

// A wish is an address that someone wants scanned.
type wish struct {
	address *url.URL
	// input has no scheme if none was given, so that a scan may try both.
	input string
}

func refuse(message string) error {
	return &directory.Error{Code: directory.CodeURLRefused, Message: message}
}

func parseWish(text string) (wish, error) {
	address, err := audit.Target(text)
	if err != nil {
		return wish{}, refuse(err.Error())
	}
	if len(address.String()) > longestAddress || strings.ToValidUTF8(address.String(), "") != address.String() {
		return wish{}, refuse("The address is too long, or is not valid text.")
	}
	w := wish{address: address, input: address.String()}
	if !strings.Contains(text, "://") {
		w.input = strings.TrimPrefix(w.input, address.Scheme+"://")
	}
	return w, nil
}

func (w wish) key() string     { return directory.Key(w.address) }
func (w wish) subject() string { return w.key() + w.address.RequestURI() }

// Submit queues a scan for a client, or returns a recent or running one of the same address.
func (d *Directory) Submit(ctx context.Context, address, client string) (directory.Scan, error) {
	if err := d.limiter.Allow(client); err != nil {
		return directory.Scan{}, err
	}
	wanted, err := parseWish(address)
	if err != nil {
		return directory.Scan{}, err
	}
	// This only answers early. The policy that counts is applied when a worker dials.
	if (guard.Policy{Ranges: d.config.AllowPrivate}).Check(ctx, wanted.address) != nil {
		return directory.Scan{}, refuse("That is a private address, which this service reads only if its operator lists the range with --allow-private.")
	}
	var id string
	err = d.Write(ctx, func(tx store.Tx) (err error) {
		if err := store.Lock(ctx, tx, "subject "+wanted.subject()); err != nil {
			return err
		}
		id, _, err = d.enqueue(ctx, tx, wanted, true, d.config.Reuse)
		return err
	})
	if err != nil {
		return directory.Scan{}, err
	}
	return d.Scan(ctx, id)
}

// enqueue stores a scan with its job, unless one of the same address is under way
// or is no older than reuse. Only a complete result is reused for someone who is waiting.
func (d *Directory) enqueue(ctx context.Context, tx store.Tx, wanted wish, urgent bool, reuse time.Duration) (id string, added bool, err error) {
	settings, err := store.SettingsOf(ctx, tx, wanted.key())
	if err != nil {
		return "", false, err
	}
	if settings.Hidden {
		return "", false, refuse("The owner of that domain has asked that it not be checked here.")
	}
	now := time.Now()
	err = tx.QueryRow(ctx, `SELECT id FROM scans WHERE subject = $1 AND (status IN ('queued', 'running') OR (updated_at > $2 AND (reusable OR $3)))
		ORDER BY created_at DESC LIMIT 1`, wanted.subject(), now.Add(-reuse).UnixMilli(), !urgent).Scan(&id)
	switch {
	case err == nil && urgent:
		return id, false, d.hurry(ctx, tx, id)
	case !store.IsNoRows(err):
		return id, false, err
	}

	priority := bulkPriority
	if urgent {
		if priority = urgentPriority; d.isFull(ctx, tx) {
			return "", false, &directory.Error{Code: directory.CodeQueueFull, RetryAfter: time.Minute, Message: "Too many scans are waiting. Try again in a minute."}
		}
	}
	id = strings.ToLower(rand.Text())
	if _, err := tx.Exec(ctx, `INSERT INTO scans (id, key, business, subject, url, input, urgent, status, created_at, updated_at)
		VALUES ($1, $2, $2, $3, $4, $5, $6, 'queued', $7, $7)`, id, wanted.key(), wanted.subject(), wanted.address.String(), wanted.input, urgent, now.UnixMilli()); err != nil {
		return "", false, err
	}
	return id, true, d.queue.insert(ctx, tx, scanArgs{ID: id}, priority)
}

func (d *Directory) isFull(ctx context.Context, tx store.Tx) bool {
	var waiting int
	err := tx.QueryRow(ctx, "SELECT COUNT(*) FROM scans WHERE status = 'queued' AND urgent").Scan(&waiting)
	return err == nil && waiting >= d.config.MaxQueued
}

// hurry gives a scan that waits behind an import a second job at the front. Whichever runs later finds it done.
func (d *Directory) hurry(ctx context.Context, tx store.Tx, id string) error {
	changed, err := tx.Exec(ctx, "UPDATE scans SET urgent = TRUE WHERE id = $1 AND status = 'queued' AND NOT urgent", id)
	if err != nil || changed == 0 {
		return err
	}
	return d.queue.insert(ctx, tx, scanArgs{ID: id}, urgentPriority)
}

// Import queues many addresses behind the submitted scans. It skips those that
// are malformed, hidden, waiting already or checked since the last recheck was due.
func (d *Directory) Import(ctx context.Context, addresses iter.Seq[string]) (queued, skipped int, err error) {
	var batch []wish
	flush := func() error {
		added, err := d.enqueueAll(ctx, batch)
		queued, skipped, batch = queued+added, skipped+len(batch)-added, batch[:0]
		return err
	}
	for address := range addresses {
		if wanted, err := parseWish(address); err == nil {
			batch = append(batch, wanted)
		} else {
			skipped++
		}
		if len(batch) == importBatch {
			if err := flush(); err != nil {
				return queued, skipped, err
			}
		}
	}
	err = flush()
	return queued, skipped, err
}

func (d *Directory) enqueueAll(ctx context.Context, wishes []wish) (int, error) {
	queued := 0
	err := d.Write(ctx, func(tx store.Tx) error {
		for _, wanted := range wishes {
			_, added, err := d.enqueue(ctx, tx, wanted, false, d.config.Recheck)
			if _, refused := errors.AsType[*directory.Error](err); err != nil && !refused {
				return err
			}
			if added {
				queued++
			}
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return queued, nil
}
