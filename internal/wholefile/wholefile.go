// Package wholefile replaces a file all at once, so that a full disk or an
// interrupt never leaves half a file in place of a whole one.
package wholefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write calls write with a draft beside path, and puts the draft in place once
// it is on disk. A device or a pipe, such as /dev/stdout, is written directly.
func Write(path string, write func(io.Writer) error) error {
	if err := replace(path, write); err != nil {
		var pathError *fs.PathError
		if errors.As(err, &pathError) {
			// The draft's name would only confuse.
			err = pathError.Err
		}
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return writeInPlace(path, write)
		}
		mode = info.Mode().Perm()
		// Renaming over a link would replace the link and not the file.
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}
	draftPath := filepath.Join(filepath.Dir(path), ".doorknock-"+rand.Text()+".tmp")
	draft, err := os.OpenFile(draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draftPath)
	defer draft.Close()
	if err := writeBuffered(draft, write); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	return os.Rename(draftPath, path)
}

func writeInPlace(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return writeBuffered(file, write)
}

func writeBuffered(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}
