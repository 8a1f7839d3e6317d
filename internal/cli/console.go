package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime"

	"golang.org/x/term"

	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/text"
)

// A Console is the streams and the environment that a command runs with.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
}

// tell writes one line to the error stream, made safe for a terminal.
func (c Console) tell(format string, args ...any) {
	fmt.Fprintln(c.Err, inert.Line(fmt.Sprintf(format, args...)))
}

func (c Console) style(w io.Writer) text.Style {
	columns, isTerminal := terminalColumns(w)
	return text.Style{Columns: columns, Color: isTerminal && c.obeysEscapes() && c.Getenv("NO_COLOR") == ""}
}

// progress is nil, and so silent, unless the error stream is a terminal.
func (c Console) progress() *text.Progress {
	if _, isTerminal := terminalColumns(c.Err); !isTerminal || !c.obeysEscapes() {
		return nil
	}
	return text.NewProgress(c.Err, c.style(c.Err))
}

func (c Console) obeysEscapes() bool {
	kind := c.Getenv("TERM")
	if runtime.GOOS == "windows" && kind == "" {
		// The old console window prints escapes as they are.
		return c.Getenv("WT_SESSION") != ""
	}
	return kind != "dumb"
}

func terminalColumns(w io.Writer) (columns int, isTerminal bool) {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0, false
	}
	// A terminal of unknown size gives 0, which means the default width.
	columns, _, _ = term.GetSize(int(file.Fd()))
	return columns, true
}

// stdin returns the input stream as a reader that gives up when ctx ends, so
// that Ctrl-C works while a command waits for input.
func (c Console) stdin(ctx context.Context) io.ReadCloser {
	reader, writer := io.Pipe()
	stop := context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		defer stop()
		_, err := io.Copy(writer, c.In)
		writer.CloseWithError(err)
	}()
	return reader
}
