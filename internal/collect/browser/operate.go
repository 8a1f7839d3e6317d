package browser

import (
	"encoding/json"
	"errors"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// The ways in which a control does not take what is done to it.
var (
	ErrCovered  = errors.New("it is covered by something else, or out of view")
	ErrNoOption = errors.New("it is not a select element with that option")
)

// A View is what the open page shows and holds.
type View struct {
	Content
	URL string `json:"url"`
	// Announced is what live regions say out of sight.
	Announced []string `json:"announced"`
	Busy      bool     `json:"busy"`
	// Fields holds the values that are not sensitive.
	Fields map[string]string `json:"fields"`
	// ExposesSecret is true when a sensitive field shows its value.
	ExposesSecret bool `json:"exposesSecret"`
}

// Attend sizes the tab and makes it behave as the window in front, which alone shows focus.
func (t *Tab) Attend(viewport Viewport) error {
	_, err := chromedp.Call(t.ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	return t.explain(errors.Join(err, t.resize(viewport)))
}

// View reads the open page.
func (t *Tab) View() (View, error) {
	var view View
	if err := t.enterWorld(); err != nil {
		return view, t.explain(err)
	}
	return view, t.explain(errors.Join(t.call("readContent", &view.Content), t.call("readScene", &view)))
}

// Screenshot returns a JPEG of the viewport.
func (t *Tab) Screenshot() ([]byte, error) {
	shot, err := chromedp.Call(t.ctx, page.CaptureScreenshot, page.CaptureScreenshotParams{
		Format: page.CaptureScreenshotFormatJpeg, Quality: new(screenshotQuality), OptimizeForSpeed: new(true),
	})
	return shot.Data, t.explain(err)
}

// Settle waits until the requests and page loads that an action began have died down.
func (t *Tab) Settle() error {
	err := t.settle()
	if err != nil && t.ctx.Err() == nil {
		// The page was replaced just as it was being asked.
		err = t.settle()
	}
	return t.explain(err)
}

// Busy reports whether a request or a page load is under way.
func (t *Tab) Busy() bool { return t.asked.Load() != t.answered.Load() || !t.loaded.Load() }

// Back goes to the page before, as the browser's own button does.
func (t *Tab) Back() error {
	if _, err := t.evaluate(runtime.EvaluateParams{Expression: "history.back()"}); err != nil {
		return t.explain(err)
	}
	return t.Settle()
}

// Click presses the mouse on a control, wherever the layout has put it.
func (t *Tab) Click(target *Target) error {
	var point *struct{ X, Y float64 }
	if err := t.callOn(target, "pointAt", "", &point); err != nil {
		return err
	}
	if point == nil {
		return ErrCovered
	}
	for _, kind := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
		event := input.DispatchMouseEventParams{Type: kind, X: point.X, Y: point.Y, Button: input.MouseButtonLeft, ClickCount: 1}
		if _, err := chromedp.Call(t.ctx, input.DispatchMouseEvent, event); err != nil {
			return t.explain(err)
		}
	}
	return nil
}

// Fill replaces a field's text.
func (t *Tab) Fill(target *Target, text string) error {
	var typed bool
	if err := t.callOn(target, "prepareTyping", text, &typed); err != nil || !typed {
		return err
	}
	_, err := chromedp.Call(t.ctx, input.InsertText, input.InsertTextParams{Text: text})
	return t.explain(err)
}

// Choose picks an option of a select element, by its value or its label.
func (t *Tab) Choose(target *Target, option string) error {
	var chosen bool
	if err := t.callOn(target, "chooseOption", option, &chosen); err != nil || chosen {
		return err
	}
	return ErrNoOption
}

// Address returns the open page's address, or "" while it cannot be read.
func (t *Tab) Address() string {
	var address string
	if value, err := t.evaluate(runtime.EvaluateParams{Expression: "location.href", ReturnByValue: new(true)}); err == nil {
		_ = json.Unmarshal(value.Value, &address)
	}
	return address
}
