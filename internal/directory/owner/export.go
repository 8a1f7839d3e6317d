package owner

import (
	"archive/zip"
	"context"
	"encoding/json"
	"io"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/store"
)

// holdings are what is stored about one business. Its result and evidence may be nil.
type holdings struct {
	business directory.Business
	settings directory.OwnerSettings
	scans    []directory.Scan
	evidence []byte
}

// Export writes a zip of a business's settings, history and scans, and of its
// result and evidence if it has them. A refusal comes before the first byte.
func (d *Desk) Export(ctx context.Context, key, ownerToken string, w io.Writer) error {
	key, err := d.admit(ctx, key, ownerToken)
	if err != nil {
		return err
	}
	var held holdings
	if held.scans, err = d.directory.ScansOf(ctx, key); err != nil {
		return err
	}
	err = d.store.Read(ctx, func(tx store.Tx) (err error) {
		if held.settings, err = store.SettingsOf(ctx, tx, key); err != nil {
			return err
		}
		if held.business, err = store.Stored(ctx, tx, key); err == nil {
			held.evidence, err = store.Evidence(ctx, tx, key)
		}
		return unlessMissing(err)
	})
	if err != nil {
		return err
	}
	return held.write(w)
}

func (h holdings) write(w io.Writer) error {
	type file struct {
		name    string
		content any
	}
	files := []file{
		{"settings.json", h.settings},
		{"history.json", append([]directory.Point{}, h.business.History...)},
		{"scans.json", append([]directory.Scan{}, h.scans...)},
	}
	if h.business.Result != nil {
		files = append(files, file{"result.json", h.business.Result})
	}
	archive := zip.NewWriter(w)
	for _, f := range files {
		encoded, err := json.MarshalIndent(f.content, "", "  ")
		if err != nil {
			return err
		}
		if err := addFile(archive, f.name, append(encoded, '\n')); err != nil {
			return err
		}
	}
	if len(h.evidence) > 0 {
		if err := addFile(archive, "evidence.zip", h.evidence); err != nil {
			return err
		}
	}
	return archive.Close()
}

func addFile(archive *zip.Writer, name string, content []byte) error {
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
	if err == nil {
		_, err = entry.Write(content)
	}
	return err
}
