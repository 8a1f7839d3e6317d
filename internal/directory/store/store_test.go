package store_test

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
	"github.com/doorknock/doorknock/internal/report"
)

var epoch = time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)

func result(name string, score int, second int) *report.Scan {
	return &report.Scan{
		CheckedAt: epoch.Add(time.Duration(second) * time.Second), Complete: true,
		Business: report.Business{Name: name, Profile: "shop", Listed: true, Readiness: report.Orderable},
		Score:    &report.Score{RulesVersion: 3, Value: score, Grade: "B", CanTransact: report.Yes},
	}
}

func write(t testing.TB, s *store.Store, work func(store.Tx) error) {
	t.Helper()
	if err := s.Write(t.Context(), work); err != nil {
		t.Error(err)
	}
}

func record(t testing.TB, s *store.Store, key string, scan *report.Scan) (stands bool) {
	t.Helper()
	write(t, s, func(tx store.Tx) (err error) {
		stands, err = store.Record(t.Context(), tx, key, scan, fmt.Append(nil, "evidence of ", scan.CheckedAt.Unix()))
		return err
	})
	return stands
}

func randomResult(random *rand.Rand) *report.Scan {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	scan := result("A shop", 50*random.IntN(3), random.IntN(1<<(3*random.IntN(10))))
	scan.Score.CanTransact = report.State(pick("yes", "partial", "no"))
	scan.Business.Profile, scan.Business.Group, _ = strings.Cut(pick("shop/", "shop/florist", "food/cafe", "general/software-ai"), "/")
	scan.Business.Readiness = report.Readiness(pick("listed", "askable", "payable"))
	scan.Business.Listed, scan.Business.AIOptOut = random.IntN(10) > 0, random.IntN(10) == 0
	return scan
}

// The model is the rubric's order, worked out by sorting.
func TestRanksAndBoardsFollowTheRubricsOrder(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		s, random := storetest.Open(t, dsn), rand.New(rand.NewPCG(7, 1))
		model, hidden := map[string]*report.Scan{}, map[string]bool{}
		for range 400 {
			key, scan := fmt.Sprintf("site-%d.example", random.IntN(120)), randomResult(random)
			switch random.IntN(12) {
			case 0:
				hidden[key] = !hidden[key]
				write(t, s, func(tx store.Tx) error {
					return store.SetSettings(t.Context(), tx, key, directory.OwnerSettings{Hidden: hidden[key]})
				})
			case 1:
				delete(model, key)
				write(t, s, func(tx store.Tx) error {
					return errors.Join(store.Forget(t.Context(), tx, key), store.PruneTallies(t.Context(), tx))
				})
			default:
				if record(t, s, key, scan) {
					model[key] = scan
				}
			}
		}
		ordered := slices.SortedFunc(maps.Keys(model), func(a, b string) int {
			x, y := model[a], model[b]
			return cmp.Or(y.Score.CanTransact.Halves()-x.Score.CanTransact.Halves(), y.Score.Value-x.Score.Value, y.CheckedAt.Compare(x.CheckedAt), cmp.Compare(a, b))
		})
		among := func(query directory.BoardQuery) []string {
			return slices.DeleteFunc(slices.Clone(ordered), func(key string) bool {
				b := model[key].Business
				return hidden[key] || !b.Listed || (b.Group == "software-ai") != (query.Group == "software-ai") ||
					(query.Profile != "" && b.Profile != query.Profile) || (query.Group != "" && b.Group != query.Group)
			})
		}

		for key, scan := range model {
			pool := directory.BoardQuery{Group: map[bool]string{true: "software-ai"}[scan.Business.Group == "software-ai"]}
			all, peers := among(pool), among(directory.BoardQuery{Profile: scan.Business.Profile, Group: pool.Group})
			got, err := s.Business(t.Context(), key)
			if hidden[key] != errors.Is(err, directory.ErrNotFound) || got.Rank != slices.Index(all, key)+1 || got.ProfileRank != slices.Index(peers, key)+1 ||
				(got.Rank > 0 && got.Checked != len(all)) || got.Named != directory.Named(scan, hidden[key]) {
				t.Errorf("%s: rank %d of %d (%v), want %d of %d", key, got.Rank, got.Checked, err, slices.Index(all, key)+1, len(all))
			}
		}
		for _, query := range []directory.BoardQuery{{}, {Profile: "shop"}, {Group: "cafe"}, {Profile: "shop", Group: "florist"}, {Group: "software-ai"}} {
			counted := among(query)
			want := slices.DeleteFunc(slices.Clone(counted), func(key string) bool { return !directory.Named(model[key], false) })
			if got := wholeBoard(t, s, query, len(counted)); len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("%+v:\n got %v\nwant %v", query, got, want)
			}
		}
	})
}

func wholeBoard(t *testing.T, s *store.Store, query directory.BoardQuery, counted int) (keys []string) {
	for query.Limit = 4; ; {
		board, err := s.Leaderboard(t.Context(), query)
		if err != nil || board.Checked != counted {
			t.Fatalf("%+v: %d checked, want %d (%v)", query, board.Checked, counted, err)
		}
		for _, entry := range board.Entries {
			if keys = append(keys, entry.Business); entry.Position != len(keys) {
				t.Errorf("%s has position %d, want %d", entry.Business, entry.Position, len(keys))
			}
		}
		if query.Cursor = board.NextCursor; query.Cursor == "" {
			return keys
		}
	}
}

func TestHistoryEvidenceAndUpkeep(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		s, ctx := storetest.Open(t, dsn), t.Context()
		incomplete, restated := result("Mill", 10, 300), result("Mill", 55, 200)
		incomplete.Complete, restated.Score.RulesVersion = false, 4
		if !record(t, s, "mill.example", result("Mill", 40, 100)) || !record(t, s, "mill.example", result("Mill", 60, 200)) || record(t, s, "mill.example", incomplete) {
			t.Error("the wrong results stand")
		}
		write(t, s, func(tx store.Tx) error {
			outdated, _ := store.UnderOtherRules(ctx, tx, 4, "", 10)
			err := errors.Join(store.Restate(ctx, tx, "mill.example", restated), store.Restate(ctx, tx, "mill.example", result("Mill", 1, 100)))
			current, _ := store.UnderOtherRules(ctx, tx, 4, "", 10)
			stale, _ := store.Stale(ctx, tx, epoch.Add(time.Hour), "", 10)
			pruned, _ := store.PruneEvidence(ctx, tx, epoch.Add(time.Hour))
			bundle, _ := store.Evidence(ctx, tx, "mill.example")
			if len(outdated) != 1 || len(current) != 0 || len(stale) != 1 || pruned != 1 || !strings.HasSuffix(string(bundle), fmt.Sprint(restated.CheckedAt.Unix())) {
				t.Errorf("outdated %v, then %v; stale %v; pruned %d; evidence %q", outdated, current, stale, pruned, bundle)
			}
			return err
		})
		if got, _ := s.Business(ctx, "mill.example"); got.Result.Score.Value != 55 || len(got.History) != 2 || got.History[0].Score != 40 || got.History[1].RulesVersion != 4 {
			t.Errorf("got %+v", got.History)
		}
	})
}

func TestSearchIgnoresTheScoreAndTakesTextAsText(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		s, unnamed := storetest.Open(t, dsn), result("Bäckerei Quiet", 90, 0)
		unnamed.Business.AIOptOut = true
		record(t, s, "q.example", unnamed)
		record(t, s, "z.example", result("BÄCKEREI Zed", 99, 0))
		record(t, s, "a.example", result("Bäckerei 100%\x00'); DROP TABLE businesses", 1, 0))
		for words, want := range map[string]string{"bäckerei": "a.example z.example ", "%": "a.example ", "z.exam": "z.example ", "quiet": "", "\x00_\xff": ""} {
			entries, err := s.Search(t.Context(), words, 0)
			got := ""
			for _, entry := range entries {
				got += entry.Business + " "
			}
			if err != nil || got != want {
				t.Errorf("%q: got %q, %v", words, got, err)
			}
		}
		if _, err := s.Leaderboard(t.Context(), directory.BoardQuery{Cursor: "nonsense"}); err == nil {
			t.Error("a made-up cursor was taken")
		}
	})
}

func TestProcessesMayStartAndWriteAtOnce(t *testing.T) {
	storetest.Each(t, func(t *testing.T, dsn string) {
		if !strings.Contains(dsn, "://") {
			// SQLite is migrated by the first process to open it.
			storetest.Open(t, dsn)
		}
		var writers sync.WaitGroup
		for writer := range 4 {
			writers.Go(func() {
				s, err := store.Open(t.Context(), dsn)
				if err != nil {
					t.Error(err)
					return
				}
				defer s.Close()
				for i := range 25 {
					record(t, s, fmt.Sprint(i%5, ".example"), result("Shop", (i*writer)%3, i))
				}
			})
		}
		writers.Wait()
		if board, err := storetest.Open(t, dsn).Leaderboard(t.Context(), directory.BoardQuery{}); err != nil || board.Checked != 5 || len(board.Entries) != 5 {
			t.Errorf("got %+v, %v", board, err)
		}
	})
}

func TestAnAddressThatFailsKeepsItsPasswordOutOfTheError(t *testing.T) {
	for _, dsn := range []string{"postgres://u:hunter2@127.0.0.1:1/db", "postgres://u:hunter2@127.0.0.1:x/db", "mysql://u:hunter2@127.0.0.1/db"} {
		if _, err := store.Open(t.Context(), dsn); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}
