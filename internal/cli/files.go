package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// standardStream stands for stdin or stdout in place of a file name.
const standardStream = "-"

// inputName is how messages name an input.
func inputName(path string) string {
	if path == standardStream {
		return "standard input"
	}
	return path
}

func (c Console) open(ctx context.Context, path string) (io.ReadCloser, error) {
	if path == standardStream {
		return c.stdin(ctx), nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("cannot read %s: it is a directory; name a file in it", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w; check the path", path, withoutPath(err))
	}
	return file, nil
}

func (c Console) readAll(ctx context.Context, path string, limit int64) ([]byte, error) {
	source, err := c.open(ctx, path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	content, err := io.ReadAll(io.LimitReader(source, limit+1))
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", inputName(path), withoutPath(err))
	}
	if int64(len(content)) > limit {
		return nil, fmt.Errorf("%s is over the limit of %d MB; split it", inputName(path), limit>>20)
	}
	return content, nil
}

// checkWritable finds out before a scan that its result could not be kept.
func checkWritable(flag, path string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return fmt.Errorf("--%s %s is a directory; name a file", flag, path)
	case err == nil && !info.Mode().IsRegular():
		return nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("--%s: cannot write %s: %w; choose another path", flag, path, withoutPath(err))
	}
	directory, _ := filepath.Split(path)
	return checkDirectoryWritable(flag, filepath.Clean(directory))
}

// makeDirectory creates the directory that a flag names, if it names one.
func makeDirectory(flag, directory string) error {
	if directory == "" {
		return nil
	}
	if err := os.MkdirAll(directory, 0o777); err != nil {
		return fmt.Errorf("--%s: cannot create %s: %w; choose another", flag, directory, withoutPath(err))
	}
	return checkDirectoryWritable(flag, directory)
}

func checkDirectoryWritable(flag, directory string) error {
	probe, err := os.CreateTemp(directory, ".doorknock-*.tmp")
	if err != nil {
		return fmt.Errorf("--%s: cannot write in %s: %w; create the directory or choose another", flag, directory, withoutPath(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// checkDistinct keeps one file from being written over another that is in use.
func checkDistinct(what, first, second string) error {
	if first == "" || second == "" || first == standardStream || second == standardStream {
		return nil
	}
	firstInfo, firstErr := os.Stat(first)
	secondInfo, secondErr := os.Stat(second)
	same := absolute(first) == absolute(second)
	if firstErr == nil && secondErr == nil {
		same = firstInfo.Mode().IsRegular() && os.SameFile(firstInfo, secondInfo)
	}
	if same {
		return fmt.Errorf("%s are the same file, %s; name another", what, first)
	}
	return nil
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

// withoutPath drops "open x:" from an error whose message names x already.
func withoutPath(err error) error {
	var pathError *fs.PathError
	if errors.As(err, &pathError) {
		return pathError.Err
	}
	return err
}
