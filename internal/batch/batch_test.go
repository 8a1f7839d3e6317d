package batch

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/batch/list"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/jsonl"
)

func scoreByName(_ context.Context, entry list.Entry) (*report.Scan, *evidence.Bundle, error) {
	scan := &report.Scan{Target: entry.Input}
	switch entry.Input {
	case "bad.example":
		return nil, nil, errors.New("bad input")
	case "blocked.example":
		scan.Problems = []report.Problem{{Message: "blocked"}}
	default:
		scan.Score = &report.Score{Value: 50}
	}
	return scan, &evidence.Bundle{FormatVersion: evidence.FormatVersion}, nil
}

// do returns each result as "input:error", sorted.
func do(ctx context.Context, t *testing.T, run *Run, content string) ([]string, Tally, error) {
	t.Helper()
	entries, err := list.Open(strings.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	run.Emit = func(row show.Row, _ Tally) error {
		rows = append(rows, row.Input+":"+row.Error)
		return nil
	}
	tally, err := run.Do(ctx, entries)
	slices.Sort(rows)
	return rows, tally, err
}

func TestOneResultForEachSite(t *testing.T) {
	rows, tally, err := do(t.Context(), t, &Run{Scan: scoreByName, Concurrency: 4},
		"a.example\nbad.example\nHTTPS://A.example:443/#top\nblocked.example\na.example/Shop\nhttps://u:secret@c.example\n")
	want := []string{"a.example/Shop:", "a.example:", "bad.example:bad input", "blocked.example:blocked", "https://u:REDACTED@c.example:"}
	if err != nil || !slices.Equal(rows, want) || tally != (Tally{Scored: 3, Failed: 2, Duplicates: 1}) {
		t.Errorf("got %q, %+v, %v", rows, tally, err)
	}
}

func TestSitesAreScannedAtOnce(t *testing.T) {
	var started sync.WaitGroup
	started.Add(3)
	run := &Run{Concurrency: 3, Scan: func(ctx context.Context, entry list.Entry) (*report.Scan, *evidence.Bundle, error) {
		started.Done()
		started.Wait()
		return scoreByName(ctx, entry)
	}}
	if _, tally, err := do(t.Context(), t, run, "a.example\nb.example\nc.example\n"); err != nil || tally.Scored != 3 {
		t.Errorf("got %+v, %v", tally, err)
	}
}

func TestAnInterruptedScanLeavesNoResult(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	run := &Run{Scan: func(ctx context.Context, entry list.Entry) (*report.Scan, *evidence.Bundle, error) {
		if entry.Input == "b.example" {
			cancel()
		}
		return scoreByName(ctx, entry)
	}}
	rows, _, err := do(ctx, t, run, "a.example\nb.example\nc.example\n")
	if !errors.Is(err, context.Canceled) || !slices.Equal(rows, []string{"a.example:"}) {
		t.Errorf("got %q, %v", rows, err)
	}
}

func TestDirectoryKeepsSitesApartAndResumes(t *testing.T) {
	directory := &Directory{Path: t.TempDir(), Resume: true}
	sites := "a.example/x-y\na.example/x/y\na.example/X/y\na.example/../../up\na.example/" + strings.Repeat("é", 300) + "\nblocked.example\n"
	for _, want := range []Tally{{Scored: 5, Failed: 1}, {Resumed: 5, Failed: 1}} {
		rows, tally, err := do(t.Context(), t, &Run{Scan: scoreByName, Directory: directory}, sites)
		files, _ := os.ReadDir(directory.Path)
		if err != nil || tally != want || len(rows) != 6 || len(files) != 12 {
			t.Errorf("got %+v, %d rows, %d files, %v; want %+v", tally, len(rows), len(files), err, want)
		}
	}
}

func TestRestore(t *testing.T) {
	const scored = `{"input":"a.example","score":{"value":1}}` + "\n"
	for content, want := range map[string]string{
		"":       "",
		`{"inp`:  "",
		scored:   scored,
		"notes":  "refused",
		"a\nb\n": "refused",
		scored + `{"input":"b.example","error":"x"}` + "\n" + scored + `{"input":"c.exa`: scored,
		scored + `{"input":"b.example","score":{"value":1}}`:                             scored,
		scored + "notes\n" + scored:                                                      "refused",
	} {
		path := filepath.Join(t.TempDir(), "out")
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		done, err := Earlier{Path: path, Opening: `{"input":`, Read: jsonl.ReadRow, Kept: func(show.Row) {}}.Restore()
		after, _ := os.ReadFile(path)
		if want == "refused" {
			if err == nil || string(after) != content {
				t.Errorf("%q: became %q, error %v", content, after, err)
			}
		} else if err != nil || string(after) != want || done.has("https://A.example/") != (want != "") || done.has("b.example") {
			t.Errorf("%q: became %q, error %v", content, after, err)
		}
	}
}
