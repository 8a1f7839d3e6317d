package trade

import (
	"crypto/sha256"
	"encoding/json"
	"sync"
)

// Replays makes a request that is sent twice with one idempotency key happen
// once. The zero value is ready to use.
type Replays[Result any] struct {
	mutex sync.Mutex
	done  map[string]replay[Result]
}

type replay[Result any] struct {
	request [sha256.Size]byte
	result  Result
}

// Do runs act, unless key has succeeded before: then it returns that result,
// or a refusal if the request differs. An empty key always runs act.
func (r *Replays[Result]) Do(key string, request any, act func() (Result, error)) (Result, error) {
	if key == "" {
		return act()
	}
	var none Result
	encoded, err := json.Marshal(request)
	if err != nil {
		return none, err
	}
	fingerprint := sha256.Sum256(encoded)

	// The lock spans act, so a duplicate in flight waits for the first answer.
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if first, seen := r.done[key]; seen {
		if first.request != fingerprint {
			return none, Refuse(KeyReused, "This idempotency key was used for a different request. Send a new key.")
		}
		return first.result, nil
	}
	result, err := act()
	if err != nil {
		return none, err
	}
	if r.done == nil {
		r.done = map[string]replay[Result]{}
	}
	r.done[key] = replay[Result]{fingerprint, result}
	return result, nil
}
