// Package doorknock tells a business whether AI agents can do business with
// it, and what to fix first. [Scan] reads a site and its doors, changing
// nothing, and returns the same report as `doorknock scan --format json`.
// [Deep] assesses a site under the Deep Agentic Rubric.
package doorknock

import (
	"context"
	"errors"
	"fmt"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// ErrUnreadable matches the error that [Scan] and [Deep] return when neither
// the home page nor any door could be read.
var ErrUnreadable = errors.New("the site could not be read")

// Scan reads the business at url, a bare domain or any URL, and scores it.
// It is safe for concurrent use.
//
// Private and loopback addresses are refused unless [WithAllowPrivate] lists
// them. When the site cannot be read, Scan returns a report with a nil Score
// and the problems, and an error that matches [ErrUnreadable]. Any other error
// is a bad argument or a cancelled ctx, and comes with no report.
func Scan(ctx context.Context, url string, options ...Option) (*Report, error) {
	chosen := settingsOf(options)
	if chosen.planPath != "" {
		return nil, errors.New("a scan takes no plan; drop WithPlanFile, or call Deep")
	}
	if err := chosen.Validate(); err != nil {
		return nil, err
	}
	scan, _, err := audit.Scan(ctx, url, chosen.Options)
	if err != nil {
		return nil, err
	}
	if scan.Score == nil {
		return scan, fmt.Errorf("%w: %s", ErrUnreadable, inert.Line(wording.Cause(scan)))
	}
	return scan, nil
}

type (
	// A Report is the result of scanning one business.
	Report = report.Scan
	// Business says who was scanned, and as what kind of business.
	Business = report.Business
	// Score is the agentic score, with the fixes that would raise it.
	Score = report.Score
	// An OtherScore is the score under another version of the rules.
	OtherScore = report.OtherScore
	// A Fix is one change and the points that it would gain.
	Fix = report.Fix
	// A Capability is the verdict on one step of the customer's journey.
	Capability = report.Capability
	// A Source says where and when a capability was seen.
	Source = report.Source
	// A Door is one machine interface, such as an MCP server.
	Door = report.Door
	// An Operation is one tool, skill or API operation of a door.
	Operation = report.Operation
	// A Problem is something that went wrong with one item of a scan.
	Problem = report.Problem
	// State says how far an agent gets with one capability.
	State = report.State
	// Readiness is the highest rung that a business's live doors reach.
	Readiness = report.Readiness
)

// The states of a capability.
const (
	Yes     = report.Yes
	Partial = report.Partial
	No      = report.No
)

// The rungs of readiness, lowest first. Bookable and Orderable are one rung.
const (
	Listed    = report.Listed
	Readable  = report.Readable
	Askable   = report.Askable
	Bookable  = report.Bookable
	Orderable = report.Orderable
	Payable   = report.Payable
)
