//go:build unix

package transport

import (
	"os/exec"
	"syscall"
)

// detach gives a program a session of its own, so that it has no terminal to
// ask at and its children end with it.
func detach(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
