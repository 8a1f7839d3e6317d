package audit

import (
	"context"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

// The settings of Options.Browser.
const (
	// BrowserAuto uses Chromium if it is installed.
	BrowserAuto = "auto"
	BrowserOn   = "on"
	BrowserOff  = "off"
)

func checkBrowser(setting string) error {
	if !slices.Contains([]string{"", BrowserAuto, BrowserOn, BrowserOff}, setting) {
		return fmt.Errorf("%q is not a browser setting; use auto, on or off", setting)
	}
	if setting == BrowserOn {
		_, err := browser.Find()
		return err
	}
	return nil
}

func (o Options) usesBrowser() bool { return o.Browser != "" && o.Browser != BrowserOff }

// render opens pages in Chromium. It fails only when a browser was demanded and does not start.
func (v *visit) render(ctx context.Context, s *site.Site) error {
	if !v.options.usesBrowser() {
		s.Browser.Absence = "The browser was switched off; run with --browser auto."
		return nil
	}
	seen, err := browser.Render(ctx, v.session, s, browser.Options{ToolsOnly: s.Kind == "", Redact: v.client.Redactor().Bytes})
	if err != nil {
		if v.options.Browser == BrowserOn && ctx.Err() == nil {
			return err
		}
		s.Browser.Absence = err.Error()
		return nil
	}
	s.Browser = stored([]evidence.Browser{seen}, v.client.Redactor())[0]
	s.Doors = append(s.Doors, browser.Doors(s.Browser)...)
	return nil
}
