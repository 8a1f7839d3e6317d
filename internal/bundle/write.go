// Package bundle stores evidence as a zip file: a versioned manifest, a file
// for each exchange, and each distinct body named by its SHA-256.
package bundle

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/wholefile"
)

const manifestName = "manifest.json"

// manifest is a bundle with a count in place of its exchanges.
type manifest struct {
	*evidence.Bundle
	Exchanges   int      `json:"exchanges"`
	Attachments []string `json:"attachments,omitempty"`
	HasPlan     bool     `json:"has_plan,omitempty"`
}

// storedExchange is an exchange with paths in place of its bodies.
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
	archive := zip.NewWriter(w)
	err := eachFile(b, func(path string, content []byte) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: path, Method: zip.Deflate, Modified: b.CheckedAt})
		if err == nil {
			_, err = entry.Write(content)
		}
		return err
	})
	if err != nil {
		return err
	}
	return archive.Close()
}

// eachFile visits each file of a bundle once, the manifest first.
func eachFile(b *evidence.Bundle, visit func(path string, content []byte) error) (err error) {
	visited := map[string]bool{"": true}
	add := func(path string, content []byte) string {
		if err == nil && !visited[path] {
			visited[path] = true
			err = visit(path, content)
		}
		return path
	}
	addJSON := func(path string, value any) {
		content, failure := json.MarshalIndent(value, "", " ")
		err = cmp.Or(err, failure)
		add(path, content)
	}

	attachments := slices.Sorted(maps.Keys(b.Attachments))
	addJSON(manifestName, manifest{Bundle: b, Exchanges: len(b.Exchanges), Attachments: attachments, HasPlan: b.Plan != nil})
	if b.Plan != nil {
		add(evidence.PlanPath, b.Plan)
	}
	for _, path := range attachments {
		add(path, b.Attachments[path])
	}
	for _, exchange := range b.Exchanges {
		addJSON(exchange.ID.Path(), storedExchange{
			Exchange:    exchange,
			RequestBody: add(evidence.BodyPath(exchange.RequestBody), exchange.RequestBody),
			Body:        add(evidence.BodyPath(exchange.Body), exchange.Body),
		})
	}
	return err
}
