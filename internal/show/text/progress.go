package text

import (
	"io"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/show/inert"
)

const (
	eraseLine      = "\r\x1b[K"
	redrawInterval = 80 * time.Millisecond
)

// Progress is one line of a terminal that is redrawn in place. It is safe for
// concurrent use, and a nil Progress draws nothing.
type Progress struct {
	mutex    sync.Mutex
	terminal io.Writer
	style    Style
	// drawnAt is zero while the line is empty.
	drawnAt time.Time
}

// NewProgress returns a progress line on terminal.
func NewProgress(terminal io.Writer, style Style) *Progress {
	return &Progress{terminal: terminal, style: style}
}

// Show replaces the line, unless it was drawn a moment ago.
func (p *Progress) Show(status string) {
	if p == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if time.Since(p.drawnAt) < redrawInterval {
		return
	}
	p.drawnAt = time.Now()
	// A line that wraps cannot be erased, so the real width counts here.
	width := p.style.width()
	if p.style.Columns > 0 {
		width = min(width, p.style.Columns)
	}
	_, _ = io.WriteString(p.terminal, eraseLine+p.style.paint(faint, clip(inert.Line(status), width-1)))
}

// Clear erases the line, so that something else can be printed.
func (p *Progress) Clear() {
	if p == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.drawnAt.IsZero() {
		p.drawnAt = time.Time{}
		_, _ = io.WriteString(p.terminal, eraseLine)
	}
}
