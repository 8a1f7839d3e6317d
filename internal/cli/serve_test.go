package cli

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// startListening runs a command until the test ends, and returns the address that it prints.
func startListening(t *testing.T, args ...string) (address string) {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer out.Close()
		status <- Run(ctx, append(args, "--listen", "127.0.0.1:0"), Console{nil, out, t.Output(), noEnvironment})
	}()
	t.Cleanup(func() {
		interrupt()
		if got := <-status; got != exitDone {
			t.Errorf("%s exited %d", args[0], got)
		}
	})
	if _, err := fmt.Fscanf(printed, "Listening on %s\n", &address); err != nil {
		t.Fatal(err)
	}
	return address
}

func awaitServed(t *testing.T, address, want string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		answer, err := http.Get(address)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(answer.Body)
		answer.Body.Close()
		if strings.Contains(string(body), want) {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("%s never had %q:\n%s", address, want, body)
		}
	}
}

func TestAnImportedSiteIsScannedByAWorkerAndServed(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<title>Mill Cafe</title><h1>Mill Cafe</h1><p>Coffee and cake by the river.</p>")
	})
	cafe := httptest.NewServer(mux)
	t.Cleanup(cafe.Close)
	db := filepath.Join(t.TempDir(), "directory.db")

	counts, complaints := run(t, exitUnreadable, cafe.URL+"\nnone\n"+cafe.URL, "import", "-", "--db", db)
	wantIn(t, counts+complaints, "1 queued, 1 skipped, 1 bad row.", "line 2")
	service := startListening(t, "serve", "--db", db, "--workers", "0")
	awaitServed(t, service+"/metrics", "doorknock_scans_waiting 1")

	worker := startListening(t, "worker", "--db", db, "--allow-private", "127.0.0.1", "--rules", "4")
	awaitServed(t, worker+"/metrics", `doorknock_scans_total{outcome="done"} 1`)
	awaitServed(t, service+"/v1/businesses/"+cafe.Listener.Addr().String(), "Mill Cafe")
	awaitServed(t, service+"/healthz", `"ok"`)
	counts, _ = run(t, exitDone, cafe.URL, "import", "-", "--db", db)
	wantIn(t, counts, "0 queued, 1 skipped")
}

func TestServeRefusesBadFlagsWithoutShowingAPassword(t *testing.T) {
	t.Chdir(t.TempDir())
	for flag, want := range map[string]string{
		"--listen=8080":                          "--listen",
		"--workers=-1":                           "--workers",
		"--rules=99":                             "--rules",
		"--rate=0":                               "--rate",
		"--recheck=0s":                           "--recheck",
		"--log=xml":                              "json or text",
		"--trusted-proxy=proxy":                  "--trusted-proxy",
		"--public-url=https://a.example/path":    "no path",
		"--db=":                                  "--db is empty",
		"--db=host=db password=hunter2":          "postgres://user",
		"--db=postgres://u:1/hunter2@db.invalid": "%2F",
		"postgres://u:hunter2@db.invalid":        "only flags",
	} {
		if _, stderr := run(t, exitBadUsage, "", "serve", flag); !strings.Contains(stderr, want) || strings.Contains(stderr, "hunter2") {
			t.Errorf("%s gave %s", flag, stderr)
		}
	}
}
