package guard

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"
)

// longestPause is the longest Retry-After that is waited out. After a longer
// one, the host is left alone for the rest of that time.
const longestPause = 10 * time.Second

// pauses remembers until when each host has asked to be left alone.
type pauses struct {
	mutex sync.Mutex
	until map[string]time.Time
}

func (p *pauses) note(key string, response *http.Response) {
	if response.StatusCode != http.StatusTooManyRequests && response.StatusCode != http.StatusServiceUnavailable {
		return
	}
	delay, ok := RetryAfter(response.Header.Get("Retry-After"), time.Now())
	if !ok {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if until := time.Now().Add(delay); until.After(p.until[key]) {
		p.until[key] = until
	}
}

type unpausedKey struct{}

// WithoutPauses returns a context whose requests leave Retry-After to their sender.
func WithoutPauses(ctx context.Context) context.Context {
	return context.WithValue(ctx, unpausedKey{}, true)
}

func (p *pauses) wait(ctx context.Context, key string) error {
	if ctx.Value(unpausedKey{}) != nil {
		return nil
	}
	for {
		p.mutex.Lock()
		until := p.until[key]
		p.mutex.Unlock()
		delay := time.Until(until)
		if delay <= 0 {
			return nil
		}
		if deadline, bounded := ctx.Deadline(); delay > longestPause || (bounded && deadline.Before(until)) {
			return &Error{Code: CodeRateLimited, Message: fmt.Sprintf(
				"not requested: the server asked for a pause until %s (Retry-After); try again then", until.UTC().Format(time.TimeOnly+" MST"))}
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// RetryAfter reads a Retry-After field, in seconds or as a date.
func RetryAfter(value string, now time.Time) (time.Duration, bool) {
	if seconds, err := strconv.ParseUint(strings.TrimSpace(value), 10, 32); err == nil {
		return time.Duration(seconds) * time.Second, true
	}
	if date, err := http.ParseTime(value); err == nil {
		return max(date.Sub(now), 0), true
	}
	return 0, false
}
