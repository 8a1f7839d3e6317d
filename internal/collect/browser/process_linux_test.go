package browser_test

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
)

const holdSetting = "DOORKNOCK_TEST_HOLD_BROWSER"

// hold is the child process, which keeps a browser open until its input ends.
func hold(t *testing.T) {
	b, err := browser.Launch(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	fmt.Println("launched")
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// traces lists the files in a folder, and the processes that were started with its name.
func traces(folder string) []string {
	found, _ := filepath.Glob(folder + "/*")
	commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, path := range commands {
		if command, _ := os.ReadFile(path); bytes.Contains(command, []byte(folder)) {
			found = append(found, path)
		}
	}
	return found
}

func TestNothingOutlivesTheRun(t *testing.T) {
	browsertest.Require(t)
	if os.Getenv(holdSetting) != "" {
		hold(t)
		return
	}
	for _, killed := range []bool{false, true} {
		// The name of t.TempDir is too long for the browser's socket.
		folder, err := os.MkdirTemp("", "run")
		if err != nil {
			t.Fatal(err)
		}
		defer os.RemoveAll(folder)
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestNothingOutlivesTheRun$")
		child.Env = append(os.Environ(), holdSetting+"=1", "TMPDIR="+folder)
		input, _ := child.StdinPipe()
		output, _ := child.StdoutPipe()
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		if line, _ := bufio.NewReader(output).ReadString('\n'); line != "launched\n" || len(traces(folder)) < 3 {
			t.Fatalf("the child said %q, and shows as %q", line, traces(folder))
		}
		if killed {
			_ = child.Process.Kill()
		}
		input.Close()
		_ = child.Wait()
		for tries := 0; len(traces(folder)) > 0; tries++ {
			if tries == 400 {
				t.Fatalf("killed %t: left behind %q", killed, traces(folder))
			}
			time.Sleep(50 * time.Millisecond)
		}
	}
}

func TestAnUnusableBrowserComesWithAHint(t *testing.T) {
	for _, path := range []string{filepath.Join(t.TempDir(), "absent"), "/bin/false"} {
		t.Setenv("DOORKNOCK_BROWSER", path)
		if _, err := browser.Launch(t.Context()); err == nil || !strings.Contains(err.Error(), "install Chromium") || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", path, err)
		}
	}
}
