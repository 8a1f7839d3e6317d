// Package search judges how products are found: by query, by paging, and when there is nothing to find.
package search

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// Checks are FIND-01 to FIND-03.
var Checks = []check.Check{
	{ID: "FIND-01", Experiments: []string{"known-queries"}, Judge: judgeQueries},
	{ID: "FIND-02", Experiments: []string{"catalog-paging"}, Judge: judgePaging},
	{ID: "FIND-03", Experiments: []string{"empty-results"}, Judge: judgeEmptyResults},
}

func declared(in *check.Input) *plan.Search { return cmp.Or(in.Plan.Search, &plan.Search{}) }

// A result is one listed product.
type result struct {
	id string
	// names are all that a plan may call it by: its id, and its variants' ids and SKUs.
	names []string
}

// results reads the products on some pages. It records a gap if they cannot be told apart.
func results(in *check.Input, f *check.Finding, pages []*evidence.Call) (found []result, identified bool) {
	for _, page := range pages {
		for _, item := range page.Items {
			id := cmp.Or(jsonvalue.Text(item), jsonvalue.Text(jsonvalue.Member(item, "id", "product_id", "sku", "uuid", "handle", "slug")))
			if path := declared(in).ID; path != "" {
				id = jsonvalue.Text(jsonvalue.First(item, path))
			}
			if id == "" {
				f.NeedsPlan("A result of "+page.Role+" has no id that could be found.", "search:\n  id: $.code   # within one result")
				return nil, false
			}
			names := []string{id, jsonvalue.Text(jsonvalue.Member(item, "sku"))}
			variants, _ := jsonvalue.Member(item, "variants").([]any)
			for _, variant := range variants {
				names = append(names, jsonvalue.Text(jsonvalue.Member(variant, "id")), jsonvalue.Text(jsonvalue.Member(variant, "sku")))
			}
			found = append(found, result{id, slices.DeleteFunc(names, func(name string) bool { return name == "" })})
		}
	}
	return found, true
}

// absent returns those of the names that no result goes by.
func absent(names []string, found []result) []string {
	present := map[string]bool{}
	for _, product := range found {
		for _, name := range product.names {
			present[name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return present[name] })
}

func distinctIDs(found []result) []string {
	ids := make([]string, len(found))
	for i, product := range found {
		ids[i] = product.id
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// some names the first few of a list.
func some(ids []string) string {
	const mostNamed = 5
	if len(ids) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:mostNamed], ", "), len(ids)-mostNamed)
	}
	return cmp.Or(strings.Join(ids, ", "), "nothing")
}

// unread records a gap, and reports it, when a binding finds no items in an answer that holds a list of objects.
func unread(in *check.Input, f *check.Finding, page *evidence.Call) bool {
	action := in.Plan.Actions[page.Role]
	if len(page.Items) > 0 || action == nil {
		return false
	}
	holdsList := page.Body == nil
	jsonvalue.Walk(page.Body, func(_, _ string, value any) {
		if list, _ := value.([]any); len(list) > 0 && jsonvalue.Member(list[0], "id", "sku", "title", "name") != nil {
			holdsList = true
		}
	})
	if holdsList {
		f.NeedsPlan("The binding of "+page.Role+" finds no items in its answer.", "actions:\n  "+page.Role+":\n    items: $.products[*]")
	}
	return holdsList
}
