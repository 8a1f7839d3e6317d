package store_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/store/storetest"
)

// Each sample holds the three example businesses, as a release with that schema stored them.
func TestReleasedDatabasesOpenWhole(t *testing.T) {
	samples, _ := filepath.Glob("testdata/schema-*.db")
	if len(samples) == 0 {
		t.Fatal("no samples")
	}
	for _, sample := range samples {
		content, _ := os.ReadFile(sample)
		path := storetest.SQLite(t)
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		s := storetest.Open(t, path)
		board, _ := s.Leaderboard(t.Context(), directory.BoardQuery{})
		shop, err := s.Business(t.Context(), "127.0.0.1:18080")
		if err != nil || board.Checked != 3 || shop.Rank != 1 || shop.Result.Score.Value != 76 || len(shop.History) != 1 {
			t.Errorf("%s: %d checked, rank %d: %v", sample, board.Checked, shop.Rank, err)
		}
		write(t, s, func(tx store.Tx) error {
			saved, err := store.Evidence(t.Context(), tx, shop.Key)
			if err == nil {
				_, err = bundle.Read(saved)
			}
			return err
		})
	}
}
