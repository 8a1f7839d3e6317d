package guard

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func fillHost(t *testing.T, key string) (releases []func()) {
	t.Helper()
	for range PerHost {
		release, err := takeSlot(t.Context(), key)
		if err != nil {
			t.Fatal(err)
		}
		releases = append(releases, release)
	}
	return releases
}

func requireIdle(t *testing.T, key string) {
	t.Helper()
	hosts.Lock()
	defer hosts.Unlock()
	if h := hosts.busy[key]; h != nil {
		t.Errorf("the host is still held: %+v", h)
	}
}

func TestSlotsGoByRankThenArrival(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		releases := fillHost(t, t.Name())
		followUp := WithRank(t.Context(), 9)
		spendRank(followUp)
		var admitted []string
		for _, asker := range []struct {
			name string
			ctx  context.Context
		}{
			{"late guess", WithRank(t.Context(), 5)}, {"page", t.Context()}, {"early guess", WithRank(t.Context(), 1)}, {"follow-up", followUp},
		} {
			go func() {
				release, _ := takeSlot(asker.ctx, t.Name())
				admitted = append(admitted, asker.name)
				release()
			}()
			time.Sleep(2 * headStart)
		}
		releases[0]()
		synctest.Wait()
		if want := []string{"page", "follow-up", "early guess", "late guess"}; !slices.Equal(admitted, want) {
			t.Errorf("admitted %v, want %v", admitted, want)
		}
		for _, release := range releases[1:] {
			release()
		}
		requireIdle(t, t.Name())
	})
}

func TestAWaiterThatGivesUpTakesNoSlot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		releases := fillHost(t, t.Name())
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, err := takeSlot(ctx, t.Name()); !errors.Is(err, context.DeadlineExceeded) {
			t.Fatalf("a seventh request got %v", err)
		}
		for _, release := range releases {
			release()
		}
		requireIdle(t, t.Name())
	})
}
