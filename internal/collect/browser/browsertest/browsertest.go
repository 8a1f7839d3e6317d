// Package browsertest lets a test depend on Chromium.
package browsertest

import (
	"os"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/browser"
)

// Require skips the test when Chromium is not installed, or fails it where tools are required.
func Require(t testing.TB) {
	t.Helper()
	_, err := browser.Find()
	switch {
	case err == nil:
	case os.Getenv("DOORKNOCK_REQUIRE_TOOLS") != "":
		t.Fatal(err)
	default:
		t.Skip(err)
	}
}
