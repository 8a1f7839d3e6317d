package store_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
)

// fill stores businesses in bulk, as Record would have. Half share the lowest
// score, which is the hard case for a rank; they were checked over 30 days.
func fill(b *testing.B, s *store.Store, count int) {
	report, _ := json.Marshal(result("Shop", 50, 0))
	statements := []string{fmt.Sprintf(`
		WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < %d),
		made AS (SELECT n, CASE WHEN n %% 2 = 0 THEN 0 ELSE (n * 7919) %% 303 END AS tier, %d + (n * 104729) %% 2592000 AS second FROM numbers)
		INSERT INTO businesses SELECT 'site-' || n, 'Shop', 'shop', 'business', CASE WHEN n %% 3 = 0 THEN 'food' ELSE 'shop' END, '',
			(302 - tier) * 8589934592 + 8589934591 - second, TRUE, tier > 50, tier %% 101, 'C', 'yes', second * 1000, 3 FROM made`, count, epoch.Unix()),
		"INSERT INTO history SELECT key, checked_at, score, grade, 3 FROM businesses",
	}
	for _, shift := range []int{33, 24, 18, 12, 6} {
		for _, board := range []string{"'business//'", "'business/' || profile || '/'"} {
			statements = append(statements, fmt.Sprintf("INSERT INTO tallies SELECT %s, %d, sort_key >> %[2]d, COUNT(*) FROM businesses GROUP BY 1, 3", board, shift))
		}
	}
	write(b, s, func(tx store.Tx) error {
		for _, statement := range statements {
			if _, err := tx.Exec(b.Context(), statement); err != nil {
				return err
			}
		}
		if _, err := tx.Exec(b.Context(), "INSERT INTO results SELECT key, $1 FROM businesses", report); err != nil {
			return err
		}
		_, err := tx.Exec(b.Context(), "ANALYZE")
		return err
	})
}

func BenchmarkPages(b *testing.B) {
	for _, c := range []struct {
		name  string
		dsn   func(testing.TB) string
		count int
	}{
		{"sqlite", storetest.SQLite, 10_000}, {"sqlite", storetest.SQLite, 100_000},
		{"postgres", storetest.Postgres, 10_000}, {"postgres", storetest.Postgres, 1_000_000},
	} {
		b.Run(fmt.Sprint(c.name, "/", c.count), func(b *testing.B) {
			s, random := storetest.Open(b, c.dsn(b)), rand.New(rand.NewPCG(1, 2))
			fill(b, s, c.count)
			b.Run("leaderboard", func(b *testing.B) {
				// It pages on through the board, so that deep pages are measured too.
				var query directory.BoardQuery
				for b.Loop() {
					board, err := s.Leaderboard(b.Context(), query)
					if query.Cursor = board.NextCursor; err != nil || board.Checked != c.count {
						b.Fatal(board.Checked, err)
					}
				}
			})
			b.Run("result", func(b *testing.B) {
				for b.Loop() {
					if business, err := s.Business(b.Context(), fmt.Sprint("site-", 1+random.IntN(c.count))); err != nil || business.Rank == 0 {
						b.Fatal(business.Rank, err)
					}
				}
			})
		})
	}
}
