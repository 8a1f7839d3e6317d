package work

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/doorknock/doorknock/internal/directory"
)

// A Limiter gives each client so many requests a minute, within one process.
type Limiter struct {
	perMinute int

	mutex   sync.Mutex
	clients map[string]*rate.Limiter
	swept   time.Time
}

// NewLimiter returns a limiter that lets a client use its minute's share at once.
func NewLimiter(perMinute int) *Limiter {
	return &Limiter{perMinute: perMinute, clients: map[string]*rate.Limiter{}}
}

// Allow counts one request, or returns a *directory.Error that says how long to wait.
func (l *Limiter) Allow(client string) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	now := time.Now()
	if now.Sub(l.swept) > time.Minute {
		// A client whose share is whole again is no different from a new one.
		maps.DeleteFunc(l.clients, func(_ string, share *rate.Limiter) bool { return share.TokensAt(now) >= float64(l.perMinute) })
		l.swept = now
	}
	each := time.Minute / time.Duration(l.perMinute)
	if l.clients[client] == nil {
		l.clients[client] = rate.NewLimiter(rate.Every(each), l.perMinute)
	}
	if l.clients[client].AllowN(now, 1) {
		return nil
	}
	return &directory.Error{Code: directory.CodeRateLimited, RetryAfter: each.Truncate(time.Second) + time.Second,
		Message: "You have sent too many requests. Wait a moment, and send this one again."}
}
