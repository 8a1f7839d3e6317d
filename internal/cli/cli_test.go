package cli

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

func noEnvironment(string) string { return "" }

// run runs a command line, and fails the test unless it exits with status.
func run(t *testing.T, status int, stdin string, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	if got := Run(t.Context(), args, Console{strings.NewReader(stdin), &out, &errs, noEnvironment}); got != status {
		t.Fatalf("%q exited %d, want %d\n%s%s", args, got, status, out.String(), errs.String())
	}
	return out.String(), errs.String()
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

// wantValid checks that output is so many lines, each valid under a published schema.
func wantValid(t *testing.T, name, output string, lines int) {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile("../../schemas/" + name + ".schema.json")
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Count(output, "\n"); got != lines {
		t.Errorf("%d lines, want %d:\n%s", got, lines, output)
	}
	for line := range strings.Lines(output) {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(line))
		if err = errors.Join(err, schema.Validate(value)); err != nil {
			t.Errorf("%v\n%s", err, line)
		}
	}
	if schema.Validate(map[string]any{"input": "a.example"}) == nil {
		t.Errorf("the %s schema accepts a result with nothing in it", name)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// A brochure is a two-page site whose pages can be made to fail.
type brochure struct {
	*httptest.Server
	requests                  atomic.Int32
	homeBlocked, pricesBroken atomic.Bool
}

func newBrochure(t *testing.T) *brochure {
	b := &brochure{}
	b.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		b.requests.Add(1)
		switch {
		case b.homeBlocked.Load():
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Path == "/":
			_, _ = io.WriteString(w, `<!doctype html><title>Cut Above</title><h1>Cut Above</h1><p>A hair salon.</p><a href="/prices">Prices</a>`)
		case r.URL.Path == "/prices" && b.pricesBroken.Load():
			w.WriteHeader(http.StatusInternalServerError)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(b.Close)
	return b
}

func TestBadUsageIsRefusedBeforeAnyRequest(t *testing.T) {
	site, directory := newBrochure(t), t.TempDir()
	for line, want := range map[string]string{
		"scna":                                   "did you mean 'doorknock scan'",
		"URL":                                    "run 'doorknock scan http",
		"scan":                                   "nothing to scan",
		"scan URL --colour":                      "see 'doorknock scan --help'",
		"scan URL --format pdf":                  "text, json, csv, html, markdown or sarif",
		"scan URL --profile castle":              "appointments",
		"scan URL --rules 99":                    "--rules",
		"scan URL --timeout 5":                   "such as 30s",
		"scan URL --max-pages 0":                 "1 or more",
		"scan URL --fail-under 101":              "0 to 100",
		"scan URL --allow-private home":          "--allow-private",
		"scan URL ftp://a.example":               "ftp",
		"scan URL -H SECRET":                     "'Name: value'",
		"scan URL -H Authorization: SECRET":      "in quotes",
		"scan URL -H Authorization:Basic SECRET": "in quotes",
		"scan URL -o DIR/no/report":              "create the directory",
		"scan URL --save DIR":                    "is a directory",
		"scan URL --save DIR/a -o DIR/a":         "same file",
		"scan URL URL --save DIR/a":              "one site",
		"scan URL --resume":                      "--from",
		"scan URL --from -":                      "not both",
		"scan URL --evidence DIR/a":              "not both",
		"scan --evidence DIR/a --save DIR/b":     "--save cannot go with --evidence",
		"scan --evidence DIR/missing.zip":        "missing.zip",
		"scan --from - -H Cookie:SECRET":         "--header cannot go with --from",
		"scan --from - --resume":                 "--output",
		"scan --from -":                          "no sites",
		"scan --from DIR/a -o DIR/a":             "same file",
		"explain missing.json":                   "cannot read missing.json",
		"explain -":                              "standard input",
		"score":                                  "one file",
		"score \x1b[2J\u202ename":                "cannot read name",
		"demo --serve -o DIR/a":                  "--serve",
	} {
		args := strings.Fields(strings.NewReplacer("URL", site.URL, "DIR", directory).Replace(line))
		stdout, stderr := run(t, exitBadUsage, "", args...)
		if stdout != "" || !strings.Contains(stderr, want) || strings.Contains(stderr, "SECRET") {
			t.Errorf("%s: want %q, got %q and %q", line, want, stdout, stderr)
		}
	}
	if left, _ := filepath.Glob(filepath.Join(directory, "*")); site.requests.Load() != 0 || len(left) != 0 {
		t.Errorf("made %d requests and the files %q", site.requests.Load(), left)
	}
}

func TestHelpFitsAndHasExamples(t *testing.T) {
	for _, command := range []string{"", "scan", "explain", "score", "demo"} {
		help, _ := run(t, exitDone, "", strings.Fields(command+" --help")...)
		wantIn(t, help, "Examples:")
		for line := range strings.SplitSeq(help, "\n") {
			if len(line) > 80 {
				t.Errorf("too wide: %s", line)
			}
		}
	}
	version, _ := run(t, exitDone, "", "--version")
	wantIn(t, version, "doorknock ")
}

func TestCompletion(t *testing.T) {
	for flag, want := range map[string]string{"--profile": "appointments\n", "--format": "json\n", "--rules": "3\n4\n"} {
		offered, _ := run(t, exitDone, "", "__complete", "scan", flag, "")
		wantIn(t, offered, want)
	}
	script, _ := run(t, exitDone, "", "completion", "bash")
	wantIn(t, script, "__start_doorknock")
}

func TestInterruptEndsAWaitForInput(t *testing.T) {
	for _, args := range [][]string{{"score", "-"}, {"scan", "--from", "-"}} {
		silent, keyboard := io.Pipe()
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if got := Run(ctx, args, Console{silent, io.Discard, io.Discard, noEnvironment}); got != exitInterrupted {
			t.Errorf("%q exited %d", args, got)
		}
		keyboard.Close()
	}
}
