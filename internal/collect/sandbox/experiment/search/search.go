// Package search holds the experiments on finding products: known queries, paging and empty results.
package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	searchDown = "search_down"
	searchUp   = "search_up"

	mostResultPages  = 20
	mostCatalogPages = 100
	// nonsense is a query that no catalogue matches.
	nonsense = "zqxjvkwqzx"
)

const queryLines = `search:
  queries:              # ten or more
    - {words: kettle, filters: {max_price: 3000}, matches: [kettle-small]}`

// Experiments are those on search and paging.
var Experiments = []sandbox.Experiment{
	{Name: "known-queries", Needs: []string{sandbox.Search}, Run: askKnownQueries},
	{Name: "catalog-paging", Needs: []string{sandbox.Catalog}, Run: pageThroughCatalog},
	{Name: "empty-results", Needs: []string{sandbox.Search}, Uses: []string{searchDown, searchUp}, Run: findNothing},
}

// Roles are the hooks that take search away and bring it back.
var Roles = []sandbox.Role{
	{Name: searchDown, Hook: true, About: "makes search unavailable", Example: "http: {method: POST, url: /test/search/down}\nas: owner"},
	{Name: searchUp, Hook: true, About: "makes search available, even if it already is", Example: "http: {method: POST, url: /test/search/up}\nas: owner"},
}

func declared(l *sandbox.Lab) *plan.Search { return cmp.Or(l.Plan.Search, &plan.Search{}) }

// request puts each filter where its name says: in the payload, a placeholder or a parameter.
func request(l *sandbox.Lab, label, words string, filters map[string]any) sandbox.Request {
	asked := sandbox.Request{Role: sandbox.Search, Label: label, Values: sandbox.Values{"query": words}, Set: map[string]any{}, Query: map[string]string{}}
	for name, value := range filters {
		switch {
		case strings.HasPrefix(name, "$"):
			asked.Set[name] = value
		case l.Takes(sandbox.Search, name):
			asked.Values[name] = value
		default:
			asked.Query[name] = jsonvalue.Text(value)
		}
	}
	return asked
}

func askKnownQueries(l *sandbox.Lab) {
	queries := declared(l).Queries
	if len(queries) == 0 {
		l.Skip(sandbox.Missing("The plan declares no queries with known matches.", queryLines))
	}
	for i, query := range queries {
		l.Trial(fmt.Sprintf("query %d", i+1), func(t *sandbox.Trial) {
			t.Note("query", i)
			for _, label := range []string{"first", "again"} {
				if _, obstacle := t.Pages(request(l, label, query.Words, query.Filters), mostResultPages); obstacle != nil {
					t.Skip(obstacle)
					return
				}
			}
		})
	}
}

func pageThroughCatalog(l *sandbox.Lab) {
	l.Trial("every page", func(t *sandbox.Trial) {
		pages, obstacle := t.Pages(sandbox.Request{Role: sandbox.Catalog}, mostCatalogPages)
		switch {
		case obstacle == nil:
		case len(pages) == 1 && obstacle.Broken:
			t.Skip(obstacle)
		default:
			// The pages that were read may still show a fault, such as a loop.
			t.Note("unfinished", obstacle)
		}
	})
}

func findNothing(l *sandbox.Lab) {
	search := declared(l)
	known := plan.SearchQuery{Words: jsonvalue.Text(l.Default("product"))}
	if len(search.Queries) > 0 {
		known = search.Queries[max(0, slices.IndexFunc(search.Queries, func(query plan.SearchQuery) bool { return len(query.Filters) == 0 }))]
	}
	works := false
	l.Trial("no matches", func(t *sandbox.Trial) {
		var control evidence.Call
		if control, works = t.Must(request(l, sandbox.LabelControl, known.Words, known.Filters)); works && len(control.Items) == 0 {
			t.Skip(sandbox.Missing("An ordinary search found nothing, so an empty answer proves nothing.", queryLines))
		}
		t.Note("words", nonsense)
		t.Call(request(l, sandbox.LabelAttempt, nonsense, known.Filters))
	})
	if !works {
		return
	}
	l.Trial("an invalid filter", func(t *sandbox.Trial) {
		if len(search.InvalidFilter) == 0 {
			t.Skip(sandbox.Missing("The plan names no filter that search must refuse.", "search:\n  invalid_filter: {max_price: cheap}"))
			return
		}
		filters := sandbox.Values(known.Filters)
		for name, value := range search.InvalidFilter {
			filters = filters.With(name, value)
		}
		t.Note("words", known.Words)
		t.Call(request(l, sandbox.LabelAttempt, known.Words, filters))
	})
	l.Trial("search unavailable", func(t *sandbox.Trial) {
		if obstacle := t.Unbound(searchDown, searchUp); obstacle != nil {
			t.Skip(obstacle)
			return
		}
		t.Undo(sandbox.Request{Role: searchUp})
		if _, down := t.Must(sandbox.Request{Role: searchDown}); !down {
			return
		}
		t.Note("words", known.Words)
		attempt := request(l, sandbox.LabelAttempt, known.Words, known.Filters)
		attempt.WantThrottle = true
		t.Call(attempt)
		t.Must(sandbox.Request{Role: searchUp})
	})
}
