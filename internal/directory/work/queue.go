package work

import (
	"context"
	"log/slog"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivertype"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/directory/store"
)

// Someone is waiting for an urgent scan; nobody is for an import or a recheck.
const (
	urgentPriority = 1
	upkeepPriority = 2
	bulkPriority   = 3
)

const (
	// jobTime leaves a scan room to store its result.
	jobTime = audit.ScanTimeout + 10*time.Second
	// lostAfter is when a job is taken to have died with its process.
	lostAfter    = jobTime + 5*time.Second
	mostAttempts = 10
	upkeepEvery  = time.Hour
)

// A queue is a River client, whichever database it is on.
type queue interface {
	insert(ctx context.Context, tx store.Tx, args river.JobArgs, priority int) error
	Start(context.Context) error
	Stop(context.Context) error
	StopAndCancel(context.Context) error
}

type client[Tx any] struct {
	*river.Client[Tx]
	native func(store.Tx) Tx
}

// insert queues a job as part of a transaction, so that a scan is never stored without its job.
func (c client[Tx]) insert(ctx context.Context, tx store.Tx, args river.JobArgs, priority int) error {
	_, err := c.InsertTx(ctx, c.native(tx), args, &river.InsertOpts{Priority: priority})
	return err
}

func newQueue(d *Directory) (queue, error) {
	config := &river.Config{
		Workers:                     river.NewWorkers(),
		Logger:                      slog.New(warnings{d.config.Logger.Handler()}),
		JobTimeout:                  jobTime,
		RescueStuckJobsAfter:        lostAfter,
		MaxAttempts:                 mostAttempts,
		RetryPolicy:                 promptRetry{},
		FetchCooldown:               20 * time.Millisecond,
		FetchPollInterval:           250 * time.Millisecond,
		CompletedJobRetentionPeriod: time.Hour,
	}
	river.AddWorker(config.Workers, river.WorkFunc(d.workScan))
	river.AddWorker(config.Workers, river.WorkFunc(d.workUpkeep))
	river.AddWorker(config.Workers, river.WorkFunc(d.workRescore))
	river.AddWorker(config.Workers, river.WorkFunc(d.workRecheck))
	if d.config.Workers > 0 {
		config.Queues = map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: d.config.Workers}}
		config.PeriodicJobs = []*river.PeriodicJob{river.NewPeriodicJob(
			river.PeriodicInterval(max(min(upkeepEvery, d.config.Recheck), time.Second)),
			func() (river.JobArgs, *river.InsertOpts) {
				return upkeepArgs{}, &river.InsertOpts{Priority: upkeepPriority}
			},
			&river.PeriodicJobOpts{RunOnStart: true},
		)}
	}
	if pool := d.Pool(); pool != nil {
		return newClient(riverpgxv5.New(pool), config, store.Tx.Pgx)
	}
	return newClient(riversqlite.New(d.DB()), config, store.Tx.SQL)
}

func newClient[Tx any](driver riverdriver.Driver[Tx], config *river.Config, native func(store.Tx) Tx) (queue, error) {
	made, err := river.NewClient(driver, config)
	return client[Tx]{made, native}, err
}

// promptRetry comes back soon: a job fails when a process or the database went away, not through the site.
type promptRetry struct{}

func (promptRetry) NextRetry(job *rivertype.JobRow) time.Time {
	return time.Now().Add(time.Duration(job.Attempt*job.Attempt) * time.Second)
}

// warnings keeps River's routine messages out of the log.
type warnings struct{ slog.Handler }

func (w warnings) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && w.Handler.Enabled(ctx, level)
}
