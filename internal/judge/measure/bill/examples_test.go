package bill

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

// TestTheProtocolsOwnExamples guards against false alarms.
func TestTheProtocolsOwnExamples(t *testing.T) {
	var read int
	var faults []string
	for _, protocol := range []string{"specs/ucp", "specs/acp"} {
		err := filepath.WalkDir(sharedtest.Path(t, protocol), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.Contains(path, "examples") || filepath.Ext(path) != ".json" {
				return err
			}
			content, err := os.ReadFile(path)
			document, _ := jsonvalue.Decode(content)
			jsonvalue.Walk(document, func(pointer, _ string, value any) {
				if members, _ := value.(map[string]any); members["totals"] == nil {
					return
				}
				if b := Of(value); b.Currency != "" && b.Total.Known && len(b.Lines) > 0 {
					read++
					if fault, _ := b.Audit(false); fault != "" {
						faults = append(faults, path+pointer+": "+fault)
					}
				}
			})
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if read == 0 || len(faults) > 0 {
		t.Errorf("%d of %d do not add up:\n%s", len(faults), read, strings.Join(faults, "\n"))
	}
}
