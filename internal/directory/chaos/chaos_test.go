//go:build unix

package chaos

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
)

func TestPostgresOutlivesKilledWorkersAndACrashedDatabase(t *testing.T) {
	r := newRig(t)
	dsn, crashDatabase := r.postgres()
	address := r.freeAddress().String()
	r.start("serve", "--db", dsn, "--listen", address, "--workers", "0", "--rate", "1000000")
	var workers []func()
	for range 3 {
		workers = append(workers, r.start("worker", "--db", dsn))
	}
	r.survive("http://"+address, workers[0], workers[1], crashDatabase, workers[2], workers[0])
}

func TestSQLiteOutlivesAKilledService(t *testing.T) {
	r := newRig(t)
	address := r.freeAddress().String()
	service := r.start("serve", "--db", filepath.Join(t.TempDir(), "directory.db"), "--listen", address, "--rate", "1000000")
	r.survive("http://"+address, service, service, service)
}

// survive submits every site, strikes at even steps while scans are running, and then counts what was stored.
func (r *rig) survive(service string, strikes ...func()) {
	started := time.Now()
	var accepted []string
	struck := 0
	strikeIfDue := func() {
		if struck < len(strikes) && int(r.visits.Load()) > (struck+1)*siteCount/(len(strikes)+2) {
			strikes[struck]()
			struck++
		}
	}
	for _, site := range r.sites {
		var scan directory.Scan
		r.until(func() bool {
			strikeIfDue()
			return call(http.MethodPost, service+"/v1/scans", fmt.Sprintf(`{"url":%q}`, site), &scan) == http.StatusAccepted
		})
		accepted = append(accepted, scan.ID)
	}

	for _, id := range accepted {
		var scan directory.Scan
		r.until(func() bool {
			strikeIfDue()
			status := call(http.MethodGet, service+"/v1/scans/"+id, "", &scan)
			if status == http.StatusNotFound || scan.Status == directory.Failed {
				r.Fatalf("the accepted scan %s was lost: %d %+v", id, status, scan)
			}
			return scan.Status == directory.Done
		})
		var business directory.Business
		r.until(func() bool {
			return call(http.MethodGet, service+"/v1/businesses/"+scan.Business, "", &business) == http.StatusOK
		})
		if len(business.History) != 1 {
			r.Errorf("%s was stored %d times", scan.Business, len(business.History))
		}
	}
	var board directory.Board
	if call(http.MethodGet, service+"/v1/leaderboard", "", &board); board.Checked != siteCount || struck != len(strikes) {
		r.Errorf("%d of %d businesses are counted, after %d of %d strikes", board.Checked, siteCount, struck, len(strikes))
	}
	r.Logf("%d scans stored once each in %s, through %d strikes; %d were begun again", board.Checked, time.Since(started).Round(time.Second), struck, int(r.visits.Load())-siteCount)
}

func (r *rig) until(holds func() bool) {
	r.Helper()
	for deadline := time.Now().Add(5 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatal("the service did not recover")
		}
	}
}

// call returns zero while the service is down.
func call(method, address, body string, answer any) (status int) {
	request, _ := http.NewRequest(method, address, strings.NewReader(body))
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	if response.StatusCode < http.StatusBadRequest && json.NewDecoder(response.Body).Decode(answer) != nil {
		return 0
	}
	return response.StatusCode
}
