//go:build unix

package browser

import (
	"os"
	"os/exec"
	"syscall"
)

// tieToParent puts the browser's processes in a group, which is ended as one.
func tieToParent(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(command.SysProcAttr)
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}

// sweep waits for the end of its input, which also comes when this process is
// killed. It looks twice, since a dying browser may still be writing.
const sweep = `read -r _; rm -rf -- "$1"; sleep 1; rm -rf -- "$1"`

// removeOnExit returns a function that removes a folder, and leaves a shell
// waiting to do so should this process die first.
func removeOnExit(folder string) (remove func()) {
	sweeper := exec.Command("/bin/sh", "-c", sweep, "doorknock", folder)
	sweeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := sweeper.StdinPipe()
	if err != nil || sweeper.Start() != nil {
		return func() { _ = os.RemoveAll(folder) }
	}
	return func() {
		if os.RemoveAll(folder) == nil {
			_ = sweeper.Process.Kill()
		} else {
			lifeline.Close()
		}
		_ = sweeper.Wait()
	}
}
