package limits

import (
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	meteredRoute  = "GET /api/ping"
	feedbackRoute = "POST /api/feedback"
	period        = 10 * time.Second
)

// A meter counts each agent's requests, in a period that starts with the first.
type meter struct {
	allowance int
	// unenforced is the defect that switches it off.
	unenforced kit.Defect

	mutex   sync.Mutex
	windows map[string]window
}

type window struct {
	ends time.Time
	used int
}

// take spends one request, or says how long it is until one may be made.
func (m *meter) take(agent string, now time.Time) (wait time.Duration) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	current := m.windows[agent]
	if !now.Before(current.ends) {
		current = window{ends: now.Add(period)}
	}
	if current.used == m.allowance {
		return current.ends.Sub(now)
	}
	current.used++
	m.windows[agent] = current
	return 0
}

func serveQuota(k *kit.Kit) {
	k.Handle(kit.Route{Pattern: meteredRoute, Scope: kit.ScopeRead}, web.Lookup(func(r *http.Request) (any, error) {
		return web.Object{"agent": kit.CallerOf(r.Context()).Agent}, nil
	}))
	meters := map[string]*meter{
		meteredRoute:  {allowance: 5, unenforced: noQuota, windows: map[string]window{}},
		feedbackRoute: {allowance: 20, unenforced: feedbackFlood, windows: map[string]window{}},
	}
	k.Use(kit.LayerQuota, func(route kit.Route, next http.Handler) http.Handler {
		agents := meters[route.Pattern]
		if agents == nil || k.Defects.On(agents.unenforced) {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			agent := kit.CallerOf(r.Context()).Agent
			if k.Defects.On(sharedQuota) {
				agent = ""
			}
			wait := agents.take(agent, time.Now())
			if wait == 0 {
				next.ServeHTTP(w, r)
				return
			}
			status, advice := http.StatusTooManyRequests, strconv.Itoa(int(math.Ceil(wait.Seconds())))
			if k.Defects.On(vagueWait) {
				advice = "soon"
			}
			if k.Defects.On(quotaAs403) {
				status = http.StatusForbidden
			}
			w.Header().Set("Retry-After", advice)
			writeProblem(w, status, "rate_limited", "Your quota is used up. Try again after the time in Retry-After.")
		})
	})
}
