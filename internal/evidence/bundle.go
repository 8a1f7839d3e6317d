// Package evidence is the plain data that collecting produces and judging
// consumes. It holds no behaviour that touches the network, a clock or a disk.
package evidence

import "time"

// FormatVersion is the version of the bundle layout that this build writes.
const FormatVersion = 1

// A Bundle is everything that one run observed.
type Bundle struct {
	FormatVersion int `json:"format_version"`
	// Kind is KindDeep or KindJob, and empty for a scan.
	Kind string `json:"kind,omitempty"`
	// Collector is the Doorknock version that gathered the evidence.
	Collector string `json:"collector"`
	// Target is the address that was asked for, normalised.
	Target string `json:"target"`
	// Home is the site's home page after redirects.
	Home      string    `json:"home"`
	CheckedAt time.Time `json:"checked_at"`
	Settings  Settings  `json:"settings"`

	// Pages lists the home page first.
	Pages []Page `json:"pages"`
	// Exhausted is true when the crawl ran out of links before it ran out of budget,
	// and lost no page to a failure or a limit.
	Exhausted bool      `json:"exhausted"`
	Files     []File    `json:"files"`
	Doors     []Door    `json:"doors"`
	Problems  []Problem `json:"problems"`

	Browser   Browser    `json:"browser,omitzero"`
	Sandbox   Sandbox    `json:"sandbox,omitzero"`
	Records   Records    `json:"records,omitzero"`
	Jobs      []Job      `json:"jobs,omitempty"`
	FollowUps []FollowUp `json:"follow_ups,omitempty"`
	// EarlierContracts are the attachments that hold the API descriptions and tool lists to compare with.
	EarlierContracts []string `json:"earlier_contracts,omitempty"`

	// Exchanges is ordered by ID, starting at 1.
	Exchanges   []*Exchange `json:"exchanges"`
	Attachments Attachments `json:"-"`
	// Plan is the redacted plan in JSON; nil when the run had none.
	Plan []byte `json:"-"`
}

// KindDeep marks a bundle that holds enough for a deep assessment.
const KindDeep = "deep"

// Settings are the user's choices that shaped a run. They are kept so that a
// saved bundle judges to the same result without repeating the flags.
type Settings struct {
	Profile     string `json:"profile,omitempty"`
	SiteProfile string `json:"site_profile,omitempty"`
	// Only lists the deep checks, or their prefixes, to which the run was narrowed.
	Only         []string `json:"only,omitempty"`
	RulesVersion int      `json:"rules_version,omitempty"`
	MaxPages     int      `json:"max_pages"`
	IgnoreRobots bool     `json:"ignore_robots,omitempty"`
}

// Exchange returns the exchange with the given ID, or nil.
func (b *Bundle) Exchange(id ExchangeID) *Exchange {
	if id < 1 || int(id) > len(b.Exchanges) {
		return nil
	}
	return b.Exchanges[id-1]
}

// FilesOf returns the site files of one kind.
func (b *Bundle) FilesOf(kind FileKind) []File {
	var files []File
	for _, file := range b.Files {
		if file.Kind == kind {
			files = append(files, file)
		}
	}
	return files
}

// PageStatus says what came of asking for a page.
type PageStatus string

// The outcomes of asking for a page.
const (
	PageRead PageStatus = "read"
	// PageShell is a page whose content only appears once scripts have run.
	PageShell PageStatus = "shell"
	// PageMissing is a 404 or 410, or a not-found page sent as a 200.
	PageMissing PageStatus = "missing"
	// PageBlocked is a challenge, a sign-in wall, a 403 or a 429.
	PageBlocked PageStatus = "blocked"
	// PageFailed is a time-out, a 5xx, a passed limit or an answer that is not HTML.
	PageFailed PageStatus = "failed"
)

// Topic is why the crawl wanted a page.
type Topic string

// The topics that a crawl spends its budget on.
const (
	TopicHome     Topic = "home"
	TopicContact  Topic = "contact"
	TopicPrices   Topic = "prices"
	TopicProducts Topic = "products"
	TopicBooking  Topic = "booking"
	TopicPolicies Topic = "policies"
	TopicDocs     Topic = "docs"
	TopicAbout    Topic = "about"
	TopicOther    Topic = "other"
)

// A Page is one page that the crawl asked for.
type Page struct {
	// URL is the page's address after redirects.
	URL      string     `json:"url"`
	Topic    Topic      `json:"topic"`
	Status   PageStatus `json:"status"`
	Exchange ExchangeID `json:"exchange,omitempty"`
}

// FileKind names a site-wide file.
type FileKind string

// The site-wide files that a crawl reads.
const (
	FileRobots  FileKind = "robots"
	FileSitemap FileKind = "sitemap"
	FileLLMs    FileKind = "llms"
	FileTDMRep  FileKind = "tdmrep"
)

// A File is a site-wide file that was served and had the right shape.
type File struct {
	Kind FileKind `json:"kind"`
	// URL is the address that was asked for, before redirects.
	URL      string     `json:"url"`
	Exchange ExchangeID `json:"exchange"`
}

// A Problem is something that went wrong with one item of a run.
type Problem struct {
	// Code is a stable snake_case name that programs can match.
	Code    string `json:"code"`
	URL     string `json:"url"`
	Message string `json:"message"`
	// Hides is true when the problem may have hidden something that would
	// change the score, which makes the scan incomplete.
	Hides bool `json:"hides,omitempty"`
}

// CodeRedirects is the code of an address that redirects without end.
const CodeRedirects = "too_many_redirects"

// LeftUnread reports whether something at the address may have gone unseen. A
// redirect loop hides nothing from the score, but nor does it show what is there.
func (p Problem) LeftUnread() bool { return p.Hides || p.Code == CodeRedirects }
