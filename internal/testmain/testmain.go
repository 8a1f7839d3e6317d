// Package testmain runs the tests of a package that starts goroutines, servers,
// clients, browsers or databases.
package testmain

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/goleak"
)

const folderPrefix = "doorknock-test-config"

// Run runs the tests with a signing key of their own, and fails if they leave a
// goroutine behind. Call it from TestMain.
func Run(m *testing.M) {
	// A test binary that a test started shares its parent's folder, since it may be killed.
	if strings.HasPrefix(filepath.Base(os.Getenv("DOORKNOCK_CONFIG_DIR")), folderPrefix) {
		goleak.VerifyTestMain(m)
		return
	}
	folder, err := os.MkdirTemp("", folderPrefix)
	if err = errors.Join(err, os.Setenv("DOORKNOCK_CONFIG_DIR", folder)); err != nil {
		log.Fatal(err)
	}
	goleak.VerifyTestMain(m, goleak.Cleanup(func(status int) {
		os.RemoveAll(folder)
		os.Exit(status)
	}))
}
