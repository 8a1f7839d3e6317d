// Package text draws results for a terminal. Everything that it prints goes
// through one writer, which strips control characters and wraps by display width.
package text

import (
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
)

// The bounds of a line, in columns.
const (
	maxWidth = 80
	minWidth = 50
)

// maxParagraph keeps one long text from a site from filling the screen.
const maxParagraph = 1000

// Style describes where the text is going. The zero value suits a file or a pipe.
type Style struct {
	Color bool
	// Columns is the terminal's width, or 0 when it is not known.
	Columns int
}

func (s Style) width() int {
	if s.Columns <= 0 {
		return maxWidth
	}
	return min(max(s.Columns, minWidth), maxWidth)
}

// An ink is the parameters of an SGR escape sequence.
type ink string

const (
	plain  ink = ""
	bold   ink = "1"
	faint  ink = "2"
	red    ink = "31"
	green  ink = "32"
	yellow ink = "33"
	cyan   ink = "36"
)

func (s Style) paint(color ink, text string) string {
	if !s.Color || color == plain || text == "" {
		return text
	}
	return "\x1b[" + string(color) + "m" + text + "\x1b[0m"
}

func stateInk(state report.State) ink {
	switch state {
	case report.Yes:
		return green
	case report.Partial:
		return yellow
	default:
		return red
	}
}

func gradeInk(grade string) ink {
	switch grade {
	case "A", "B":
		return bold + ";" + green
	case "C", "D":
		return bold + ";" + yellow
	default:
		return bold + ";" + red
	}
}

// A cell is a short label in a column of fixed width.
type cell struct {
	text  string
	width int
	color ink
}

// A page collects the lines of one report.
type page struct {
	Style
	lines strings.Builder
}

func (p *page) flush(w io.Writer) error {
	_, err := io.WriteString(w, p.lines.String())
	return err
}

func (p *page) emit(line string) {
	p.lines.WriteString(strings.TrimRight(line, " "))
	p.lines.WriteByte('\n')
}

func (p *page) heading(title string) {
	p.emit("")
	p.say(0, bold, title)
}

// say writes a paragraph, or nothing when text is empty.
func (p *page) say(indent int, color ink, text string) {
	if text != "" {
		p.row(indent, nil, color, text)
	}
}

func (p *page) cells(cells []cell) string {
	var line strings.Builder
	for _, c := range cells {
		label := clip(inert.Line(c.text), c.width-1)
		line.WriteString(p.paint(c.color, label) + strings.Repeat(" ", c.width-uniseg.StringWidth(label)))
	}
	return line.String()
}

// row writes cells, then text in the rest of the line and hanging below it.
func (p *page) row(indent int, cells []cell, color ink, text string) {
	lead := strings.Repeat(" ", indent) + p.cells(cells)
	for _, c := range cells {
		indent += c.width
	}
	for _, line := range wrap(clip(inert.Line(text), maxParagraph), p.width()-indent) {
		p.emit(lead + p.paint(color, line))
		lead = strings.Repeat(" ", indent)
	}
}
