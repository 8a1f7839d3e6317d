//go:build unix && !linux

package browser

import "syscall"

// dieWithParent has no signal to ask for here. Chromium exits when its control pipe closes.
func dieWithParent(*syscall.SysProcAttr) {}
