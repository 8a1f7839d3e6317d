package browser

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

const (
	tabsAtOnce         = 4
	defaultPageTimeout = 30 * time.Second
)

// viewports are a small phone, and a laptop's window at double size.
var viewports = []Viewport{{Width: 320, Height: 640, Zoom: 100}, {Width: 1280, Height: 800, Zoom: 200}}

// Options adjust what is rendered.
type Options struct {
	// ToolsOnly looks for nothing but the WebMCP tools that scripts register.
	ToolsOnly bool
	// Redact takes secrets out of the documents that are attached.
	Redact func([]byte) []byte
	// PageTimeout bounds each page; zero means 30 seconds.
	PageTimeout time.Duration
}

// Render opens some of a site's pages, reading only, and attaches their
// documents and screenshots to it. It fails only when no browser starts.
func Render(ctx context.Context, session *fetch.Session, s *site.Site, options Options) (evidence.Browser, error) {
	pages := choose(s.Readable)
	if len(pages) == 0 {
		return evidence.Browser{Absence: "No page could be read, so none was opened in a browser."}, nil
	}
	b, err := Launch(ctx)
	if err != nil {
		return evidence.Browser{}, err
	}
	defer b.Close()

	renders := make([]evidence.Render, len(pages))
	attached := make([]evidence.Attachments, len(pages))
	var group errgroup.Group
	group.SetLimit(tabsAtOnce)
	for i, page := range pages {
		group.Go(func() error {
			renders[i], attached[i] = b.render(ctx, session, page, options)
			return nil
		})
	}
	_ = group.Wait() // A page's failure is in its render.
	if s.Attachments == nil {
		s.Attachments = evidence.Attachments{}
	}
	for _, attachments := range attached {
		maps.Copy(s.Attachments, attachments)
	}
	return evidence.Browser{Product: b.Product, Renders: renders}, nil
}

func (b *Browser) render(ctx context.Context, session *fetch.Session, page site.Page, options Options) (evidence.Render, evidence.Attachments) {
	timeout := cmp.Or(options.PageTimeout, defaultPageTimeout)
	bounded, cancel := context.WithTimeoutCause(ctx, timeout,
		fmt.Errorf("timed out: the page was still loading or running its scripts after %s", timeout))
	defer cancel()

	begun := evidence.Render{URL: page.URL.String(), At: time.Now().UTC().Truncate(time.Second)}
	render, attachments := begun, evidence.Attachments{}
	read := newPublicRead(session, page, options.ToolsOnly)
	tab, err := b.NewTab(bounded, read)
	if err == nil {
		defer tab.Close()
		err = tab.record(&render, attachments, options)
	}
	if err != nil {
		render, attachments = begun, nil
		render.Error = err.Error()
		if ctx.Err() != nil {
			render.Error = "the run ended before the page was rendered; allow more time with --timeout"
		}
		// An assessment reports its failed renders itself.
		if options.ToolsOnly {
			session.Report(evidence.Problem{Code: "render_failed", URL: render.URL, Message: "the page's WebMCP tools were not read: " + render.Error, Hides: true})
		}
	}
	render.Blocked, render.Missing = read.lists()
	return render, attachments
}

// record opens a render's page and fills in what is seen there.
func (t *Tab) record(render *evidence.Render, attachments evidence.Attachments, options Options) (err error) {
	if err := t.Open(render.URL); err != nil {
		return err
	}
	if render.Tools, err = t.Tools(); err != nil || options.ToolsOnly {
		return err
	}
	content, err := t.Content()
	if err != nil {
		return err
	}
	document := []byte(content.HTML)
	if options.Redact != nil {
		document = options.Redact(document)
	}
	render.DOM, render.Text, render.Direction = attachments.Add(document, ".html"), content.Text, content.Direction
	if render.Controls, err = t.Controls(); err != nil {
		return err
	}
	for _, viewport := range viewports {
		layout, screenshot, err := t.Layout(viewport)
		if err != nil {
			return err
		}
		layout.Screenshot = attachments.Add(screenshot, ".jpg")
		render.Layouts = append(render.Layouts, layout)
	}
	return nil
}

// Doors returns a door for each page whose scripts registered tools.
func Doors(seen evidence.Browser) []evidence.Door {
	var doors []evidence.Door
	for _, render := range seen.Renders {
		if len(render.Tools) > 0 {
			doors = append(doors, evidence.Door{
				Kind: evidence.DoorWebMCP, URL: render.URL, Status: evidence.DoorLive,
				Operations: render.Tools, Listed: true, ObservedAt: render.At,
			})
		}
	}
	return doors
}
