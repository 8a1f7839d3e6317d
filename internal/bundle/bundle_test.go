package bundle

import (
	"archive/zip"
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestABundleComesBackWholeWithEachBodyStoredOnce(t *testing.T) {
	at := time.Date(2027, 1, 5, 10, 0, 0, 0, time.UTC)
	page := []byte("<p>caf\xe9</p>")
	original := &evidence.Bundle{
		FormatVersion: evidence.FormatVersion, Target: "https://shop.example/", CheckedAt: at,
		Pages: []evidence.Page{{URL: "https://shop.example/", Status: evidence.PageRead, Exchange: 1}},
		Exchanges: []*evidence.Exchange{
			{ID: 1, At: at, Method: "GET", Status: 200, Header: evidence.Header{"Etag": {"1"}}, Body: page},
			{ID: 2, At: at, Method: "POST", RequestBody: []byte("{}"), Body: page},
			{ID: 3, At: at, Method: "GET", Error: "timed out"},
		},
	}
	var saved bytes.Buffer
	if err := Write(&saved, original); err != nil {
		t.Fatal(err)
	}
	if opened, err := Read(saved.Bytes()); err != nil || !reflect.DeepEqual(opened, original) {
		t.Errorf("got %+v, %v", opened, err)
	}
	if archive, _ := zip.NewReader(bytes.NewReader(saved.Bytes()), int64(saved.Len())); len(archive.File) != 6 {
		t.Errorf("the zip has %d files, want a manifest, three exchanges and two bodies", len(archive.File))
	}
}

func zipOf(files map[string]string) []byte {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for name, content := range files {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(content))
	}
	_ = archive.Close()
	return buffer.Bytes()
}

func TestABadBundleIsRefusedWithItsCause(t *testing.T) {
	path := evidence.BodyPath([]byte("closed"))
	const one, first = `{"format_version":1,"exchanges":1}`, "exchanges/1.json"
	withBody := `{"id":1,"body":"` + path + `"}`
	for want, content := range map[string][]byte{
		"not an evidence bundle":     []byte(`{"format_version":1}`),
		`has no "manifest.json"`:     zipOf(map[string]string{"photo.jpg": ""}),
		"upgrade Doorknock":          zipOf(map[string]string{manifestName: `{"format_version":99,"pages":7}`}),
		`has no "bodies/`:            zipOf(map[string]string{manifestName: one, first: withBody}),
		"changed after it was saved": zipOf(map[string]string{manifestName: one, first: withBody, path: "open"}),
		"is not exchange 1":          zipOf(map[string]string{manifestName: one, first: "{}"}),
	} {
		if _, err := Read(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
