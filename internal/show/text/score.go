package text

import (
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const shownFixes = 3

// Score writes a score that was worked out from stated capabilities.
func Score(w io.Writer, label string, score report.Score, style Style) error {
	p := &page{Style: style}
	p.row(0, []cell{gradeCell(&score)}, bold, label)
	p.row(2, []cell{{"Can transact", 14, faint}}, stateInk(score.CanTransact), wording.State(score.CanTransact))
	p.row(2, []cell{{"Steps", 14, faint}}, plain, wording.StepNames(score.Applicable, "and"))
	title := "Fixes"
	for _, fix := range score.Fixes {
		p.row(2, []cell{{title, 14, faint}, {fmt.Sprintf("+%d", fix.Points), 5, green}}, plain, fix.Title)
		title = ""
	}
	return p.flush(w)
}

func (p *page) fixes(fixes []report.Fix) {
	p.heading("What to fix first")
	if len(fixes) == 0 {
		p.say(2, plain, "Nothing: every step that counts is in place.")
	}
	for i, fix := range fixes[:min(len(fixes), shownFixes)] {
		if i > 0 {
			p.emit("")
		}
		p.row(2, []cell{{fmt.Sprintf("%d.", i+1), 3, bold}}, bold,
			fmt.Sprintf("%s (+%s)", fix.Title, wording.Count(fix.Points, "point")))
		p.say(5, plain, fix.How)
		if i == 0 && fix.Example != "" {
			p.example(fix)
		}
	}
	if len(fixes) < 2 {
		return
	}
	p.emit("")
	if len(fixes) > shownFixes {
		var rest []string
		for _, fix := range fixes[shownFixes:] {
			rest = append(rest, fmt.Sprintf("%s (+%d)", wording.StepNames(fix.Capabilities, "or"), fix.Points))
		}
		p.say(2, plain, "Then: "+strings.Join(rest, ", ")+".")
	}
	p.say(2, faint, "Every fix has an example to paste: see --format json.")
}

func (p *page) example(fix report.Fix) {
	const margin = "     "
	p.emit("")
	intact := true
	for _, line := range inert.Lines(fix.Example) {
		parts, whole := wrapCode(line, fix.ExampleLanguage, p.width()-len(margin))
		intact = intact && whole
		for _, part := range parts {
			p.emit(margin + p.paint(cyan, part))
		}
	}
	if !intact {
		p.say(len(margin), faint, "Long lines are cut to fit: copy this example from --format json.")
	}
}
