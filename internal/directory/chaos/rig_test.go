//go:build unix

package chaos

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
)

const siteCount = 2000

// A rig is the built binary with sites for it to scan.
type rig struct {
	*testing.T
	binary string
	sites  []string
	// visits counts the requests for a home page: one for each try at a scan.
	visits atomic.Int32
}

func newRig(t *testing.T) *rig {
	if os.Getenv("DOORKNOCK_CHAOS") == "" {
		t.Skip("set DOORKNOCK_CHAOS=1 to run this test, which takes minutes")
	}
	t.Parallel()
	r := &rig{T: t, binary: filepath.Join(t.TempDir(), "doorknock")}
	r.must(exec.Command("go", "build", "-o", r.binary, "../../../cmd/doorknock"))
	page := http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if request.URL.Path != "/" {
			http.NotFound(w, request)
			return
		}
		r.visits.Add(1)
		fmt.Fprint(w, "<title>Mill Cafe</title><h1>Mill Cafe</h1><p>Coffee and cake, every day.</p>")
	})
	for range siteCount {
		site := httptest.NewServer(page)
		t.Cleanup(site.Close)
		r.sites = append(r.sites, site.URL)
	}
	return r
}

func (r *rig) must(command *exec.Cmd) {
	r.Helper()
	if output, err := command.CombinedOutput(); err != nil {
		r.Fatalf("%s: %v\n%s", command, err, output)
	}
}

func (r *rig) freeAddress() *net.TCPAddr {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		r.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr)
}

// start runs the binary, and returns a function that kills it with SIGKILL and starts it again.
func (r *rig) start(args ...string) (killAndRestart func()) {
	var running *exec.Cmd
	config := r.TempDir()
	launch := func() {
		running = exec.Command(r.binary, append(args, "--allow-private", "127.0.0.1")...)
		running.Env = append(os.Environ(), "DOORKNOCK_CONFIG_DIR="+config)
		if err := running.Start(); err != nil {
			r.Fatal(err)
		}
	}
	kill := func() {
		_ = running.Process.Kill()
		_ = running.Wait()
		if running.ProcessState.Exited() {
			r.Errorf("%s had ended by itself: %s", args[0], running.ProcessState)
		}
	}
	launch()
	r.Cleanup(kill)
	return func() { kill(); launch() }
}

// postgres starts a server of the test's own, and returns its address and a function that crashes and restarts it.
func (r *rig) postgres() (dsn string, restart func()) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	initdb, err := exec.LookPath("initdb")
	if err != nil && len(found) == 0 {
		r.Skip("PostgreSQL's initdb is not installed")
	} else if err != nil {
		initdb = found[len(found)-1]
	}
	folder, err := os.MkdirTemp("", "doorknock-chaos")
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { os.RemoveAll(folder) })
	var asOwner []string
	if os.Geteuid() == 0 {
		// PostgreSQL refuses to run as root.
		asOwner = []string{"runuser", "-u", "postgres", "--"}
		r.must(exec.Command("chown", "postgres", folder))
	}
	run := func(program string, args ...string) {
		words := append(append(asOwner, filepath.Join(filepath.Dir(initdb), program), "-D", folder+"/data"), args...)
		command := exec.Command(words[0], words[1:]...)
		command.Dir = folder
		r.must(command)
	}
	port := r.freeAddress().Port
	control := func(action string) {
		run("pg_ctl", "-w", "-m", "immediate", "-l", folder+"/log", "-o", fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -k %s", port, folder), action)
	}
	run("initdb", "-A", "trust", "-U", "postgres", "-E", "UTF8", "--no-locale", "--no-sync")
	control("start")
	r.Cleanup(func() { control("stop") })
	return fmt.Sprintf("postgres://postgres@127.0.0.1:%d/postgres?sslmode=disable", port), func() { control("restart") }
}
