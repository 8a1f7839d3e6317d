package batch

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/wholefile"
)

const maxSlugLength = 60

// A Directory keeps a JSON report and an evidence bundle for each site.
type Directory struct {
	Path string
	// Resume makes a stored report with a score stand in for a new scan.
	Resume bool
}

// stem is a site's path without an extension. The slug is for people, and the
// digest keeps apart the sites whose slugs agree. It has no dot, so that no host
// can spell a name that Windows reserves.
func (d *Directory) stem(input string) string {
	slug := strings.Join(strings.FieldsFunc(strings.ToLower(identity(input)), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	}), "-")
	sum := digestOf(input)
	return filepath.Join(d.Path, fmt.Sprintf("%s_%x", slug[:min(len(slug), maxSlugLength)], sum[:6]))
}

// store writes the report last, so that a report always has its bundle.
func (d *Directory) store(input string, scan *report.Scan, collected *evidence.Bundle) error {
	if d == nil {
		return nil
	}
	stem := d.stem(input)
	if err := bundle.Save(stem+".zip", collected); err != nil {
		return err
	}
	return wholefile.Write(stem+".json", func(w io.Writer) error { return jsonl.Write(w, scan) })
}

// earlier returns the scored report that an earlier run stored, or nil.
func (d *Directory) earlier(input string) *report.Scan {
	if d == nil || !d.Resume {
		return nil
	}
	stem := d.stem(input)
	if _, err := os.Stat(stem + ".zip"); err != nil {
		return nil
	}
	content, err := os.ReadFile(stem + ".json")
	var scan report.Scan
	if err != nil || json.Unmarshal(content, &scan) != nil || scan.Score == nil {
		return nil
	}
	return &scan
}
