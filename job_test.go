package doorknock_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/doorknock/doorknock"
)

func TestRateJobsReadsAPrivateTargetOnlyWhenAllowed(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, salonPage) }))
	defer server.Close()
	path := filepath.Join(t.TempDir(), "plan.yaml")
	content := "version: 1\ntarget: " + server.URL + "\njobs:\n- {name: price, words: What does a cut cost, stakes: lookup, surfaces: [website]}\n"
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := doorknock.RateJobs(t.Context(), path, doorknock.WithBrowser("off")); !errors.Is(err, doorknock.ErrUnreadable) {
		t.Errorf("got %v", err)
	}
	rated, err := doorknock.RateJobs(t.Context(), path, doorknock.WithBrowser("off"), allowLoopback)
	if err != nil || len(rated) != 1 || len(rated[0].Checks) != 40 {
		t.Errorf("got %+v, %v", rated, err)
	}
}
