package search

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

const queriesWanted = 10

const queryLines = `search:
  queries:              # ten or more
    - {words: kettle, filters: {max_price: 3000}, matches: [kettle-small]}`

func judgeQueries(in *check.Input, f *check.Finding) {
	queries := declared(in).Queries
	var asked, filtered, inspected, relevant, known, omitted, unstable int
	for _, trial := range f.Trials(in, "known-queries") {
		index, _ := jsonvalue.Number(trial.Notes["query"])
		call := trial.Call("first")
		if int(index) >= len(queries) || !f.Decided(call) || unread(in, f, call) {
			continue
		}
		found, identified := results(in, f, trial.Labelled("first"))
		again, identifiedAgain := results(in, f, trial.Labelled("again"))
		if !identified || !identifiedAgain {
			continue
		}
		query := queries[int(index)]
		wanted := slices.Concat(query.Matches, query.Allowed)
		strays := slices.DeleteFunc(slices.Clone(found), func(product result) bool {
			return slices.ContainsFunc(product.names, func(name string) bool { return slices.Contains(wanted, name) })
		})
		missing := absent(query.Matches, found)
		asked, filtered = asked+1, filtered+min(len(query.Filters), 1)
		inspected, relevant = inspected+len(found), relevant+len(found)-len(strays)
		known, omitted = known+len(query.Matches), omitted+len(missing)

		if first, second := distinctIDs(found), distinctIDs(again); !slices.Equal(first, second) {
			unstable++
			f.Broke(call, describe(query)+" gives the same ids each time", "it gave %s, and then %s", some(first), some(second))
		}
		if len(missing) > 0 {
			f.Broke(call, describe(query)+" finds "+some(query.Matches), "it left out %s", some(missing))
		}
		if len(strays) > 0 {
			f.Broke(call, describe(query)+" finds only "+some(wanted), "it also gave %s", some(distinctIDs(strays)))
		}
	}
	if asked == 0 {
		return
	}
	f.Ratio("queries_with_filters", filtered, "queries", asked)
	f.Ratio("relevant_results", relevant, "inspected_results", inspected)
	f.Ratio("omitted_matches", omitted, "known_matches", known)
	f.Metric("unstable_queries", unstable)
	f.Summarise("In %d queries, %d of %d results were relevant, and %d of %d known matches were left out.", asked, relevant, inspected, omitted, known)
	if len(queries) < queriesWanted {
		f.NeedsPlan(fmt.Sprintf("The rubric asks for %d queries; the plan has %d.", queriesWanted, len(queries)), queryLines)
	}
	if filtered == 0 {
		f.NeedsPlan("No query has a filter, so no constraint was tested.", queryLines)
	}
}

func describe(query plan.SearchQuery) string {
	words := fmt.Sprintf("a search for %q", query.Words)
	if filters, _ := json.Marshal(query.Filters); len(query.Filters) > 0 {
		words += " with " + string(filters)
	}
	return words
}
