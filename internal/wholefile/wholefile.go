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
	return cannotWrite(path, replace(path, write))
}

// cannotWrite names the file and the cause, if there is one. A draft's name would only confuse.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	} else if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkError.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func replace(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return writeInPlace(path, write)
		}
		mode, path = info.Mode().Perm(), throughLink(path)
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
	return putInPlace(draft, path)
}

func putInPlace(draft *os.File, path string) error {
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// throughLink follows a link, since a rename would replace the link and not its file.
func throughLink(path string) string {
	if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
		if file, err := filepath.EvalSymlinks(path); err == nil {
			return file
		}
	}
	return path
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
