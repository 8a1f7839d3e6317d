package wholefile

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAFailedWriteLeavesTheOldFileAndNoDraft(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "report.json")
	write := func(content string, failure error) error {
		return Write(path, func(w io.Writer) error {
			_, _ = io.WriteString(w, content)
			return failure
		})
	}
	if err := write("old", nil); err != nil {
		t.Fatal(err)
	}
	if err := write(strings.Repeat("new", 9000), syscall.ENOSPC); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("got %v, want an error that names the file", err)
	}
	content, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(folder)
	if string(content) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %.10q, beside %d others", content, len(entries)-1)
	}
}
