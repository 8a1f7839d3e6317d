// Package exports reads the files that an owner hands over for the audit checks.
// They hold secrets and personal data, so those are found here, and only their
// kind and place go into the evidence.
package exports

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/export"
	"github.com/doorknock/doorknock/internal/plan"
)

const maxFileSize = 256 << 20

// A source is one exported file on its way to being evidence.
type source struct {
	plan.Export
	kind    evidence.ExportKind
	fields  []field
	present map[string]bool
	// records hold raw values until they are stored.
	records []evidence.Record
}

// Read reads the plan's exports and its findings' artifacts, whose paths are
// relative to folder. An export that cannot be read is an error; an artifact
// that cannot is noted, and leaves its finding a claim.
func Read(declared *plan.Plan, folder string, redactor *guard.Redactor) (evidence.Records, evidence.Attachments, error) {
	k := &keeper{redactor: redactor, aliases: map[string]string{}}
	k.learnCredentials(declared)
	if err := checkNecessary(declared.Records); err != nil {
		return evidence.Records{}, nil, err
	}
	sources := sourcesOf(declared.Records)
	for _, s := range sources {
		if err := s.search(folder, k); err != nil {
			return evidence.Records{}, nil, s.blame(err)
		}
	}
	var records evidence.Records
	attachments := evidence.Attachments{}
	for _, s := range sources {
		stored, err := s.redact(k)
		if err != nil {
			return evidence.Records{}, nil, s.blame(err)
		}
		records.Exports = append(records.Exports, evidence.Export{
			Kind: s.kind, File: redactor.Text(s.File), Fields: slices.Sorted(maps.Keys(s.present)), Attachment: attachments.Add(stored, ".json"),
		})
	}
	records.Findings = k.artifacts(declared.Findings, folder, attachments)
	return records, attachments, nil
}

func (k *keeper) learnCredentials(declared *plan.Plan) {
	const shortest = 12
	for _, principal := range declared.Principals {
		for name, value := range principal.Headers {
			if export.SecretKind(export.Fold(name)) != "" {
				k.given.Add(value, shortest)
			}
		}
	}
}

func checkNecessary(records *plan.Records) error {
	if records == nil {
		return nil
	}
	for _, kind := range slices.Sorted(maps.Keys(records.Necessary)) {
		if kinds := export.PersonalKinds(); !slices.Contains(kinds, kind) {
			return fmt.Errorf("records.necessary: %q is not a kind of personal data; choose from %s", kind, strings.Join(kinds, ", "))
		}
	}
	return nil
}

func sourcesOf(records *plan.Records) []*source {
	if records == nil {
		return nil
	}
	var sources []*source
	add := func(kind evidence.ExportKind, file *plan.Export) {
		if file != nil {
			sources = append(sources, &source{Export: *file, kind: kind, present: map[string]bool{}, records: []evidence.Record{}})
		}
	}
	for _, file := range records.Traces {
		add(evidence.ExportTraces, &file)
	}
	add(evidence.ExportOrders, records.Orders)
	add(evidence.ExportChanges, records.Changes)
	add(evidence.ExportEvents, records.Events)
	add(evidence.ExportFeedback, records.Feedback)
	add(evidence.ExportDeletions, records.Deletions)
	add(evidence.ExportFigures, records.Figures)
	return sources
}

func (s *source) blame(err error) error { return fmt.Errorf("records.%s: %s: %w", s.kind, s.File, err) }

func readFile(folder, path string) ([]byte, error) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file; give its path relative to the plan")
	case err == nil && !info.Mode().IsRegular():
		return nil, errors.New("this is not an ordinary file; name one")
	case err == nil && info.Size() > maxFileSize:
		return nil, fmt.Errorf("the file is over %d MB; export a shorter period", maxFileSize>>20)
	}
	content, err := os.ReadFile(path)
	if failed, isPathError := errors.AsType[*fs.PathError](err); isPathError {
		return nil, failed.Err
	}
	return content, err
}
