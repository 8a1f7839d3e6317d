package bundle

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/wholefile"
)

// Extract writes the files at the given paths of a bundle into a folder, each
// exchange with the bodies that it names.
func Extract(b *evidence.Bundle, paths []string, folder string) error {
	wanted := map[string]bool{}
	for _, path := range paths {
		wanted[path] = true
	}
	for _, exchange := range b.Exchanges {
		if wanted[exchange.ID.Path()] {
			wanted[evidence.BodyPath(exchange.RequestBody)], wanted[evidence.BodyPath(exchange.Body)] = true, true
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot write the artifacts: %w", err)
	}
	return eachFile(b, func(path string, content []byte) error {
		if !wanted[path] || !filepath.IsLocal(path) {
			return nil
		}
		target := filepath.Join(folder, filepath.FromSlash(path))
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return fmt.Errorf("cannot write the artifacts: %w", err)
		}
		return wholefile.Write(target, func(w io.Writer) error {
			_, err := w.Write(content)
			return err
		})
	})
}
