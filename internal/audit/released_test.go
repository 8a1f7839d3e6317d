package audit

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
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

func TestReleasedDeepAndJobBundlesStillGiveTheirResults(t *testing.T) {
	for kind, rejudge := range map[string]func(*evidence.Bundle) (any, error){
		"deep": func(saved *evidence.Bundle) (any, error) { return RejudgeDeep(saved, "") },
		"job": func(saved *evidence.Bundle) (any, error) {
			rated, err := RejudgeJobs(saved, "booking")
			if err != nil {
				return nil, err
			}
			return rated[0], nil
		},
	} {
		saved, err := bundle.Open("testdata/bundle-v1-" + kind + ".zip")
		if err != nil {
			t.Fatal(err)
		}
		result, err := rejudge(saved)
		if err != nil {
			t.Fatal(err)
		}
		var then, now struct {
			Checks []struct{ ID, Result, Mark string }
		}
		content, _ := os.ReadFile("testdata/report-v1-" + kind + ".json")
		if err := errors.Join(json.Unmarshal(content, &then), json.Unmarshal([]byte(asJSON(result)), &now)); err != nil {
			t.Fatal(err)
		}
		if len(then.Checks) == 0 || !slices.Equal(then.Checks, now.Checks) {
			t.Errorf("%s:\nthen %v\n now %v", kind, then.Checks, now.Checks)
		}
	}
}

func TestReleasedPlansStillParse(t *testing.T) {
	paths, _ := filepath.Glob("testdata/plan-v*.yaml")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
		if declared, err := plan.Load(path, plan.Options{Roles: RoleNames()}); err != nil || len(declared.Actions) == 0 {
			t.Errorf("%s: %v", path, err)
		}
	}
}
