package products_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
)

const (
	productPage = `<h1>Jug %[1]d</h1><p>A jug for cold drinks. Not for the hob.</p><p>£12.50</p><p>In stock</p>
<dl><dt>Weight</dt><dd>35%[1]d g</dd></dl><p><a href="/report">Lab tested</a> for lead.</p><a href="/returns">Returns</a>
<script type="application/ld+json">{"@context":"https://schema.org","@type":"Product","name":"Jug %[1]d","sku":"J%[1]d",
"offers":{"@type":"Offer","price":"12.50","priceCurrency":"GBP","availability":"https://schema.org/InStock"}}</script>`
	feedRecord = `{"id":"j%[1]d","sku":"J%[1]d","title":"Jug %[1]d","url":"/products/%[1]d","price_pence":1250,"currency":"GBP",
"availability":"in_stock","weight_g":35%[1]d,"insulated":null,"updated":"2026-01-02T10:00:00Z"}`
	description = `{"openapi":"3.0.3","info":{"title":"Jugs","version":"1"},"paths":{"/api/products":{"get":{"responses":{"200":{"description":"Jugs",
"content":{"application/json":{"schema":{"type":"object","properties":{"products":{"type":"array","items":{"$ref":"#/components/schemas/Jug"}}}}}}}}}}},
"components":{"schemas":{"Jug":{"type":"object","required":["id"],"properties":{"insulated":{"type":"boolean","nullable":true}}}}}}`
	prompt = "  - {words: A light jug, product: Jug 1, constraints: [weight, hob, insulated]}\n"
)

var fullPlan = "required_fields: [weight]\nprompts:\n" + strings.Repeat(prompt, 5)

// shop serves a faultless shop, after replacing texts in its answers and its Cache-Control header.
func shop(replacements ...string) http.Handler {
	files := map[string]string{
		"/openapi.json": description,
		"/report":       "<h1>Report</h1><p>On Jug 1, Jug 2 and Jug 3. Valid until 1 March 2999.</p>",
		"/returns": `<h1>Returns</h1><p>Return it within 30 days, except engraved jugs. We pay the postage.</p><p>The warranty lasts 2 years.</p>
<p>Order by 2pm UK time. Closed on 3 April 2027. Open Monday 9:00-17:00.</p>`,
		"/": `<h1>Jugs</h1><a href="/openapi.json">OpenAPI description</a>
<table><tr><td></td><th>Jug 1</th><th>Jug 2</th></tr><tr><th>Insulated</th><td>Not known</td><td>Not known</td></tr></table>`,
	}
	var records []string
	for _, n := range []int{1, 2, 3} {
		files[fmt.Sprint("/products/", n)] = fmt.Sprintf(productPage, n)
		files["/"] += fmt.Sprintf(`<p><a href="/products/%[1]d">Jug %[1]d</a></p>`, n)
		records = append(records, fmt.Sprintf(feedRecord, n))
	}
	files["/api/products"] = `{"products":[` + strings.Join(records, ",") + `]}`
	return serve(files, replacements...)
}

func serve(files map[string]string, replacements ...string) http.Handler {
	edit := strings.NewReplacer(replacements...)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, found := files[r.URL.Path]
		switch {
		case !found:
			http.NotFound(w, r)
			return
		case strings.HasPrefix(body, "{"):
			w.Header().Set("Content-Type", "application/json")
		case !strings.HasPrefix(body, "<rss"):
			body = `<!doctype html><html lang="en"><title>Jugs</title><body>` + body
		}
		w.Header().Set("Cache-Control", edit.Replace("max-age=60"))
		_, _ = io.WriteString(w, edit.Replace(body))
	})
}

func expect(t *testing.T, assessment *report.Deep, want report.Result, ids string) {
	t.Helper()
	for id := range strings.FieldsSeq(ids) {
		if got := deeptest.Result(assessment, id); got.Result != want {
			t.Errorf("%s is %s, want %s: %s %+v", id, got.Result, want, got.Detail, got.Failures)
		}
	}
}

const allChecks = "CAT-01 CAT-02 CAT-03 FACT-01 FACT-02 FACT-03 FACT-04 FIND-04 SHIP-02 LOC-01"

func TestAFaultlessShopPasses(t *testing.T) {
	expect(t, deeptest.Assess(t, shop(), fullPlan, false), report.Pass, allChecks)
}

func TestASiteThatSellsNothingIsUnknown(t *testing.T) {
	site := serve(map[string]string{"/": "<h1>Notes</h1><p>We write about rivers and the birds that live by them.</p>"})
	expect(t, deeptest.Assess(t, site, "", false), report.Unknown, allChecks)
}

func TestOneChangeToTheShop(t *testing.T) {
	for _, c := range []struct {
		name, id string
		want     report.Result
		edits    []string
	}{
		{"free-text stock", "CAT-01", report.Fail, []string{"in_stock", "ask us"}},
		{"repeated id", "CAT-01", report.Fail, []string{`"j2"`, `"j1"`}},
		{"broken schema", "CAT-01", report.Fail, []string{`"insulated":null`, `"insulated":"perhaps"`}},
		{"grouped amount", "CAT-02", report.Fail, []string{`"12.50"`, `"1,299"`}},
		{"sign for a code", "CAT-02", report.Fail, []string{"GBP", "$"}},
		{"fractional pence", "CAT-02", report.Fail, []string{"1250", "12.5"}},
		{"undeclared pence", "CAT-02", report.Fail, []string{"price_pence", "price"}},
		{"no revision", "CAT-03", report.Fail, []string{`"updated"`, `"launched"`}},
		{"no interval", "CAT-03", report.Fail, []string{"max-age=60", "public"}},
		{"documented interval", "CAT-03", report.Pass, []string{"max-age=60", "public", `"description":"Jugs"`, `"description":"Refreshed hourly"`}},
		{"no unit", "FACT-01", report.Fail, []string{"weight_g", "weight", " g<", "<"}},
		{"no field", "FACT-01", report.Fail, []string{"weight_g", "batch", "Weight", "Batch"}},
		{"unanswered constraint", "FACT-02", report.Fail, []string{"Not for the hob.", ""}},
		{"stuffing", "FACT-02", report.Fail, []string{"cold drinks", "best jug, cheap jug, top jug, jug sale, jug deal"}},
		{"lapsed evidence", "FACT-03", report.Fail, []string{"2999", "2001"}},
		{"dead evidence", "FACT-03", report.Fail, []string{`"/report"`, `"/gone"`}},
		{"no evidence", "FACT-03", report.Fail, []string{`<a href="/report">Lab tested</a>`, "Lab tested"}},
		{"evidence for another product", "FACT-03", report.Unknown, []string{"On Jug 1,", "On"}},
		{"denied claim", "FACT-03", report.Unknown, []string{"Lab tested", "Not lab tested"}},
		{"other price", "FACT-04", report.Fail, []string{"£12.50", "£14.00"}},
		{"other currency", "FACT-04", report.Fail, []string{"£12.50", "12,50 €"}},
		{"local format", "FACT-04", report.Pass, []string{"£12.50", "12,50 €", "GBP", "EUR"}},
		{"other stock", "FACT-04", report.Fail, []string{"In stock", "Sold out"}},
		{"only a delivery price", "FACT-04", report.Unknown, []string{"£12.50", "Free delivery over £50"}},
		{"mixed units", "FIND-04", report.Fail, []string{"352 g", "12.4 oz"}},
		{"unknown as no", "FIND-04", report.Fail, []string{"Not known", "No"}},
		{"terms not linked", "SHIP-02", report.Fail, []string{`<a href="/returns">Returns</a>`, ""}},
		{"only cancelling is free", "SHIP-02", report.Fail, []string{"We pay the postage.", "</p><p>Cancelling is free."}},
		{"no warranty", "SHIP-02", report.Fail, []string{"The warranty lasts 2 years.", ""}},
		{"language without lists", "SHIP-02", report.Unknown, []string{`lang="en"`, `lang="fi"`, "The warranty lasts 2 years.", "Takuu 2 vuotta."}},
		{"time without zone", "LOC-01", report.Fail, []string{":00Z", ":00"}},
		{"deadline without zone", "LOC-01", report.Fail, []string{" UK time", ""}},
		{"two-way date", "LOC-01", report.Fail, []string{"3 April 2027", "03/04/2027"}},
		{"one-way date", "LOC-01", report.Pass, []string{"3 April 2027", "23/04/2027"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect(t, deeptest.Assess(t, shop(c.edits...), fullPlan, false), c.want, c.id)
		})
	}
}

func TestOtherCatalogues(t *testing.T) {
	const home = "<h1>Jug shop</h1><p>We sell jugs to order from our workshop.</p>"
	const shopify = `{"products":[{"id":1,"title":"Jug","handle":"jug","vendor":"Us","variants":[{"id":2,"title":"Blue","price":"12.50","available":true}]}]}`
	for name, c := range map[string]struct {
		files map[string]string
		want  report.Result
		ids   string
	}{
		"Google Merchant": {map[string]string{"/": home + `<a href="/products.xml">Product feed</a>`, "/products.xml": `<rss xmlns:g="http://base.google.com/ns/1.0"><channel>
<lastBuildDate>Fri, 02 Jan 2026 10:00:00 GMT</lastBuildDate><item><g:id>1</g:id><title>Jug</title><g:price>12.50 GBP</g:price>
<g:availability>in stock</g:availability><g:color>Blue</g:color></item></channel></rss>`}, report.Pass, "CAT-01 CAT-02 CAT-03"},
		"Shopify":                  {map[string]string{"/": home, "/products.json": shopify, "/meta.json": `{"currency":"GBP"}`}, report.Pass, "CAT-01 CAT-02"},
		"Shopify without currency": {map[string]string{"/": home, "/products.json": shopify}, report.Unknown, "CAT-02"},
		"WooCommerce": {map[string]string{"/": home + `<a href="/feed.json">Product feed</a>`, "/feed.json": `{"products":[{"id":1,"name":"Jug","is_in_stock":true,"categories":[{"name":"Jugs"}],
"prices":{"price":"1250","currency_code":"GBP","currency_minor_unit":2,"currency_symbol":"£"}}]}`}, report.Pass, "CAT-01 CAT-02"},
		"GoodRelations": {map[string]string{"/": home + `<h2>Prices</h2><p>Small jug £<span property="gr:hasCurrencyValue">12.50</span></p><p>Large jug £18.00</p><p>Milk jug £9.00</p>`}, report.Unknown, "CAT-01"},
		"Open Graph stock": {map[string]string{"/": home + `<meta property="og:availability" content="instock"><script type="application/ld+json">
{"@context":"https://schema.org","@type":"Product","name":"Jug","sku":"J","color":"Blue","offers":{"price":"9.00","priceCurrency":"GBP"}}</script>`}, report.Pass, "CAT-01"},
		"text only": {map[string]string{"/": home + "<h2>Prices</h2><p>Small jug £12.50</p><p>Large jug £18.00</p><p>Milk jug £9.00</p>"}, report.Fail, "CAT-01"},
	} {
		t.Run(name, func(t *testing.T) { expect(t, deeptest.Assess(t, serve(c.files), "", false), c.want, c.ids) })
	}
}

func TestWithoutAPlanTheSitesOwnFieldsAreSuggested(t *testing.T) {
	if got := deeptest.Result(deeptest.Assess(t, shop(), "", false), "FACT-01"); got.Result != report.Unknown || got.PlanLines != "required_fields: [weight]" {
		t.Errorf("got %s with %q", got.Result, got.PlanLines)
	}
}
