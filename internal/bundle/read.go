package bundle

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"

	"github.com/doorknock/doorknock/internal/evidence"
)

// unpackedLimit is above what a run can record, and stops a zip bomb.
const unpackedLimit = 1 << 30

// Open reads a bundle from a file.
func Open(path string) (*evidence.Bundle, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		var pathError *fs.PathError
		if errors.As(err, &pathError) {
			err = pathError.Err
		}
		return nil, fmt.Errorf("cannot read the evidence bundle %s: %w", path, err)
	}
	b, err := Read(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return b, nil
}

// Read reads a bundle, and checks each body against its name.
func Read(content []byte) (*evidence.Bundle, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errors.New("not an evidence bundle, or one that is cut short; a bundle is the zip file that --save writes")
	}
	files := unpacker{archive: archive, left: unpackedLimit, bodies: map[string][]byte{}}
	stored, err := files.manifest()
	if err != nil {
		return nil, err
	}
	b := stored.Bundle
	for i := range stored.Exchanges {
		exchange, err := files.exchange(evidence.ExchangeID(i + 1))
		if err != nil {
			return nil, fmt.Errorf("the bundle is damaged: %w", err)
		}
		b.Exchanges = append(b.Exchanges, exchange)
	}
	if err := files.extras(stored); err != nil {
		return nil, fmt.Errorf("the bundle is damaged: %w", err)
	}
	return b, nil
}

type unpacker struct {
	archive *zip.Reader
	left    int64
	bodies  map[string][]byte
}

func (u *unpacker) manifest() (manifest, error) {
	index, err := u.file(manifestName)
	if err != nil {
		return manifest{}, fmt.Errorf("not an evidence bundle: %w", err)
	}
	// The version is read first, since a later layout may not fit this one's types.
	var head struct {
		FormatVersion int `json:"format_version"`
	}
	if err := json.Unmarshal(index, &head); err != nil || head.FormatVersion < 1 {
		return manifest{}, fmt.Errorf("not an evidence bundle: its %s is not JSON with a format_version", manifestName)
	}
	if head.FormatVersion > evidence.FormatVersion {
		return manifest{}, fmt.Errorf("the bundle has format version %d, and this Doorknock reads up to %d; upgrade Doorknock", head.FormatVersion, evidence.FormatVersion)
	}
	stored := manifest{Bundle: &evidence.Bundle{}}
	if err := json.Unmarshal(index, &stored); err != nil {
		return manifest{}, fmt.Errorf("the bundle is damaged: %s: %w", manifestName, err)
	}
	return stored, nil
}

func (u *unpacker) exchange(id evidence.ExchangeID) (*evidence.Exchange, error) {
	content, err := u.file(id.Path())
	if err != nil {
		return nil, err
	}
	stored := storedExchange{Exchange: &evidence.Exchange{}}
	if err := json.Unmarshal(content, &stored); err != nil || stored.ID != id {
		return nil, fmt.Errorf("%s is not exchange %d", id.Path(), id)
	}
	if stored.Exchange.RequestBody, err = u.body(stored.RequestBody); err != nil {
		return nil, err
	}
	stored.Exchange.Body, err = u.body(stored.Body)
	return stored.Exchange, err
}

// extras reads the plan and the attachments into the manifest's bundle.
func (u *unpacker) extras(stored manifest) (err error) {
	if stored.HasPlan {
		if stored.Plan, err = u.file(evidence.PlanPath); err != nil {
			return err
		}
	}
	if len(stored.Attachments) > 0 {
		stored.Bundle.Attachments = evidence.Attachments{}
	}
	for _, name := range stored.Attachments {
		content, err := u.file(name)
		if err != nil {
			return err
		}
		if stored.Bundle.Attachments.Add(content, path.Ext(name)) != name {
			return fmt.Errorf("%.80q was changed after it was saved", name)
		}
	}
	return nil
}

func (u *unpacker) body(path string) ([]byte, error) {
	if body, read := u.bodies[path]; read || path == "" {
		return body, nil
	}
	body, err := u.file(path)
	if err != nil {
		return nil, err
	}
	if evidence.BodyPath(body) != path {
		return nil, fmt.Errorf("%.80q was changed after it was saved", path)
	}
	u.bodies[path] = body
	return body, nil
}

func (u *unpacker) file(path string) ([]byte, error) {
	file, err := u.archive.Open(path)
	if err != nil {
		return nil, fmt.Errorf("it has no %.80q", path)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	// The zip reader holds a file to its declared size.
	if u.left -= info.Size(); u.left < 0 || info.Size() < 0 {
		return nil, errors.New("it unpacks to more than 1 GB")
	}
	content := make([]byte, info.Size())
	if _, err := io.ReadFull(file, content); err != nil {
		return nil, fmt.Errorf("%.80q cannot be unpacked: %w", path, err)
	}
	if _, err := io.Copy(io.Discard, file); err != nil {
		return nil, fmt.Errorf("%.80q cannot be unpacked: %w", path, err)
	}
	return content, nil
}
