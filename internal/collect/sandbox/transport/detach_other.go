//go:build !unix

package transport

import "os/exec"

// detach has nothing to do where a program's terminal is only its standard streams.
func detach(*exec.Cmd) {}
