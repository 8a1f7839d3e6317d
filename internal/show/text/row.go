package text

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/inert"
)

const (
	failedMark     = "error"
	incompleteMark = "(incomplete)"
)

// Row writes the result for one entry of a list. It is always one line, so a
// long input or error runs past the width instead of being cut.
func Row(w io.Writer, row show.Row, style Style) error {
	input := inert.Line(row.Input)
	if row.Failed() {
		_, err := fmt.Fprintf(w, "%s  %s  %s\n", style.paint(red, failedMark), input, inert.Line(row.Error))
		return err
	}
	grade := fmt.Sprintf("%s %3d", inert.Line(row.Score.Grade), row.Score.Value)
	about := fmt.Sprintf("  %-28s  %-9s  ", strings.ReplaceAll(input, " ", "%20"), inert.Line(string(row.Business.Readiness)))
	if !row.Complete {
		about += incompleteMark + " "
	}
	if room := style.width() - uniseg.StringWidth(grade+about); room > 6 {
		about += clip(inert.Line(row.Business.Name), room)
	}
	_, err := fmt.Fprintln(w, style.paint(gradeInk(row.Score.Grade), grade)+strings.TrimRight(about, " "))
	return err
}

// ReadRow recovers the input, the score's value and completeness from a line
// that Row wrote without colour. ok is false for any other line.
func ReadRow(line string) (row show.Row, ok bool) {
	if strings.HasPrefix(line, failedMark+"  ") {
		return row, true
	}
	fields := strings.Fields(line)
	if len(fields) < 4 || len(fields[0]) != 1 {
		return row, false
	}
	value, err := strconv.Atoi(fields[1])
	complete := len(fields) == 4 || fields[4] != incompleteMark
	return show.Row{Input: fields[2], Scan: &report.Scan{Complete: complete, Score: &report.Score{Value: value}}}, err == nil
}

// Entry writes a title with a paragraph set in below it.
func Entry(w io.Writer, title, about string, style Style) error {
	p := &page{Style: style}
	p.say(0, bold, title)
	p.say(2, plain, about)
	return p.flush(w)
}
