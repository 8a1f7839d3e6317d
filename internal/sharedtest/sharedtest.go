// Package sharedtest finds the optional third-party test data: protocol
// samples, labelled corpora and score vectors. That data keeps its own
// licences, so it lives beside the checkout and not in it.
package sharedtest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Path returns the path of a file or folder in the test data, and skips the
// test when the data is not there.
func Path(t testing.TB, name string) string {
	t.Helper()
	_, source, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(source), "..", "..", "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		t.Skipf("optional test data %s is not beside the checkout", name)
	}
	return path
}

// Read returns the content of a file in the test data, and skips the test when
// the data is not there.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}
