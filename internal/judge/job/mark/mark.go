// Package mark is what a check of the job rubric is written against. Like a
// deep check, it only says what it observed; package job derives the mark.
package mark

import (
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
)

// A Check measures one check of the rubric.
type Check struct {
	ID string
	// Wants lists absolute addresses to read beyond the crawl. It may be nil.
	Wants func(*Input) []string
	// Experiments are the sandbox experiments that it judges.
	Experiments []string
	Judge       func(*Input, *Finding)
}

// Input is the evidence for one job. Its Sandbox is that job's, and its Plan has that job's actions.
type Input struct {
	*check.Input
	Job plan.Job
	// Files holds a repository's instruction files by name, with the path of each one's attachment.
	Files map[string]string
}

// On reports whether the job uses any of the surfaces.
func (in *Input) On(surfaces ...string) bool {
	return slices.ContainsFunc(surfaces, func(surface string) bool { return slices.Contains(in.Job.Surfaces, surface) })
}

// Pages returns the absolute addresses of the job's pages, each once.
func (in *Input) Pages() []string {
	addresses, seen := []string{}, map[string]bool{}
	for _, reference := range in.Job.Pages {
		if address := check.Normal(in.Resolve(reference)); !seen[address] {
			addresses, seen[address] = append(addresses, address), true
		}
	}
	return addresses
}

// A Finding is what one check observed. A violation makes it not met; else a
// shortfall partly met; else a gap leaves it not checked; else it is met, if
// anything was seen at all.
type Finding struct {
	check.Finding
	Shortfalls []string
	// Nothing says why the check has nothing to apply to, as when no list is published.
	Nothing string
}

// Shortfall records a way in which the check is only partly met.
func (f *Finding) Shortfall(format string, args ...any) {
	f.Shortfalls = append(f.Shortfalls, fmt.Sprintf(format, args...))
}
