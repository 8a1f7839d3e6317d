package browser

import (
	"encoding/json"
	"errors"

	"github.com/chromedp/cdproto/runtime"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/mcp"
)

const screenshotQuality int64 = 60

// Content is what a rendered page says.
type Content struct {
	HTML string `json:"html"`
	// Text is the visible text, a line for each block.
	Text      []string `json:"text"`
	Direction string   `json:"direction"`
}

// Content reads the open page.
func (t *Tab) Content() (Content, error) {
	var content Content
	err := t.call("readContent", &content)
	return content, t.explain(err)
}

// Layout measures the open page in a viewport, which it keeps. The JPEG
// screenshot shows the first clip, or else the top of the page.
func (t *Tab) Layout(viewport Viewport) (layout evidence.Layout, screenshot []byte, err error) {
	if err := t.resize(viewport); err != nil {
		return layout, nil, t.explain(err)
	}
	if err := t.call("measureLayout", &layout); err != nil {
		return layout, nil, t.explain(err)
	}
	layout.Width, layout.Height = viewport.inCSSPixels()
	layout.Zoom = viewport.Zoom
	screenshot, err = t.Screenshot()
	return layout, screenshot, err
}

// Tools lists the WebMCP tools that the open page's scripts have registered.
func (t *Tab) Tools() ([]evidence.Operation, error) {
	// Tools are registered in the page's own world, so this alone is read there.
	value, err := t.evaluate(runtime.EvaluateParams{Expression: "__doorknockTools()", ReturnByValue: new(true)})
	if err != nil {
		return nil, t.explain(err)
	}
	var listing string
	if err := json.Unmarshal(value.Value, &listing); err != nil {
		return nil, err
	}
	root, err := doctree.ParseJSON([]byte(listing))
	if err != nil {
		return nil, errors.New("the page's WebMCP tools could not be read")
	}
	var list mcp.ToolList
	if list.Add(root); list.Cut || len(list.Refused) > 0 {
		return nil, errors.New("some of the page's WebMCP tools pass a limit on their number, nesting or references")
	}
	return list.Tools, nil
}
