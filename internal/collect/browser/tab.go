package browser

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdpfetch "github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/inspector"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

const (
	// quietPeriod without a request means that a page has what it needs.
	quietPeriod = 200 * time.Millisecond
	// longestSettle bounds the wait for a parsed page that keeps on loading.
	longestSettle = 8 * time.Second
	settlePoll    = 20 * time.Millisecond
)

var errCrashed = errors.New("the page crashed the browser's tab")

// A Viewport is a window's size in device pixels, and its zoom as a percentage.
type Viewport struct{ Width, Height, Zoom int }

func (v Viewport) inCSSPixels() (width, height int) {
	return v.Width * 100 / v.Zoom, v.Height * 100 / v.Zoom
}

var desktop = Viewport{Width: 1280, Height: 800, Zoom: 100}

// A Tab shows one page at a time. It shares no cookies, storage or process with another.
type Tab struct {
	ctx     context.Context
	end     context.CancelCauseFunc
	release func()
	handler Handler
	frame   cdp.FrameID
	// world is where our scripts run, out of the page's reach.
	world runtime.ExecutionContextID

	// noticing keeps an event from starting an answer once Close waits for the last.
	noticing        sync.Mutex
	answering       sync.WaitGroup
	parsed, loaded  atomic.Bool
	asked, answered atomic.Int64
}

// NewTab opens a tab whose requests go to handler. It lasts until Close or the end of ctx.
func (b *Browser) NewTab(ctx context.Context, handler Handler) (*Tab, error) {
	life, end := context.WithCancelCause(b.ctx)
	unlink := context.AfterFunc(ctx, func() { end(context.Cause(ctx)) })
	tabCtx, closeTarget := chromedp.NewContext(life, chromedp.WithNewBrowserContext(), chromedp.WithRuntimeDisabled())
	t := &Tab{ctx: tabCtx, end: end, handler: handler, release: func() {
		unlink()
		closeTarget()
	}}
	if err := t.prepare(); err != nil {
		err = t.explain(err)
		t.Close()
		return nil, err
	}
	return t, nil
}

func (t *Tab) prepare() error {
	if _, err := chromedp.Call(t.ctx, cdpfetch.Enable, cdpfetch.EnableParams{}); err != nil {
		return err
	}
	own := chromedp.FromContext(t.ctx)
	t.frame = cdp.FrameID(own.Target.TargetID)
	_, downloads := chromedp.CallBrowser(t.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior: cdpbrowser.SetDownloadBehaviorBehaviorDeny, BrowserContextID: own.BrowserContextID,
	})
	_, injected := chromedp.Call(t.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script("confine", "webmcp")})
	return errors.Join(downloads, injected, t.resize(desktop), chromedp.Listen(t.ctx, t.notice))
}

// Close closes the tab, even one that hangs.
func (t *Tab) Close() {
	t.noticing.Lock()
	t.end(nil)
	t.noticing.Unlock()
	t.release()
	t.answering.Wait()
}

// notice runs on the tab's event loop, and so must not wait for the browser.
func (t *Tab) notice(event any) {
	t.noticing.Lock()
	defer t.noticing.Unlock()
	if t.ctx.Err() != nil {
		return
	}
	switch event := event.(type) {
	case *cdpfetch.EventRequestPaused:
		t.asked.Add(1)
		t.answering.Go(func() {
			defer t.answered.Add(1)
			t.answer(event)
		})
	case *page.EventJavascriptDialogOpening:
		t.answering.Go(func() { _, _ = chromedp.Call(t.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{}) })
	case *page.EventFrameRequestedNavigation:
		if event.Reason == page.ClientNavigationReasonFormSubmissionGet {
			t.handler.Submitting(event.URL)
		}
	case *page.EventFrameStartedLoading:
		if event.FrameID == t.frame {
			t.loaded.Store(false)
		}
	case *page.EventFrameNavigated:
		if event.Frame.ID == t.frame {
			t.parsed.Store(false)
			t.loaded.Store(false)
		}
	case *page.EventDomContentEventFired:
		t.parsed.Store(true)
	case *page.EventFrameStoppedLoading:
		// Unlike the load event, this also comes when a refused navigation cut the loading short.
		if event.FrameID == t.frame {
			t.parsed.Store(true)
			t.loaded.Store(true)
		}
	case *inspector.EventTargetCrashed:
		t.end(errCrashed)
	}
}

// Open goes to an address and waits until the page has loaded and its requests have died down.
func (t *Tab) Open(address string) error {
	t.parsed.Store(false)
	t.loaded.Store(false)
	arrival, err := chromedp.Call(t.ctx, page.Navigate, page.NavigateParams{URL: address})
	if err != nil {
		return t.explain(err)
	}
	if arrival.ErrorText != "" {
		return fmt.Errorf("the browser could not open the page (%s)", arrival.ErrorText)
	}
	if err := t.settle(); err != nil {
		return t.explain(err)
	}
	return t.explain(t.enterWorld())
}

func (t *Tab) settle() error {
	poll := time.NewTicker(settlePoll)
	defer poll.Stop()
	parsedAt, busyAt := time.Now(), time.Now()
	var seen int64
	for {
		select {
		case <-t.ctx.Done():
			return t.ctx.Err()
		case <-poll.C:
		}
		if !t.parsed.Load() {
			parsedAt = time.Now()
		}
		if asked := t.asked.Load(); asked != seen || asked != t.answered.Load() || !t.loaded.Load() {
			seen, busyAt = asked, time.Now()
		}
		if time.Since(parsedAt) > longestSettle {
			return nil
		}
		if time.Since(busyAt) < quietPeriod {
			continue
		}
		// A page that was only busy computing asks for more as soon as it can draw again.
		if err := t.enterWorld(); err != nil {
			return err
		}
		if err := t.call("awaitContent", nil); err != nil || t.asked.Load() == seen {
			return err
		}
	}
}

func (t *Tab) resize(viewport Viewport) error {
	width, height := viewport.inCSSPixels()
	_, err := chromedp.Call(t.ctx, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(width), Height: int64(height), DeviceScaleFactor: float64(viewport.Zoom) / 100,
	})
	return err
}

// explain replaces an error that only follows from the tab's end with the reason for that end.
func (t *Tab) explain(err error) error {
	if err != nil && t.ctx.Err() != nil {
		return context.Cause(t.ctx)
	}
	return err
}
