package audit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/report"
)

// Each sample was saved by the release that introduced its format, with the report that it gave then.
func TestReleasedScanBundlesStillGiveTheirScore(t *testing.T) {
	paths, _ := filepath.Glob("testdata/bundle-v*-scan.zip")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		var then report.Scan
		content, _ := os.ReadFile(strings.NewReplacer("bundle-", "report-", ".zip", ".json").Replace(path))
		if err := json.Unmarshal(content, &then); err != nil {
			t.Fatal(err)
		}
		saved, err := bundle.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		now, err := Rejudge(saved, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if now.Score.Value != then.Score.Value || len(now.Pages) != len(then.Pages) || len(now.Doors) != len(then.Doors) || !now.CheckedAt.Equal(then.CheckedAt) {
			t.Errorf("%s now gives %d from %d pages and %d doors", path, now.Score.Value, len(now.Pages), len(now.Doors))
		}
	}
}
