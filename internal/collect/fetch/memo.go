package fetch

import (
	"context"
	"sync"
)

// A memo works out each key's value once, however many ask for it at a time.
type memo[K comparable, V any] struct {
	mutex   sync.Mutex
	entries map[K]*memoEntry[V]
}

type memoEntry[V any] struct {
	done  chan struct{}
	value V
	err   error
	// abandoned is true when the first asker's context ended, which says nothing about the key.
	abandoned bool
}

func (m *memo[K, V]) get(ctx context.Context, key K, compute func() (V, error)) (V, error) {
	for {
		m.mutex.Lock()
		entry, known := m.entries[key]
		if !known {
			entry = &memoEntry[V]{done: make(chan struct{})}
			if m.entries == nil {
				m.entries = map[K]*memoEntry[V]{}
			}
			m.entries[key] = entry
		}
		m.mutex.Unlock()

		if !known {
			entry.value, entry.err = compute()
			if entry.abandoned = entry.err != nil && ctx.Err() != nil; entry.abandoned {
				m.mutex.Lock()
				delete(m.entries, key)
				m.mutex.Unlock()
			}
			close(entry.done)
			return entry.value, entry.err
		}
		select {
		case <-entry.done:
			if !entry.abandoned {
				return entry.value, entry.err
			}
		case <-ctx.Done():
			var none V
			return none, ctx.Err()
		}
	}
}
