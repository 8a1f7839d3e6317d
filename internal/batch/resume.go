package batch

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/wholefile"
)

// An Earlier is the output file of a run that is being resumed.
type Earlier struct {
	Path string
	// Header is the line that the file starts with, if its format has one.
	Header string
	// Opening is how every result starts, if its format has such a mark.
	Opening string
	// Read reads back one line; ok is false when it is not a result.
	Read func(line string) (row show.Row, ok bool)
	// Directory, if set, must hold a site's report too for it to count as done.
	Directory *Directory
	// Kept is told of each result that stands.
	Kept func(show.Row)
}

// Restore leaves the file with its header and the results that stand, ready to
// be appended to, and returns their sites. Failed rows and a torn last line go,
// to be scanned again. A file that holds anything else is left as it is.
func (e Earlier) Restore() (Sites, error) {
	done := Sites{}
	err := wholefile.Write(e.Path, func(w io.Writer) error {
		if _, err := io.WriteString(w, e.Header); err != nil {
			return err
		}
		file, err := os.Open(e.Path)
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil {
			return err
		}
		defer file.Close()
		return e.copyResults(w, bufio.NewReader(file), done)
	})
	return done, err
}

func (e Earlier) copyResults(w io.Writer, lines *bufio.Reader, done Sites) error {
	for number := 1; ; number++ {
		raw, err := lines.ReadString('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if raw == "" {
			return nil
		}
		line := strings.TrimRight(strings.TrimPrefix(raw, "\ufeff"), "\r\n")
		if line == "" || line+"\n" == e.Header {
			continue
		}
		row, ok := e.Read(line)
		if ended := err == nil; !ok || !ended {
			if _, err := lines.Peek(1); errors.Is(err, io.EOF) && (ok || number > 1 || e.opens(line)) {
				return nil
			}
			return fmt.Errorf("line %d is not a result in this format; resume with the --format of the first run, or name another file", number)
		}
		if row.Failed() || e.Directory != nil && e.Directory.earlier(row.Input) == nil || !done.add(row.Input) {
			continue
		}
		e.Kept(row)
		if _, err := io.WriteString(w, line+"\n"); err != nil {
			return err
		}
	}
}

// opens reports whether fragment could be the torn start of an output file.
func (e Earlier) opens(fragment string) bool {
	return strings.HasPrefix(e.Header, fragment) ||
		e.Opening != "" && (strings.HasPrefix(fragment, e.Opening) || strings.HasPrefix(e.Opening, fragment))
}
