package pages

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/facts"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/report"
)

// tolerance is how many pixels may be cut off before a letter is.
const tolerance = 8

// judgeClipping is BROW-04.
func judgeClipping(in *check.Input, f *check.Finding) {
	shown := rendered(in, f)
	if len(shown) == 0 {
		return
	}
	var viewports []string
	measured, clipped, layouts, usable := 0, 0, 0, 0
	for _, v := range shown {
		if !isMeasuredNarrowAndZoomed(v.render.Layouts) {
			f.Gap(v.address+" was not measured both narrow and zoomed.", "Raise --timeout, and run again.")
		}
		if slices.ContainsFunc(v.render.Missing, func(address string) bool { return strings.Contains(address, ".css") }) {
			continue // Without its styles, the layout is not the one that visitors get.
		}
		for _, layout := range v.render.Layouts {
			viewport := fmt.Sprintf("%d×%d at %d%%", layout.Width, layout.Height, layout.Zoom)
			if !slices.Contains(viewports, viewport) {
				viewports = append(viewports, viewport)
			}
			f.Attach(layout.Screenshot)
			failures := clippingFailures(v.address, layout, viewport)
			for _, failure := range failures {
				f.Violation(failure)
			}
			measured, clipped, layouts = measured+layout.Measured, clipped+len(failures), layouts+1
			if len(failures) == 0 {
				usable++
			}
		}
	}
	f.Sampled("pages", len(shown), pageSample)
	f.Metric("viewports", viewports)
	f.Ratio("clipped_essentials", clipped, "measured_elements", measured)
	f.Ratio("usable_layouts", usable, "measured_layouts", layouts)
	f.Summarise("%d of %d narrow and zoomed layouts of %d pages keep every control and fact in view.", usable, layouts, len(shown))
}

func isMeasuredNarrowAndZoomed(layouts []evidence.Layout) bool {
	return slices.ContainsFunc(layouts, func(l evidence.Layout) bool { return l.Measured > 0 && l.Width <= 320 }) &&
		slices.ContainsFunc(layouts, func(l evidence.Layout) bool { return l.Measured > 0 && l.Zoom >= 200 })
}

func clippingFailures(address string, layout evidence.Layout, viewport string) []report.Failure {
	var failures []report.Failure
	for _, clip := range layout.Clipped {
		// A table that scrolls in its own box leaves the page still, and is usable.
		if clip.Pixels <= tolerance || !clip.Lost && layout.Overflow <= tolerance {
			continue
		}
		what := "the control"
		if !clip.Control {
			found := facts.Find([]string{clip.Text})
			if len(found) == 0 {
				continue
			}
			what = "the " + string(found[0].Kind) + " in"
		}
		reach := "no scrolling shows it"
		if !clip.Lost {
			reach = fmt.Sprintf("the page must be scrolled sideways, by up to %d px", layout.Overflow)
		}
		failures = append(failures, report.Failure{
			URL: address, Selector: clip.Selector, Screenshot: layout.Screenshot,
			Expected: fmt.Sprintf("%s %s in view in a viewport of %s", what, markup.Quote(clip.Text), viewport),
			Observed: fmt.Sprintf("%d px are cut off, and %s", clip.Pixels, reach),
		})
	}
	return failures
}
