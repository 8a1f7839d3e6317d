// Package directory holds the rules and the plain data of the directory service,
// which stores scans, ranks businesses and publishes the result. The packages
// below it keep the data, do the work and show it.
package directory

import (
	"context"
	"io"
	"time"

	"github.com/doorknock/doorknock/internal/report"
)

// A Service is the directory as its faces use it: the pages, the API and the MCP
// server. A failure that is the caller's to know of is an *Error.
type Service interface {
	// Submit queues a scan for a client, or returns a recent or running one of the same address.
	Submit(ctx context.Context, address, client string) (Scan, error)
	// Scan finds a scan. That of a hidden business is not found.
	Scan(ctx context.Context, id string) (Scan, error)
	// Business finds a business by its key. A hidden one is not found.
	Business(ctx context.Context, key string) (Business, error)
	Leaderboard(ctx context.Context, query BoardQuery) (Board, error)
	// Search finds named businesses by name or domain, in an order that ignores the score.
	Search(ctx context.Context, words string, limit int) ([]Entry, error)
	// Named lists named businesses in the order of their keys, for a sitemap.
	Named(ctx context.Context, afterKey string, limit int) ([]Entry, error)
	// RulesVersion is the version of the score's rules that is in force.
	RulesVersion() int
}

// Owners is what the owner of a domain can do.
type Owners interface {
	// Claim starts a proof of ownership.
	Claim(ctx context.Context, key, client string) (Claim, error)
	// Prove looks for the claim's token in DNS and on the site, and spends the claim.
	Prove(ctx context.Context, key, claimID, client string) (Grant, error)
	Settings(ctx context.Context, key, ownerToken string) (OwnerSettings, error)
	Change(ctx context.Context, key, ownerToken string, settings OwnerSettings) error
	// Export writes everything that is stored about the business, as a zip.
	Export(ctx context.Context, key, ownerToken string, w io.Writer) error
	Delete(ctx context.Context, key, ownerToken string) error
}

// The states of a scan.
const (
	Queued  = "queued"
	Running = "running"
	Done    = "done"
	Failed  = "failed"
)

// A Scan is one accepted request to check an address.
type Scan struct {
	ID        string    `json:"id"`
	URL       string    `json:"url"`
	Status    string    `json:"status"`
	CreatedAt time.Time `json:"created_at"`
	// Requests counts those made so far, for showing progress.
	Requests int `json:"requests,omitempty"`
	// Business is the key of the business, once the scan is done.
	Business string       `json:"business,omitempty"`
	Result   *report.Scan `json:"result,omitempty"`
	// Stands is true when the result became the business's own.
	Stands bool `json:"stands,omitempty"`
	// Error says why the scan failed.
	Error string `json:"error,omitempty"`
}

// A Business is the latest good result for a domain, and its place.
type Business struct {
	Key    string       `json:"key"`
	Result *report.Scan `json:"result"`
	// Rank is its place among all that were checked, named or not, and Checked their number.
	Rank    int `json:"rank"`
	Checked int `json:"checked"`
	// ProfileRank and ProfileChecked are the same within its profile.
	ProfileRank    int `json:"profile_rank"`
	ProfileChecked int `json:"profile_checked"`
	// Named is true when it may appear on boards and in search engines.
	Named   bool    `json:"named"`
	History []Point `json:"history"`
}

// A Point is one earlier result.
type Point struct {
	CheckedAt    time.Time `json:"checked_at"`
	Score        int       `json:"score"`
	Grade        string    `json:"grade"`
	RulesVersion int       `json:"rules_version"`
}

// A BoardQuery picks a page of a leaderboard. Software companies appear only under their own group.
type BoardQuery struct {
	Profile, Group, Cursor string
	// Limit is the page's size; zero means the default.
	Limit int
}

// A Board is one page of a leaderboard.
type Board struct {
	Entries []Entry `json:"entries"`
	// Checked counts all the businesses on this board's subject, named or not.
	Checked    int    `json:"checked"`
	NextCursor string `json:"next_cursor,omitempty"`
}

// An Entry is one named business in a list.
type Entry struct {
	// Position counts only the named; it is zero outside a leaderboard.
	Position    int          `json:"position,omitempty"`
	Business    string       `json:"business"`
	Name        string       `json:"name"`
	Profile     string       `json:"profile"`
	Score       int          `json:"score"`
	Grade       string       `json:"grade"`
	CanTransact report.State `json:"can_transact"`
	CheckedAt   time.Time    `json:"checked_at"`
}

// A Claim tells a would-be owner what to publish.
type Claim struct {
	// ID is the claimant's secret. Token is public once it is published, so it proves nothing alone.
	ID        string    `json:"id"`
	Token     string    `json:"token"`
	DNSName   string    `json:"dns_name"`
	FileURL   string    `json:"file_url"`
	ExpiresAt time.Time `json:"expires_at"`
}

// A Grant lets a proven owner act for a time.
type Grant struct {
	OwnerToken string    `json:"owner_token"`
	ExpiresAt  time.Time `json:"expires_at"`
}

// OwnerSettings are an owner's choices.
type OwnerSettings struct {
	Hidden bool `json:"hidden"`
	// Profile corrects the kind of business; empty to have it detected.
	Profile string `json:"profile"`
}
