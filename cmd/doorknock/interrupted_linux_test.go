package main

import (
	"maps"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// onFullDisk prepares a command whose writes fail past so many 512-byte blocks of a file.
func onFullDisk(t *testing.T, blocks int, folder string, args ...string) *process {
	const limited = `ulimit -f "$1" && shift && exec "$@"`
	return newProcess(t, folder, "sh", append([]string{"-c", limited, "sh", strconv.Itoa(blocks), programPath(t)}, args...)...)
}

const diskIsFull = "file too large"

// A stallingSite is a bakery that can be made to stop answering.
type stallingSite struct {
	url     string
	stall   atomic.Bool
	stalled chan struct{}
}

func newStallingSite(t *testing.T) *stallingSite {
	site := &stallingSite{stalled: make(chan struct{})}
	announce := sync.OnceFunc(func() { close(site.stalled) })
	site.url = serve(t, func(w http.ResponseWriter, r *http.Request) {
		if site.stall.Load() {
			announce()
			<-r.Context().Done()
			return
		}
		bakery(w, r)
	})
	return site
}

// interrupt presses Ctrl-C while the process waits for the site.
func (s *stallingSite) interrupt(t *testing.T, p *process) *process {
	t.Helper()
	s.stall.Store(true)
	defer s.stall.Store(false)
	check(t, p.Start())
	go func() {
		select {
		case <-s.stalled:
			_ = p.Process.Signal(os.Interrupt)
		case <-t.Context().Done():
		}
	}()
	wantIn(t, p.exits(130).stderr.String(), "interrupted")
	return p
}

// wantFiles fails unless folder holds the files that it held, with the same content, and nothing else.
func wantFiles(t *testing.T, folder string, held map[string]string) {
	t.Helper()
	now := filesIn(t, folder)
	for name := range held {
		if now[name] != held[name] {
			t.Errorf("%s had %d bytes, and now has another %d", name, len(held[name]), len(now[name]))
		}
	}
	if len(now) != len(held) {
		t.Errorf("the files are now %q", slices.Sorted(maps.Keys(now)))
	}
}

func TestAWholeFileOutlivesAFullDiskAndAnInterrupt(t *testing.T) {
	t.Parallel()
	for _, line := range []string{
		"scan URL --output report.json",
		"scan URL --save evidence.zip",
		"deep URL --browser off --output report.html --save evidence.zip",
		"job plan.yaml --browser off --output report.md --save evidence.zip",
		"init URL --force --output drafted.yaml",
		"scan --from sites.txt --allow-private 127.0.0.1 --output-dir sites",
	} {
		t.Run(line, func(t *testing.T) {
			t.Parallel()
			site, folder := newStallingSite(t), t.TempDir()
			args := strings.Fields(strings.ReplaceAll(line, "URL", site.url))
			writeFile(t, folder, "plan.yaml", jobPlan(site.url))
			writeFile(t, folder, "sites.txt", site.url)
			doorknock(t, folder, args...).exits(0)
			whole := filesIn(t, folder)

			wantIn(t, onFullDisk(t, 1, folder, args...).exits(2).stderr.String(), "cannot write "+args[len(args)-1], diskIsFull)
			wantFiles(t, folder, whole)
			site.interrupt(t, doorknock(t, folder, args...))
			wantFiles(t, folder, whole)
		})
	}
}

func TestArtifactsOutliveAFullDiskAndAnInterrupt(t *testing.T) {
	t.Parallel()
	site, folder := newStallingSite(t), t.TempDir()
	doorknock(t, folder, "deep", site.url, "--browser", "off", "--save", "evidence.zip", "--artifacts", "cited").exits(0)
	whole := filesIn(t, folder)

	failed := onFullDisk(t, 1, folder, "deep", "--evidence", "evidence.zip", "--artifacts", "cited").exits(2)
	wantIn(t, failed.stderr.String(), "cannot write cited/", diskIsFull)
	wantFiles(t, folder, whole)
	site.interrupt(t, doorknock(t, folder, "deep", site.url, "--browser", "off", "--artifacts", "cited"))
	wantFiles(t, folder, whole)
}

// A listRun scans three sites in order; the last can stall.
type listRun struct {
	folder string
	last   *stallingSite
	args   []string
}

func newListRun(t *testing.T) listRun {
	run := listRun{t.TempDir(), newStallingSite(t), strings.Fields("scan --from sites.txt --allow-private 127.0.0.1 --concurrency 1 --output results.jsonl")}
	writeFile(t, run.folder, "sites.txt", serve(t, bakery)+"\n"+serve(t, bakery)+"\n"+run.last.url+"\n")
	return run
}

// takeLines checks that a file holds so many whole lines, and leaves it out of files.
func takeLines(t *testing.T, files map[string]string, name string, lines int) {
	t.Helper()
	if content := files[name]; strings.Count(content, "\n") != lines || !strings.HasSuffix(content, "}\n") {
		t.Errorf("%s is not %d whole lines:\n%s", name, lines, content)
	}
	delete(files, name)
}

func TestAListKeepsItsOlderResultsUntilItEnds(t *testing.T) {
	t.Parallel()
	for name, stop := range map[string]func(t *testing.T, run listRun, wholeSize int) *process{
		"full disk": func(t *testing.T, run listRun, wholeSize int) *process {
			p := onFullDisk(t, wholeSize*5/6/512, run.folder, run.args...).exits(2)
			wantIn(t, p.stderr.String(), diskIsFull)
			return p
		},
		"interrupt": func(t *testing.T, run listRun, _ int) *process {
			return run.last.interrupt(t, doorknock(t, run.folder, run.args...))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := newListRun(t)
			doorknock(t, run.folder, run.args...).exits(0)
			whole := filesIn(t, run.folder)

			wantIn(t, stop(t, run, len(whole["results.jsonl"])).stderr.String(), "so far are in results.jsonl.partial", "--resume")
			stopped := filesIn(t, run.folder)
			soFar := stopped["results.jsonl.partial"]
			takeLines(t, stopped, "results.jsonl.partial", 2)
			if !maps.Equal(stopped, whole) {
				t.Errorf("the older results changed, or a file was left: %q", slices.Sorted(maps.Keys(stopped)))
			}

			wantIn(t, doorknock(t, run.folder, append(run.args, "--resume")...).exits(0).printed(), "1 scored, 0 failed, 2 done earlier")
			resumed := filesIn(t, run.folder)
			if len(resumed) != len(whole) || !strings.HasPrefix(resumed["results.jsonl"], soFar) {
				t.Errorf("the new results did not take the place of the older: %q", slices.Sorted(maps.Keys(resumed)))
			}
			takeLines(t, resumed, "results.jsonl", 3)
		})
	}
}

func TestResumingLosesNoResult(t *testing.T) {
	t.Parallel()
	run := newListRun(t)
	resume := append(run.args, "--resume")
	run.last.interrupt(t, doorknock(t, run.folder, resume...))
	stopped := filesIn(t, run.folder)
	takeLines(t, maps.Clone(stopped), "results.jsonl", 2)

	// The disk fills as the results are read back, and then as the next one is added.
	for _, blocks := range []int{1, len(stopped["results.jsonl"])/512 + 1} {
		wantIn(t, onFullDisk(t, blocks, run.folder, resume...).exits(2).stderr.String(), "cannot write results.jsonl: "+diskIsFull)
		wantFiles(t, run.folder, stopped)
	}
	doorknock(t, run.folder, resume...).exits(0)
	takeLines(t, filesIn(t, run.folder), "results.jsonl", 3)
}
