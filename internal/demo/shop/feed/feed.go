// Package feed is the example shop's products as data, over REST and MCP.
package feed

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const maxQueryLength = 200

//go:embed openapi.yaml
var contract string

var (
	looseAvailability = kit.Defect{ID: "loose-availability", Check: "CAT-01", About: "The feed gives availability as a sentence"}
	noCurrency        = kit.Defect{ID: "no-currency", Check: "CAT-02", About: "The feed's prices have no currency"}
	noRevision        = kit.Defect{ID: "no-etag", Check: "CAT-03", About: "The feed has no ETag or other mark of its revision"}
	silentRename      = kit.Defect{ID: "silent-rename", Check: "REL-04", About: "A field of the feed is renamed with no new major version and no notice"}
)

// Feature is the product feed and the search tool.
var Feature = kit.Feature{
	Name: "feed", Serve: serve, OpenAPI: contract,
	Defects: []kit.Defect{looseAvailability, noCurrency, noRevision, silentRename},
	Docs: `<h2>Product feed</h2>
<p>The <a href="/api/products">product feed</a> is JSON, in version 1.1.0 of the API. No authentication is required.
Prices are whole pence, the minor unit. The feed is refreshed at least every 5 minutes.</p>
`,
}

type searchInput struct {
	Query string `json:"query"`
}

func serve(k *kit.Kit) error {
	describeDefects(k)
	search := func(origin, query string) (productList, error) {
		list := productList{[]product{}}
		if utf8.RuneCountInString(query) > maxQueryLength {
			return list, trade.Refuse(trade.Invalid, "Keep the query to %d characters.", maxQueryLength)
		}
		for _, found := range k.Store.Search(query) {
			list.Products = append(list.Products, view(k.Defects, origin, found))
		}
		return list, nil
	}
	k.Site.Handle("GET /api/products", revised(k, func(r *http.Request) (any, error) { return search(web.Origin(r), r.FormValue("query")) }))
	k.Site.Handle("GET /api/products/{id}", revised(k, func(r *http.Request) (any, error) {
		found, err := k.Store.Product(r.PathValue("id"))
		return view(k.Defects, web.Origin(r), found), err
	}))
	return kit.AddTool(k, kit.Tool{
		Name: "search_products", Effect: web.Reads,
		Description: "Search our products by name, colour or SKU. Returns at most 100 products, with each variant's SKU, price and stock. " +
			"Fails with the error invalid if the query is longer than 200 characters.",
		Input: `{type: object, additionalProperties: false, properties: {query: {$ref: "#/components/schemas/Query"}}}`,
	}, func(in searchInput) (productList, error) { return search("", in.Query) })
}

// describeDefects keeps the contract true to the feed, as a generated one would be.
func describeDefects(k *kit.Kit) {
	fields := k.Part("components", "schemas", "Variant", "properties")
	if k.Defects.On(silentRename) {
		fields["label"] = fields["option"]
		delete(fields, "option")
	}
	if k.Defects.On(noCurrency) {
		delete(fields, "currency")
	}
}

// revised answers with an ETag, and with 304 to a caller who has that revision.
func revised(k *kit.Kit, read func(*http.Request) (any, error)) http.HandlerFunc {
	if k.Defects.On(noRevision) {
		return web.Lookup(read)
	}
	return func(w http.ResponseWriter, r *http.Request) {
		document, err := read(r)
		var body []byte
		if err == nil {
			body, err = json.Marshal(document)
		}
		if err != nil {
			web.WriteProblem(w, err)
			return
		}
		digest := sha256.Sum256(body)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "public, max-age=300")
		w.Header().Set("ETag", fmt.Sprintf(`"%x"`, digest[:8]))
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	}
}
