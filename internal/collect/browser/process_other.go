//go:build !unix

package browser

import (
	"os"
	"os/exec"
	"time"
)

// tieToParent has nothing to set here. Chromium exits when its control pipe closes.
func tieToParent(*exec.Cmd) {}

// removeOnExit returns a function that removes a folder, once the browser's last process has let go of it.
func removeOnExit(folder string) (remove func()) {
	return func() {
		for try := 0; try < 40 && os.RemoveAll(folder) != nil; try++ {
			time.Sleep(50 * time.Millisecond)
		}
	}
}
