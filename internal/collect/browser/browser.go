// Package browser opens pages in a real Chromium whose traffic passes the guard.
package browser

import (
	"context"
	"errors"
	"os/exec"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// Options adjust what is rendered.
type Options struct {
	// ToolsOnly looks for nothing but the WebMCP tools that scripts register.
	ToolsOnly bool
	// Redact takes secrets out of what is attached.
	Redact func([]byte) []byte
}

// Find returns the path of Chromium.
func Find() (string, error) { return exec.LookPath("chromium") }

// Render opens some of a site's pages.
func Render(context.Context, *fetch.Session, *site.Site, Options) (evidence.Browser, error) {
	return evidence.Browser{}, errors.New("no browser can be used")
}

// Doors returns a door for each page whose scripts registered tools.
func Doors(evidence.Browser) []evidence.Door { return nil }
