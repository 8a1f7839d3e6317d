package text

import (
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
)

// Outlines draws a dry run. Its lines are not wrapped, so that a request stays whole.
func Outlines(w io.Writer, outlines []report.Outline) error {
	var listing strings.Builder
	listing.WriteString("Dry run: nothing was changed. These would be sent, most of them several times.\n")
	for _, outline := range outlines {
		fmt.Fprintf(&listing, "\n%s\n", inert.Line(outline.Experiment))
		for _, line := range outline.Sends {
			fmt.Fprintf(&listing, "  %s\n", inert.Line(line))
		}
		if outline.Skipped != "" {
			fmt.Fprintf(&listing, "  Would not run. %s\n", inert.Line(outline.Skipped))
		}
	}
	_, err := io.WriteString(w, listing.String())
	return err
}
