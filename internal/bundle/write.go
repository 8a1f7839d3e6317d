// Package bundle stores evidence as a zip file: a versioned manifest, and each
// distinct body under bodies/, named by its SHA-256.
package bundle

import (
	"archive/zip"
	"encoding/json"
	"io"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/wholefile"
)

const manifestName = "manifest.json"

// manifest is a bundle with paths in place of its bodies.
type manifest struct {
	*evidence.Bundle
	Exchanges []storedExchange `json:"exchanges"`
}

type storedExchange struct {
	*evidence.Exchange
	RequestBody string `json:"request_body,omitempty"`
	Body        string `json:"body,omitempty"`
}

// Save writes a bundle to a file, whole or not at all.
func Save(path string, b *evidence.Bundle) error {
	return wholefile.Write(path, func(w io.Writer) error { return Write(w, b) })
}

// Write writes a bundle as a zip. The same evidence gives the same bytes.
func Write(w io.Writer, b *evidence.Bundle) error {
	stored := manifest{Bundle: b, Exchanges: make([]storedExchange, len(b.Exchanges))}
	var paths []string
	bodies := map[string][]byte{}
	keep := func(body []byte) string {
		path := evidence.BodyPath(body)
		if _, kept := bodies[path]; path != "" && !kept {
			bodies[path] = body
			paths = append(paths, path)
		}
		return path
	}
	for i, exchange := range b.Exchanges {
		stored.Exchanges[i] = storedExchange{Exchange: exchange, RequestBody: keep(exchange.RequestBody), Body: keep(exchange.Body)}
	}
	index, err := json.MarshalIndent(stored, "", " ")
	if err != nil {
		return err
	}
	bodies[manifestName] = index

	archive := zip.NewWriter(w)
	for _, path := range append([]string{manifestName}, paths...) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: path, Method: zip.Deflate, Modified: b.CheckedAt})
		if err != nil {
			return err
		}
		if _, err := entry.Write(bodies[path]); err != nil {
			return err
		}
	}
	return archive.Close()
}
