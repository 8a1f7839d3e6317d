package limits

import (
	"cmp"
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

const (
	wantedAnswers    = 10
	defaultPageItems = 100
)

func judgeSizes(in *check.Input, f *check.Finding) {
	budget, pageItems := declared(in).ResponseBytes, cmp.Or(declared(in).PageItems, defaultPageItems)
	trials := f.Trials(in, "answer-sizes")
	if len(trials) == 0 {
		return
	}
	requests, answers, within, largest, total := 0, 0, 0, 0, 0
	for _, trial := range trials {
		for i := range trial.Calls {
			call := &trial.Calls[i]
			if requests++; call.Outcome != evidence.Accepted || call.Bytes == 0 {
				continue
			}
			answers++
			largest, total = max(largest, call.Bytes), total+call.Bytes
			switch isList := call.Role == "catalog" || call.Role == "search"; {
			case call.Bytes > budget:
				f.Broke(call, fmt.Sprintf("an answer has at most %d bytes", budget), "that of %s has %d", call.Role, call.Bytes)
			case isList && len(call.Items) > pageItems:
				f.Broke(call, fmt.Sprintf("a long list comes in pages of at most %d items", pageItems), "one answer of %s has %d", call.Role, len(call.Items))
			default:
				within++
			}
		}
	}
	if answers < wantedAnswers {
		f.NeedsPlan(fmt.Sprintf("Only %d different answers could be measured, of the %d needed.", answers, wantedAnswers),
			"actions:\n  catalog:\n    http: {url: /products}\n    items: $.products[*]\n  search:\n    http: {url: \"/products?q={query}\"}\n    items: $.products[*]")
	}
	f.Ratio("answers_within_budget", within, "answers_measured", answers)
	f.Ratio("largest_bytes", largest, "budget_bytes", budget)
	f.Metric("total_bytes", total)
	f.Metric("requests", requests)
	f.Summarise("%d of %d answers were within the budget of %d bytes; the largest had %d.", within, answers, budget, largest)
}
