package plan

// Browsing declares the task paths to walk in a browser.
type Browsing struct{}

// A BrowserCall is a series of steps in a browser.
type BrowserCall struct {
	// URL is the page to start from.
	URL string `json:"url" required:"true"`
}
