package text

import (
	"io"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
)

// Outlines draws a dry run. A request is not wrapped, so that it stays whole.
func Outlines(w io.Writer, outlines []report.Outline) error {
	var p page
	p.emit("Dry run: nothing was changed. These would be sent, most of them several times.")
	for _, outline := range outlines {
		p.heading(outline.Experiment)
		for _, line := range outline.Sends {
			p.emit("  " + inert.Line(line))
		}
		if outline.Skipped != "" {
			p.say(2, plain, "Would not run. "+outline.Skipped)
		}
	}
	return p.flush(w)
}
