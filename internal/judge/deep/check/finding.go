package check

import (
	"cmp"
	"fmt"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

// A Finding is what one check observed. A violation fails the check; else a gap
// leaves it unknown; else it passes, if anything was seen at all.
type Finding struct {
	// Summary says in one sentence what was measured, with its numbers.
	Summary string
	Source  string
	// ObservedAt is zero for the time of the run.
	ObservedAt time.Time
	Artifacts  []string
	Metrics    map[string]any
	Failures   []report.Failure
	Gaps       []Gap
	Samples    []Sample
	// Fix replaces the check's general advice on a failure with a more exact one.
	Fix string

	attached map[string]bool
}

// A Gap is a part of the condition that could not be measured.
type Gap struct {
	Cause    string
	NextStep string
	// PlanLines is the exact YAML to add to the plan, if that would close the gap.
	PlanLines string
	// Untried is true when the sandbox or the records that the check needs were not given at all.
	Untried bool
}

// A Sample is how many items were judged, against how many the rubric asks for.
type Sample struct {
	// Of names the items, in the plural: "pages".
	Of         string
	Have, Want int
}

// Summarise sets the summary.
func (f *Finding) Summarise(format string, args ...any) { f.Summary = fmt.Sprintf(format, args...) }

// Saw adds exchanges as evidence. The first one is the finding's source.
func (f *Finding) Saw(exchanges ...*evidence.Exchange) {
	for _, exchange := range exchanges {
		if exchange != nil {
			f.Source = cmp.Or(f.Source, exchange.URL)
			f.Attach(exchange.ID.Path())
		}
	}
}

// Attach adds other files of the bundle as evidence, such as screenshots or the plan.
func (f *Finding) Attach(paths ...string) {
	if f.attached == nil {
		f.attached = map[string]bool{"": true}
	}
	for _, path := range paths {
		if !f.attached[path] {
			f.attached[path] = true
			f.Artifacts = append(f.Artifacts, path)
		}
	}
}

// Violation records a place where the condition is broken.
func (f *Finding) Violation(failure report.Failure) {
	f.Attach(failure.Screenshot)
	f.Failures = append(f.Failures, failure)
}

// Gap records a part of the condition that could not be measured.
func (f *Finding) Gap(cause, nextStep string) {
	f.Gaps = append(f.Gaps, Gap{Cause: cause, NextStep: nextStep})
}

// NeedsPlan records a gap that lines in the plan would close.
func (f *Finding) NeedsPlan(cause, planLines string) {
	f.Gaps = append(f.Gaps, Gap{Cause: cause, NextStep: "Add these lines to the plan, with your own values, and run again.", PlanLines: planLines})
}

// Metric records one measurement under a snake_case name.
func (f *Finding) Metric(name string, value any) {
	if f.Metrics == nil {
		f.Metrics = map[string]any{}
	}
	f.Metrics[name] = value
}

// Ratio records a numerator with its denominator.
func (f *Finding) Ratio(numerator string, count int, denominator string, total int) {
	f.Metric(numerator, count)
	f.Metric(denominator, total)
}

// Sampled records the size of the sample. With no items the check is unknown;
// with fewer than the rubric wants, it passes only if the crawl saw the whole site.
func (f *Finding) Sampled(of string, have, want int) {
	f.Samples = append(f.Samples, Sample{Of: of, Have: have, Want: want})
}

// NotApplicableLines returns the plan lines that put a check out of scope.
func NotApplicableLines(id, reason string) string {
	return "not_applicable:\n  " + id + ": " + reason
}
