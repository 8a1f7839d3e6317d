package search

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const pagingLines = `actions:
  catalog:
    next: $.next_cursor   # a cursor, or the next page's address
    cursor: cursor        # the parameter that takes a cursor`

func judgePaging(in *check.Input, f *check.Finding) {
	for _, trial := range f.Trials(in, "catalog-paging") {
		pages := trial.Labelled("catalog")
		if !f.Decided(trial.Call("catalog")) || unread(in, f, pages[0]) {
			continue
		}
		found, identified := results(in, f, pages)
		if !identified {
			continue
		}
		ids, last := distinctIDs(found), pages[len(pages)-1]
		f.Metric("pages", len(pages))
		f.Ratio("duplicates", len(found)-len(ids), "items_returned", len(found))
		f.Metric("unique_ids", len(ids))
		f.Summarise("%d pages gave %d different products, and %d duplicates.", len(pages), len(ids), len(found)-len(ids))

		// A parameter that was only guessed may be ignored, which looks just like a loop.
		action := in.Plan.Actions["catalog"]
		if action != nil && action.Cursor == "" && len(pages) > 1 && len(ids) == len(pages[0].Items) && len(found) > len(ids) {
			f.NeedsPlan("The second page repeated the first, so the cursor may have gone in the wrong parameter.", pagingLines)
			continue
		}
		unfinished := trial.Notes["unfinished"]
		if repeated := duplicates(found); len(repeated) > 0 && unfinished != nil && last.Outcome == evidence.Accepted {
			f.Broke(last, "paging comes to an end, with each product once", "it had not ended after %d pages, and repeated %s", len(pages), some(repeated))
		} else if len(repeated) > 0 {
			f.Broke(last, "each product is listed once", "it repeated %s", some(repeated))
		}
		if unfinished != nil {
			text := func(name string) string { return jsonvalue.Text(jsonvalue.Member(unfinished, name)) }
			f.Blocked(&evidence.Obstacle{Cause: text("cause"), NextStep: text("next_step"), PlanLines: text("plan_lines")})
			continue
		}
		judgeCompleteness(in, f, pages, found)
	}
}

func judgeCompleteness(in *check.Input, f *check.Finding, pages []*evidence.Call, found []result) {
	expected, unique, last := declared(in).Catalog, len(distinctIDs(found)), pages[len(pages)-1]
	total, stated := statedTotal(pages[0])
	missing := absent(expected, found)
	if stated {
		f.Metric("stated_total", total)
	}
	if len(expected) > 0 {
		f.Ratio("expected_ids_found", len(expected)-len(missing), "expected_ids", len(expected))
	}
	action := in.Plan.Actions["catalog"]
	switch short := len(missing) > 0 || total > unique; {
	case short && len(pages) == 1 && action != nil && action.Next == "" && (total > unique || speaksOfPages(last)):
		f.NeedsPlan("The first page seems to have others after it, but the way to them was not found.", pagingLines)
	case len(missing) > 0:
		f.Broke(last, fmt.Sprintf("all %d expected products are listed", len(expected)), "paging ended without %s", some(missing))
	case total > unique:
		f.Broke(last, fmt.Sprintf("the %d products that it says it has are listed", total), "paging ended after %d", unique)
	case len(expected) == 0 && (total != unique || unique == 0):
		f.NeedsPlan("Neither the plan nor the catalogue says which products there should be.", "search:\n  catalog: [kettle-small, kettle-large]   # every product's id")
	}
}

// statedTotal reads how many items a list says it has. A plain "count" is left alone, as it is often one page's.
func statedTotal(page *evidence.Call) (int, bool) {
	names := []string{"total_count", "total_items", "total_results", "total"}
	for _, section := range []any{page.Values, page.Body, jsonvalue.Member(page.Body, "pagination", "paging", "page_info"), jsonvalue.Member(page.Body, "meta")} {
		if total, stated := jsonvalue.Number(jsonvalue.Member(section, names...)); stated {
			return int(total), true
		}
	}
	total, stated := jsonvalue.Number(cmp.Or(page.Header.Get("X-Total-Count"), page.Header.Get("X-WP-Total")))
	return int(total), stated
}

func speaksOfPages(page *evidence.Call) bool {
	return jsonvalue.Member(page.Body, "page", "pages", "total_pages", "offset", "cursor", "after", "continuation", "pagination", "paging", "page_info", "links") != nil
}

func duplicates(found []result) []string {
	seen := map[string]bool{}
	return distinctIDs(slices.DeleteFunc(slices.Clone(found), func(product result) bool {
		first := !seen[product.id]
		seen[product.id] = true
		return first
	}))
}
