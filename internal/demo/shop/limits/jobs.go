package limits

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// jobLength stands for slow work, which leaves time for a restart.
const jobLength = time.Second

type job struct {
	ID     string `json:"id"`
	Status string `json:"status"`
	// Units is the stock that the job counted, once it has succeeded.
	Units    *int `json:"units,omitempty"`
	customer string
}

// A snapshot is a job's effect.
type snapshot struct {
	ID    string `json:"id"`
	JobID string `json:"job_id"`
	Units int    `json:"units"`
}

// A queue holds jobs and their snapshots, which outlive any one worker.
type queue struct {
	*kit.Kit
	mutex     sync.Mutex
	jobs      map[string]*job
	snapshots []snapshot
	// worker ends when it is restarted.
	worker context.Context
	stop   context.CancelFunc
}

func serveJobs(k *kit.Kit) {
	q := &queue{Kit: k, jobs: map[string]*job{}, snapshots: []snapshot{}}
	q.worker, q.stop = context.WithCancel(k.Context)
	handle := func(pattern, scope string, status int, act func(*http.Request) (any, error)) {
		k.Handle(kit.Route{Pattern: pattern, Scope: scope}, web.Endpoint(status, func(r *http.Request, _ struct{}) (any, error) {
			q.mutex.Lock()
			defer q.mutex.Unlock()
			return act(r)
		}))
	}
	handle("POST /api/snapshots", kit.ScopeRead, http.StatusAccepted, func(r *http.Request) (any, error) {
		started := &job{ID: trade.NewID("job"), Status: "running", customer: kit.CallerOf(r.Context()).Customer}
		q.jobs[started.ID] = started
		q.work(started)
		return *started, nil
	})
	handle("GET /api/snapshots/{job}", kit.ScopeRead, http.StatusOK, func(r *http.Request) (any, error) {
		if found := q.jobs[r.PathValue("job")]; found != nil && found.customer == kit.CallerOf(r.Context()).Customer {
			return *found, nil
		}
		return nil, trade.Refuse(trade.NotFound, "You have no job with that id. Use the id that you got when it started.")
	})
	handle("GET /api/owner/snapshots", kit.ScopeOwner, http.StatusOK, func(*http.Request) (any, error) {
		return web.Object{"snapshots": slices.Clone(q.snapshots)}, nil
	})
	handle("POST /api/test/worker/restart", kit.ScopeOwner, http.StatusOK, func(*http.Request) (any, error) {
		return web.Object{"resumed": q.restart()}, nil
	})
}

// restart stops the worker, and has a new one take up its jobs. The caller holds the mutex.
func (q *queue) restart() (resumed int) {
	q.stop()
	q.worker, q.stop = context.WithCancel(q.Context)
	for id, held := range q.jobs {
		switch {
		case held.Units != nil:
		case q.Defects.On(forgetfulJobs):
			delete(q.jobs, id)
		default:
			q.work(held)
			resumed++
		}
	}
	return resumed
}

// work takes a job's snapshot, unless an earlier worker has, and finishes the job later. The caller holds the mutex.
func (q *queue) work(held *job) {
	at := slices.IndexFunc(q.snapshots, func(s snapshot) bool { return s.JobID == held.ID })
	if at < 0 || q.Defects.On(repeatedJobs) {
		taken := snapshot{ID: trade.NewID("snp"), JobID: held.ID}
		for _, product := range q.Store.Search("") {
			for _, variant := range product.Variants {
				taken.Units += variant.Stock
			}
		}
		at, q.snapshots = len(q.snapshots), append(q.snapshots, taken)
	}
	worker, units := q.worker, q.snapshots[at].Units
	go func() {
		select {
		case <-worker.Done():
		case <-time.After(jobLength):
			q.mutex.Lock()
			defer q.mutex.Unlock()
			held.Status, held.Units = "succeeded", &units
		}
	}()
}
