package golden

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/html"
	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/show/markdown"
	"github.com/doorknock/doorknock/internal/show/sarif"
	"github.com/doorknock/doorknock/internal/show/sheet"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/testmain"
	"github.com/doorknock/doorknock/internal/version"
)

var update = flag.Bool("update", false, "rewrite the printed samples, and add new names to the released ones")

const howToUpdate = "if that is meant, run: go test ./internal/golden -update"

func TestMain(m *testing.M) { testmain.Run(m) }

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// read forgives the line ends of a checkout on Windows.
func read(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile("testdata/" + name)
	check(t, err)
	return strings.ReplaceAll(string(content), "\r\n", "\n")
}

func matches(t *testing.T, name, got string) {
	t.Helper()
	if *update {
		check(t, os.WriteFile("testdata/"+name, []byte(got), 0o666))
	}
	now, then := strings.Split(got+"\n(the end)", "\n"), strings.Split(read(t, name)+"\n(the end)", "\n")
	for i := range min(len(now), len(then)) {
		if now[i] != then[i] {
			t.Errorf("testdata/%s:%d changed; %s\nwas: %s\nnow: %s", name, i+1, howToUpdate, then[i], now[i])
			return
		}
	}
}

// stored reads a fixed report, so that better judging does not move the samples.
func stored[T any](t *testing.T, name string) *T {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(read(t, "stored/"+name)))
	decoder.DisallowUnknownFields()
	result := new(T)
	check(t, decoder.Decode(result))
	return result
}

type drawing = func(io.Writer) error

// drawings has each sample's drawing by its path. A report printed as JSON is its own stored file.
func drawings(t *testing.T) map[string]drawing {
	scan, deep, job := stored[report.Scan](t, "scan.json"), stored[report.Deep](t, "deep.json"), stored[report.Job](t, "job.json")
	changes, door := stored[report.Diff](t, "diff.json"), stored[report.Door](t, "explain.json")
	var plain text.Style
	asJSON := func(value any) drawing { return func(w io.Writer) error { return jsonl.Write(w, value) } }
	list := func(header string, draw func(io.Writer, show.Row) error) drawing {
		return func(w io.Writer) error {
			_, err := io.WriteString(w, header)
			return errors.Join(err, draw(w, show.Row{Input: "salon.example", Scan: scan}), draw(w, show.Row{Input: "none", Error: "line 3: this is not a web address"}))
		}
	}
	return map[string]drawing{
		"stored/scan.json":   asJSON(scan),
		"printed/scan.txt":   func(w io.Writer) error { return text.Scan(w, scan, plain) },
		"printed/scan.md":    func(w io.Writer) error { return markdown.Scan(w, scan) },
		"printed/scan.html":  func(w io.Writer) error { return html.Scan(w, scan) },
		"printed/scan.sarif": func(w io.Writer) error { return sarif.Scans(w, scan) },

		"stored/deep.json":   asJSON(deep),
		"printed/deep.txt":   func(w io.Writer) error { return text.Deep(w, deep, plain) },
		"printed/deep.md":    func(w io.Writer) error { return markdown.Deep(w, deep, "plan.yaml") },
		"printed/deep.html":  func(w io.Writer) error { return html.Deep(w, deep, nil) },
		"printed/deep.sarif": func(w io.Writer) error { return sarif.Deep(w, deep, "plan.yaml") },

		"stored/job.json":   asJSON(job),
		"printed/job.txt":   func(w io.Writer) error { return text.Job(w, job, plain) },
		"printed/job.md":    func(w io.Writer) error { return markdown.Job(w, job) },
		"printed/job.html":  func(w io.Writer) error { return html.Jobs(w, job) },
		"printed/job.sarif": func(w io.Writer) error { return sarif.Jobs(w, "plan.yaml", job) },

		"printed/list.txt":   list("", func(w io.Writer, row show.Row) error { return text.Row(w, row, plain) }),
		"printed/list.jsonl": list("", func(w io.Writer, row show.Row) error { return jsonl.Write(w, row) }),
		"printed/list.csv":   list(sheet.Header(), sheet.Write),

		"stored/diff.json": asJSON(changes),
		"printed/diff.txt": func(w io.Writer) error { return text.Diff(w, changes, plain) },
		"printed/diff.md":  func(w io.Writer) error { return markdown.Diff(w, changes) },

		"stored/explain.json": asJSON(door),
		"printed/explain.txt": func(w io.Writer) error { return text.Door(w, *door, plain) },

		"printed/score.json": asJSON(scan.Score),
		"printed/score.txt":  func(w io.Writer) error { return text.Score(w, "Cut Above (appointments)", *scan.Score, plain) },
	}
}

func drawn(t *testing.T, draw drawing) string {
	t.Helper()
	var out strings.Builder
	check(t, draw(&out))
	return out.String()
}

// The stylesheet and the script would be most of each page's sample.
var pageAssets = regexp.MustCompile(`(?s)(<style>|<script>|sha256-).*?(</style>|</script>|&#39;)`)

func TestPrintedFormats(t *testing.T) {
	for name, draw := range drawings(t) {
		got := drawn(t, draw)
		switch name[strings.LastIndexByte(name, '.'):] {
		case ".html":
			got = pageAssets.ReplaceAllString(got, "$1...$2")
		case ".json", ".sarif":
			if strings.Index(got, "\n") != len(got)-1 {
				t.Errorf("%s is not printed as one line", name)
			}
			var spread bytes.Buffer
			check(t, json.Indent(&spread, []byte(strings.Replace(got, `"version":"`+version.String()+`"`, `"version":"dev"`, 1)), "", " "))
			got = spread.String()
		}
		matches(t, name, got)
	}
}

func TestTheDraftOfAPlan(t *testing.T) {
	saved, err := bundle.Open("../audit/testdata/bundle-v1-scan.zip")
	check(t, err)
	drafted, err := audit.DraftPlan(saved)
	check(t, err)
	matches(t, "printed/init.yaml", string(drafted))
}
