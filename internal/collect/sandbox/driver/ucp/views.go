package ucp

import "sync"

// views remembers the run's checkouts as they were last shown, since an update
// has to send a checkout back whole. It is safe for concurrent use.
type views struct {
	mutex  sync.Mutex
	latest map[string]any
	// pinned holds the view that each use of a key was built from.
	pinned map[[2]string]any
}

func (v *views) keep(id string, view any) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.latest == nil {
		v.latest, v.pinned = map[string]any{}, map[[2]string]any{}
	}
	v.latest[id] = view
}

// at returns a checkout as it was when a key was first used on it, so that a replay has the same bytes.
func (v *views) at(id, key string) any {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	use := [2]string{id, key}
	if _, used := v.pinned[use]; !used && v.latest[id] != nil {
		v.pinned[use] = v.latest[id]
	}
	return v.pinned[use]
}
