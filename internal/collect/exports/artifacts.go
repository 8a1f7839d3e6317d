package exports

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/export"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/plan"
)

var pictureExtensions = map[string]string{"image/png": ".png", "image/jpeg": ".jpg", "image/webp": ".webp"}

// artifacts attaches the files that the recorded findings name.
func (k *keeper) artifacts(findings map[string]plan.Finding, folder string, attachments evidence.Attachments) map[string]evidence.FindingArtifacts {
	if len(findings) == 0 {
		return nil
	}
	all := map[string]evidence.FindingArtifacts{}
	for _, id := range slices.Sorted(maps.Keys(findings)) {
		var files evidence.FindingArtifacts
		for _, path := range findings[id].Artifacts {
			content, err := readFile(folder, path)
			if err == nil && len(bytes.TrimSpace(content)) == 0 {
				err = errors.New("the file is empty")
			}
			if err != nil {
				files.Unread = append(files.Unread, k.redactor.Text(fmt.Sprintf("%s: %v", path, err)))
				continue
			}
			files.Attached = append(files.Attached, attachments.Add(k.artifact(content)))
		}
		all[id] = files
	}
	return all
}

// artifact returns what is stored of a file: a picture as it is, text with its
// secrets masked, and of anything else, which cannot be searched, only a digest.
func (k *keeper) artifact(content []byte) (stored []byte, extension string) {
	mediaType := http.DetectContentType(content)
	if extension := pictureExtensions[mediaType]; extension != "" {
		return content, extension
	}
	text := textenc.ToUTF8(content, "")
	if mediaType == "application/pdf" || mediaType == "application/zip" || mediaType == "application/x-gzip" || bytes.IndexByte(text, 0) >= 0 {
		return fmt.Appendf(nil, "A file that cannot be redacted: %s, %d bytes, SHA-256 %x\n", mediaType, len(content), sha256.Sum256(content)), ".txt"
	}
	// In a HAR or a table, a secret's name does not stand next to it.
	var own export.Masker
	rows, _ := export.Parse(content, export.Options{})
	for _, row := range rows {
		for _, leaf := range export.Leaves(row.Value) {
			for _, secret := range export.Secrets(leaf) {
				if !secret.Masked {
					own.Add(secret.Value, len("123"))
				}
			}
		}
	}
	return []byte(own.Mask(k.mask(string(text)), guard.Redacted)), ".txt"
}
