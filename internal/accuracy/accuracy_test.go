package accuracy

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/operation"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

// A figure is one row of the table. Its floor is just under the value last measured.
type figure struct {
	name         string
	right, total int
	floor        float64
}

func (f *figure) count(right bool) {
	f.total++
	if right {
		f.right++
	}
}

func publish(t *testing.T, misses []string, figures ...*figure) {
	for _, f := range figures {
		value := float64(f.right) / float64(f.total)
		fmt.Printf("%-34s %3d / %3d  %.3f  (floor %.2f)\n", f.name, f.right, f.total, value, f.floor)
		if f.total == 0 || value < f.floor {
			t.Errorf("%s fell to %.3f", f.name, value)
		}
	}
	for _, miss := range misses {
		fmt.Println("  miss:", miss)
	}
}

func readLines[T any](t *testing.T, name string) []T {
	var records []T
	for decoder := json.NewDecoder(bytes.NewReader(sharedtest.Read(t, name))); decoder.More(); {
		var record T
		if err := decoder.Decode(&record); err != nil {
			t.Fatal(err)
		}
		records = append(records, record)
	}
	return records
}

type labelledDoor struct {
	ID         string
	Kind       evidence.DoorKind
	Operations []struct {
		evidence.Operation
		Expect map[string]report.State
		Either []string
	}
}

func TestOperations(t *testing.T) {
	var tuning, heldOut []labelledDoor
	for i, door := range readLines[labelledDoor](t, "corpus/operations.jsonl") {
		if (i+1)%3 == 0 {
			heldOut = append(heldOut, door)
		} else {
			tuning = append(tuning, door)
		}
	}
	measureDoors(t, "tuning doors", tuning, 0.99, 0.98)
	measureDoors(t, "set-aside doors", heldOut, 0.98, 0.98)
}

// measureDoors counts (capability, state) labels, so a wrong state costs both precision and recall.
func measureDoors(t *testing.T, name string, doors []labelledDoor, precisionFloor, recallFloor float64) {
	precision, recall := &figure{name: name + ": precision", floor: precisionFloor}, &figure{name: name + ": recall", floor: recallFloor}
	var misses []string
	for _, labelled := range doors {
		door := evidence.Door{Kind: labelled.Kind}
		for _, entry := range labelled.Operations {
			door.Operations = append(door.Operations, entry.Operation)
		}
		for i, reading := range operation.Classify(door) {
			entry := labelled.Operations[i]
			found := maps.Clone(reading.Capabilities)
			maps.DeleteFunc(found, func(id string, _ report.State) bool { return slices.Contains(entry.Either, id) })
			for id, state := range found {
				precision.count(entry.Expect[id] == state)
			}
			for id, state := range entry.Expect {
				recall.count(found[id] == state)
			}
			if !maps.Equal(found, entry.Expect) {
				misses = append(misses, fmt.Sprintf("%s: %s %s %s gives %v, labelled %v", labelled.ID, entry.Name, entry.Method, entry.Path, found, entry.Expect))
			}
		}
	}
	publish(t, misses, precision, recall)
}

type labelledSite struct {
	ID, Profile   string
	Files         []string
	ProfileEither []string `json:"profile_either"`
	Expect        map[string]report.State
	Either        []string
}

// serveSite adds a sitemap, since the copies lack the pages that linked to some of theirs.
func serveSite(folder string, files []string) *httptest.Server {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServerFS(os.DirFS(folder)))
	mux.HandleFunc("/sitemap.xml", func(w http.ResponseWriter, r *http.Request) {
		for _, file := range files {
			fmt.Fprintf(w, "http://%s/%s\n", r.Host, file)
		}
	})
	return httptest.NewServer(mux)
}

// The sites are scanned over HTTP, so a page that the crawl misses counts as a miss.
func TestPages(t *testing.T) {
	kind := &figure{name: "sites: kind of business", floor: 0.95}
	capabilities := map[string]*figure{
		"find":      {name: "sites: find", floor: 0.98},
		"catalogue": {name: "sites: catalogue", floor: 0.98},
		"policies":  {name: "sites: policies", floor: 0.98},
	}
	var misses []string
	for _, site := range readLines[labelledSite](t, "corpus/sites.jsonl") {
		server := serveSite(sharedtest.Path(t, "corpus/sites/"+site.ID), site.Files)
		result, _, err := audit.Scan(t.Context(), server.URL, audit.Options{TrustTarget: true})
		server.Close()
		if err != nil {
			t.Fatal(err)
		}
		right := result.Business.Profile == site.Profile || slices.Contains(site.ProfileEither, result.Business.Profile)
		if kind.count(right); !right {
			misses = append(misses, fmt.Sprintf("%s: kind is %s, labelled %s", site.ID, result.Business.Profile, site.Profile))
		}
		for _, id := range slices.Sorted(maps.Keys(capabilities)) {
			if slices.Contains(site.Either, id) {
				continue
			}
			state := result.Capabilities[id].State
			if capabilities[id].count(state == site.Expect[id]); state != site.Expect[id] {
				misses = append(misses, fmt.Sprintf("%s: %s is %s, labelled %s", site.ID, id, state, site.Expect[id]))
			}
		}
	}
	publish(t, misses, kind, capabilities["find"], capabilities["catalogue"], capabilities["policies"])
}
