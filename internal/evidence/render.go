package evidence

import "time"

// Browser is what a real browser saw of the site.
type Browser struct {
	// Product is the browser's name and version; empty when none was used.
	Product string `json:"product,omitempty"`
	// Absence says why no browser was used, and how to get one.
	Absence string   `json:"absence,omitempty"`
	Renders []Render `json:"renders,omitempty"`
}

// A Render is one page after its scripts have run.
type Render struct {
	// URL is the address of the crawled page that was opened.
	URL string    `json:"url"`
	At  time.Time `json:"at"`
	// Error says why the page could not be rendered; the rest is then empty.
	Error string `json:"error,omitempty"`
	// DOM is the attachment that holds the rendered document as UTF-8 HTML.
	DOM string `json:"dom,omitempty"`
	// Text is the text that is really visible, a line for each block.
	Text []string `json:"text,omitempty"`
	// Direction is the body's computed direction: "ltr" or "rtl".
	Direction string    `json:"direction,omitempty"`
	Controls  []Control `json:"controls,omitempty"`
	Layouts   []Layout  `json:"layouts,omitempty"`
	// Tools are the WebMCP tools that scripts registered.
	Tools []Operation `json:"tools,omitempty"`
	// Blocked lists the changing requests that the page's scripts tried, as "POST https://...".
	Blocked []string `json:"blocked,omitempty"`
	// Missing lists the scripts, styles and data that could not be loaded, so that the page may be incomplete.
	Missing []string `json:"missing,omitempty"`
}

// A Control is a visible element that a person can operate.
type Control struct {
	Selector string `json:"selector"`
	Tag      string `json:"tag"`
	// Role, Name and States are as the accessibility tree gives them. An element
	// that only a click handler makes a control has a role such as "generic".
	Role   string            `json:"role"`
	Name   string            `json:"name"`
	States map[string]string `json:"states,omitempty"`
	// Label is the text that a sighted person sees on or beside it.
	Label string `json:"label,omitempty"`
	// Actual holds the same states as the page really has them, where that can be
	// seen: whether what it controls is shown, whether its box is ticked.
	Actual map[string]string `json:"actual,omitempty"`
	// Focusable is true when the Tab key can reach it.
	Focusable bool `json:"focusable"`
}

// A Layout is a page measured in one viewport.
type Layout struct {
	// Width and Height are in CSS pixels, after the zoom.
	Width  int `json:"width"`
	Height int `json:"height"`
	// Zoom is a percentage.
	Zoom int `json:"zoom"`
	// Overflow is how far the page scrolls sideways, in CSS pixels.
	Overflow int `json:"overflow"`
	// Measured counts the texts and controls that were looked at.
	Measured int    `json:"measured"`
	Clipped  []Clip `json:"clipped,omitempty"`
	// Screenshot is the path of an attachment.
	Screenshot string `json:"screenshot,omitempty"`
}

// A Clip is a text or a control that a layout cuts off.
type Clip struct {
	Selector string `json:"selector"`
	Text     string `json:"text"`
	Control  bool   `json:"control,omitempty"`
	// Lost is true when no scrolling brings it into view.
	Lost bool `json:"lost,omitempty"`
	// Pixels is how much of its width is cut off.
	Pixels int `json:"pixels"`
}
