// Package batch scans the sites of a list, many at a time, and gives one
// result for each as it finishes. A run that was stopped can be resumed.
package batch

import (
	"context"
	"errors"
	"io"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/batch/list"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// A Run is one pass over a list. Beyond the scans under way it remembers only
// a short digest for each site.
type Run struct {
	// Scan scans one entry.
	Scan func(context.Context, list.Entry) (*report.Scan, *evidence.Bundle, error)
	// Emit receives each result with the tally so far, one call at a time.
	Emit func(show.Row, Tally) error
	// Concurrency is how many sites are scanned at once.
	Concurrency int
	// Directory, if set, receives a report and a bundle for each site.
	Directory *Directory
	// Done holds the sites whose results are in the output already.
	Done Sites

	mutex sync.Mutex
	tally Tally
}

// A Tally counts what became of the entries.
type Tally struct {
	Scored int
	Failed int
	// Resumed results come from an earlier run.
	Resumed    int
	Duplicates int
}

// Do scans every entry. A row that fails is a result; an error means that the
// run itself could not go on.
func (r *Run) Do(ctx context.Context, entries *list.Reader) (Tally, error) {
	workers, running := errgroup.WithContext(ctx)
	workers.SetLimit(max(r.Concurrency, 1))
	listErr := r.dispatch(running, entries, workers)
	if err := workers.Wait(); err != nil {
		return r.tally, err
	}
	if ctx.Err() != nil {
		return r.tally, ctx.Err()
	}
	return r.tally, listErr
}

func (r *Run) dispatch(ctx context.Context, entries *list.Reader, workers *errgroup.Group) error {
	seen := Sites{}
	for ctx.Err() == nil {
		entry, err := entries.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		switch {
		case entry.Err == nil && !seen.add(entry.Input):
			r.count(&r.tally.Duplicates)
		case entry.Err == nil && r.Done.has(entry.Input):
			r.count(&r.tally.Resumed)
		default:
			workers.Go(func() error { return r.process(ctx, entry) })
		}
	}
	return nil
}

func (r *Run) process(ctx context.Context, entry list.Entry) error {
	row := show.Row{Input: audit.WithoutSecrets(entry.Input)}
	if entry.Err != nil {
		row.Error = entry.Err.Error()
		return r.emit(row, &r.tally.Failed)
	}
	if row.Scan = r.Directory.earlier(entry.Input); row.Scan != nil {
		return r.emit(row, &r.tally.Resumed)
	}
	scan, bundle, err := r.Scan(ctx, entry)
	if ctx.Err() != nil {
		// A scan that was cut short says nothing about the site.
		return ctx.Err()
	}
	if err != nil {
		row.Error = err.Error()
		return r.emit(row, &r.tally.Failed)
	}
	row.Scan = scan
	if err := r.Directory.store(entry.Input, scan, bundle); err != nil {
		return err
	}
	if row.Failed() {
		row.Error = wording.Cause(scan)
		return r.emit(row, &r.tally.Failed)
	}
	return r.emit(row, &r.tally.Scored)
}

func (r *Run) count(counter *int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	*counter++
}

func (r *Run) emit(row show.Row, counter *int) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	*counter++
	return r.Emit(row, r.tally)
}
