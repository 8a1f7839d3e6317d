package wholefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAGrowingFileReplacesWhatALinkLeadsToAndForgetsAnAbandonedRun(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "results"), filepath.Join(t.TempDir(), "latest")
	if err := errors.Join(os.WriteFile(file, []byte("old\n"), 0o600), os.Symlink(file, link)); err != nil {
		t.Skip(err)
	}
	for _, step := range []struct {
		open         func(string) (*Growing, error)
		record       string
		end          func(*Growing) error
		want, latest string
	}{
		{Start, "abandoned\n", (*Growing).Close, "old\n", file + ".partial"},
		{Start, "first\n", (*Growing).Close, "old\n", file + ".partial"},
		{Continue, "second\n", (*Growing).Finish, "first\nsecond\n", link},
	} {
		growing, err := step.open(link)
		if err != nil {
			t.Fatal(err)
		}
		_, err = io.WriteString(growing, step.record)
		if err := errors.Join(err, step.end(growing)); err != nil {
			t.Fatal(err)
		}
		if content, _ := os.ReadFile(file); string(content) != step.want || filepath.Base(Latest(link)) != filepath.Base(step.latest) {
			t.Errorf("after %q the file holds %q, and the latest is %s", step.record, content, Latest(link))
		}
	}
}
