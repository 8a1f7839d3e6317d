// Package search is the example shop's search, with filters and pages.
package search

import (
	_ "embed"
	"net/http"
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed openapi.yaml
var contract string

//go:embed plan.yaml
var planLines string

var (
	priceIgnored   = kit.Defect{ID: "price-filter-ignored", Check: "FIND-01", About: "Search takes a highest price and does not apply it"}
	unknownIsYes   = kit.Defect{ID: "unknown-counts-as-yes", Check: "FIND-01", About: "A filter for dishwasher-safe goods includes those whose maker has not said"}
	passingIDs     = kit.Defect{ID: "ids-change", Check: "FIND-01", About: "Each search gives its results new ids"}
	pageSkips      = kit.Defect{ID: "page-skips-product", Check: "FIND-02", About: "Each next page starts one product too late"}
	cursorLoops    = kit.Defect{ID: "cursor-loops", Check: "FIND-02", About: "The last page has a cursor, which leads back"}
	badFilterEmpty = kit.Defect{ID: "bad-filter-finds-nothing", Check: "FIND-03", About: "An invalid filter is answered with an empty list"}
	outageEmpty    = kit.Defect{ID: "outage-finds-nothing", Check: "FIND-03", About: "When search is down it answers with an empty list"}
	badFilterCrash = kit.Defect{ID: "bad-filter-crashes", Check: "EVAL-03", About: "An invalid filter gets a 500, so the task that tries one has no outcome"}
)

// Feature adds search to the shop.
var Feature = kit.Feature{
	Name: "search", Serve: serve, OpenAPI: contract, Plan: planLines,
	Defects: []kit.Defect{priceIgnored, unknownIsYes, passingIDs, pageSkips, cursorLoops, badFilterEmpty, outageEmpty, badFilterCrash},
	Docs: `<h2>Search</h2>
<p><code>GET /api/search</code> finds products by words, price, stock and care, always in the order of the catalogue.
A page has up to 20 products; send its <code>next_cursor</code> as <code>cursor</code> for the next.
No match is an empty list, a bad filter is a 400, and a 503 means that search is down.</p>
`,
}

type hit struct {
	ID    string   `json:"id"`
	Title string   `json:"title"`
	SKUs  []string `json:"skus"`
	// DishwasherSafe is null where the maker has not said.
	DishwasherSafe *bool `json:"dishwasher_safe"`
}

type page struct {
	Results    []hit  `json:"results"`
	Total      int    `json:"total"`
	NextCursor string `json:"next_cursor,omitempty"`
}

type index struct {
	*kit.Kit
	down atomic.Bool
}

func serve(k *kit.Kit) error {
	x := &index{Kit: k}
	k.Handle(kit.Route{Pattern: "GET /api/search"}, http.HandlerFunc(x.search))
	for state, down := range map[string]bool{"down": true, "up": false} {
		k.Handle(kit.Route{Pattern: "POST /api/test/search/" + state, Scope: kit.ScopeOwner}, web.Lookup(func(*http.Request) (any, error) {
			x.down.Store(down)
			return web.Object{"search": state}, nil
		}))
	}
	return nil
}

func (x *index) search(w http.ResponseWriter, r *http.Request) {
	asked, err := readQuery(r.URL.Query())
	switch down := x.down.Load(); {
	case down && x.Defects.On(outageEmpty), err != nil && x.Defects.On(badFilterEmpty):
		web.WriteJSON(w, http.StatusOK, page{Results: []hit{}})
	case down:
		w.Header().Set("Content-Type", "application/problem+json")
		web.WriteJSON(w, http.StatusServiceUnavailable, web.Object{"code": "search_unavailable", "detail": "Search is down. Try again later, or read the product feed."})
	case err != nil && x.Defects.On(badFilterCrash):
		http.Error(w, "Internal Server Error", http.StatusInternalServerError)
	case err != nil:
		web.WriteProblem(w, err)
	default:
		web.WriteJSON(w, http.StatusOK, x.pageOf(x.matches(asked), asked))
	}
}

func (x *index) matches(asked query) []hit {
	hits := []hit{}
	for _, product := range x.Store.Search(asked.words) {
		safe := product.DishwasherSafe != nil && *product.DishwasherSafe || product.DishwasherSafe == nil && x.Defects.On(unknownIsYes)
		variants := slices.DeleteFunc(product.Variants, func(variant store.Variant) bool {
			return asked.inStock && variant.Stock == 0 || int(variant.Price) > asked.maxPrice && !x.Defects.On(priceIgnored)
		})
		if len(variants) == 0 || asked.dishwasherSafe && !safe {
			continue
		}
		found := hit{ID: product.ID, Title: product.Title, DishwasherSafe: product.DishwasherSafe}
		for _, variant := range variants {
			found.SKUs = append(found.SKUs, variant.SKU)
		}
		if x.Defects.On(passingIDs) {
			found.ID = trade.NewID("hit")
		}
		hits = append(hits, found)
	}
	return hits
}

func (x *index) pageOf(hits []hit, asked query) page {
	start := min(asked.cursor, len(hits))
	end := min(start+asked.limit, len(hits))
	shown := page{Results: hits[start:end], Total: len(hits)}
	switch {
	case end < len(hits) && x.Defects.On(pageSkips):
		shown.NextCursor = strconv.Itoa(end + 1)
	case end < len(hits):
		shown.NextCursor = strconv.Itoa(end)
	case start > 0 && x.Defects.On(cursorLoops):
		shown.NextCursor = strconv.Itoa(start - 1)
	}
	return shown
}
