package bundle

import (
	"bytes"
	"io"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

// FuzzRead also zips its input as a manifest, since a changed zip seldom gets past its checksums.
func FuzzRead(f *testing.F) {
	var saved bytes.Buffer
	sample := &evidence.Bundle{FormatVersion: evidence.FormatVersion, Exchanges: []*evidence.Exchange{{ID: 1, Status: 200, Body: []byte("a")}}}
	if err := Write(&saved, sample); err != nil {
		f.Fatal(err)
	}
	f.Add(saved.Bytes())
	f.Add([]byte(`{"format_version":1,"pages":[{"exchange":2}],"exchanges":[]}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		for _, archive := range [][]byte{content, zipOf(map[string]string{"manifest.json": string(content)})} {
			if read, err := Read(archive); err == nil {
				if err := Write(io.Discard, read); err != nil {
					t.Errorf("a bundle that was read cannot be written: %v", err)
				}
			}
		}
	})
}
