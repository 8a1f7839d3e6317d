package main

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/testmain"
)

// asProgram makes the test binary run main, so that the tests here start
// Doorknock as a process of its own without linking it a second time.
const asProgram = "DOORKNOCK_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	testmain.Run(m)
}

func programPath(t *testing.T) string {
	t.Helper()
	path, err := os.Executable()
	check(t, err)
	return path
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A process is Doorknock, or a script that runs it.
type process struct {
	*exec.Cmd
	t              *testing.T
	stdout, stderr strings.Builder
}

func newProcess(t *testing.T, folder, name string, args ...string) *process {
	p := &process{Cmd: exec.CommandContext(t.Context(), name, args...), t: t}
	p.Dir, p.Stdout, p.Stderr = folder, &p.stdout, &p.stderr
	// Under the race detector, each process would otherwise wait a second before it ends.
	p.Env = append(os.Environ(), asProgram+"=1", "GORACE=atexit_sleep_ms=0")
	return p
}

// doorknock prepares a command that runs in folder.
func doorknock(t *testing.T, folder string, args ...string) *process {
	return newProcess(t, folder, programPath(t), args...)
}

// exits waits for the process, starting it if need be, and fails the test on any other status.
func (p *process) exits(status int) *process {
	p.t.Helper()
	if p.Process == nil {
		check(p.t, p.Start())
	}
	if err := p.Wait(); p.ProcessState.ExitCode() != status {
		p.t.Fatalf("%q ended with %v, want status %d\n%s%s", p.Args[1:], err, status, &p.stdout, &p.stderr)
	}
	return p
}

func (p *process) printed() string { return p.stdout.String() + p.stderr.String() }

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%.3000s", part, text)
		}
	}
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// bakery has one page, at every address that ends in a slash.
func bakery(w http.ResponseWriter, r *http.Request) {
	if !strings.HasSuffix(r.URL.Path, "/") {
		http.NotFound(w, r)
		return
	}
	_, _ = io.WriteString(w, `<!doctype html><html lang="en"><title>Corner Bakery</title><h1>Corner Bakery</h1><p>`+strings.Repeat("Bread, baked each morning. ", 100))
}

// jobPlan has one look-up job on a site's home page.
func jobPlan(target string) string {
	return "version: 1\ntarget: " + target + "\njobs:\n  - {name: price, words: Find a price., stakes: lookup, surfaces: [website, api, tools], pages: [/], facts: [£999]}\n"
}

func writeFile(t *testing.T, folder, name, content string) {
	t.Helper()
	path := filepath.Join(folder, name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, []byte(content), 0o666))
}

// filesOf returns the content of every file, hidden ones too, by its path.
func filesOf(t *testing.T, tree fs.FS) map[string]string {
	t.Helper()
	files := map[string]string{}
	check(t, fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		files[path] = string(content)
		return err
	}))
	return files
}

func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	return filesOf(t, os.DirFS(folder))
}

func unzipped(t *testing.T, content string) map[string]string {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader([]byte(content)), int64(len(content)))
	check(t, err)
	return filesOf(t, archive)
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}
