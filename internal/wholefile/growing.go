package wholefile

import (
	"io/fs"
	"os"
)

// unfinishedSuffix marks a file that grows beside the one that it will replace.
const unfinishedSuffix = ".partial"

// A Growing file gains whole records one at a time, so that a run that is
// stopped keeps them. An older file at its path stays until Finish.
type Growing struct {
	file *os.File
	// path is where the file ends up.
	path string
}

// Start begins the file afresh.
func Start(path string) (*Growing, error) {
	if abandoned := Latest(path); abandoned != path {
		if err := os.Remove(abandoned); err != nil {
			return nil, cannotWrite(abandoned, err)
		}
	}
	if older, err := os.Stat(path); err == nil && older.Mode().IsRegular() && older.Size() > 0 {
		return grow(path, unfinished(path), older.Mode().Perm())
	}
	return grow(path, path, 0o666)
}

// Continue adds to the Latest file.
func Continue(path string) (*Growing, error) {
	return grow(path, Latest(path), 0o666)
}

// Latest names the file that holds the newest records meant for path.
func Latest(path string) string {
	if _, err := os.Stat(unfinished(path)); err == nil {
		return unfinished(path)
	}
	return path
}

// unfinished lies beside the file that path leads to, as a rename cannot cross disks.
func unfinished(path string) string {
	return throughLink(path) + unfinishedSuffix
}

func grow(path, at string, mode fs.FileMode) (*Growing, error) {
	file, err := os.OpenFile(at, os.O_WRONLY|os.O_CREATE|os.O_APPEND, mode)
	if err != nil {
		return nil, cannotWrite(at, err)
	}
	return &Growing{file, path}, nil
}

// Write adds one record, whole or not at all.
func (g *Growing) Write(record []byte) (int, error) {
	written, err := g.file.Write(record)
	if err == nil {
		return written, nil
	}
	if info, err := g.file.Stat(); err == nil && written > 0 {
		// A pipe cannot take anything back, and the first error is the one to tell.
		_ = os.Truncate(g.file.Name(), info.Size()-int64(written))
	}
	return 0, cannotWrite(g.file.Name(), err)
}

// Beside names the file if it lies beside an older one, and is otherwise empty.
func (g *Growing) Beside() string {
	if g.file.Name() == g.path {
		return ""
	}
	return g.file.Name()
}

// Finish closes the file, and puts it in place of the older one.
func (g *Growing) Finish() error {
	if g.Beside() == "" {
		return cannotWrite(g.path, g.Close())
	}
	return cannotWrite(g.path, putInPlace(g.file, throughLink(g.path)))
}

// Close leaves the file where it is, for Continue.
func (g *Growing) Close() error { return g.file.Close() }
