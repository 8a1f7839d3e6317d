package steer

import (
	"context"
	"errors"
	"io"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
)

// chromium is a run's one browser, which starts when it is first needed.
type chromium struct {
	start   sync.Once
	browser *browser.Browser
	err     error
	stop    context.CancelFunc
	// assets keeps scripts, styles and pictures, so that each costs the budget once.
	assets sync.Map
}

// Ready starts the run's browser, or says why there is none and how to get one.
func Ready(ctx context.Context, wire *sandbox.Wire) error {
	_, err := launch(ctx, wire)
	return err
}

func launch(ctx context.Context, wire *sandbox.Wire) (*chromium, error) {
	if wire.NoBrowser {
		return nil, errors.New("the browser is switched off; use --browser auto")
	}
	c := wire.Hold("chromium", func() io.Closer { return &chromium{} }).(*chromium)
	c.start.Do(func() {
		// Once started it outlives an interrupt, since cleaning up may need it.
		var life context.Context
		life, c.stop = context.WithCancel(context.WithoutCancel(ctx))
		defer context.AfterFunc(ctx, c.stop)()
		c.browser, c.err = browser.Launch(life)
	})
	return c, c.err
}

func (c *chromium) Close() error {
	if c.browser != nil {
		c.browser.Close()
	}
	c.stop()
	return nil
}
