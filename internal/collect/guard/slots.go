package guard

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// PerHost is the most requests that the process has open to one host.
const PerHost = 6

// headStart lets a pressing request that begins at the same moment as a ranked one take the free slot.
const headStart = 2 * time.Millisecond

// hosts is shared by all clients, so that two scans of one host are no ruder than one.
var hosts = struct {
	sync.Mutex
	busy map[string]*host
}{busy: map[string]*host{}}

type host struct {
	open int
	// waiting is ordered by rank, then by arrival. It is empty while a slot is free.
	waiting []*waiter
}

type waiter struct {
	rank     int64
	admitted chan struct{}
}

type rankKey struct{}

// WithRank returns a context whose first request waits for a slot behind those
// of a lower rank. Any other request has rank zero, as it has an answer to
// follow up. Guesses that are ranked thus fill the gaps in a crawl.
func WithRank(ctx context.Context, rank int) context.Context {
	unspent := new(atomic.Int64)
	unspent.Store(int64(rank))
	return context.WithValue(ctx, rankKey{}, unspent)
}

func spendRank(ctx context.Context) int64 {
	if unspent, ranked := ctx.Value(rankKey{}).(*atomic.Int64); ranked {
		return unspent.Swap(0)
	}
	return 0
}

func hostKey(address *url.URL) string {
	_, key, _ := strings.Cut(Origin(address), "://")
	return key
}

// takeSlot waits for one of the host's slots and returns the function that gives it back.
func takeSlot(ctx context.Context, key string) (release func(), err error) {
	w := &waiter{rank: spendRank(ctx), admitted: make(chan struct{})}
	if w.rank > 0 {
		time.Sleep(headStart)
	}
	h := enqueue(key, w)
	select {
	case <-w.admitted:
		return func() { h.leave(key, w) }, nil
	case <-ctx.Done():
		h.leave(key, w)
		return nil, ctx.Err()
	}
}

func enqueue(key string, w *waiter) *host {
	hosts.Lock()
	defer hosts.Unlock()
	h := hosts.busy[key]
	if h == nil {
		h = &host{}
		hosts.busy[key] = h
	}
	if h.open < PerHost {
		h.open++
		close(w.admitted)
		return h
	}
	at := len(h.waiting)
	for at > 0 && h.waiting[at-1].rank > w.rank {
		at--
	}
	h.waiting = slices.Insert(h.waiting, at, w)
	return h
}

// leave gives up a waiter's place in the queue, or hands its slot to the next.
func (h *host) leave(key string, w *waiter) {
	hosts.Lock()
	defer hosts.Unlock()
	if at := slices.Index(h.waiting, w); at >= 0 {
		h.waiting = slices.Delete(h.waiting, at, at+1)
	} else if len(h.waiting) > 0 {
		close(h.waiting[0].admitted)
		h.waiting = h.waiting[1:]
	} else if h.open--; h.open == 0 {
		delete(hosts.busy, key)
	}
}
