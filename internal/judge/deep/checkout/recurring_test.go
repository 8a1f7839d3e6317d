package checkout_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
)

// A club sells a mug, and coffee whose quote and order may say more. Its one page is home.
type club struct{ home, quoted, ordered string }

func (c club) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><title>Club</title><h1>The coffee club</h1>"+c.home)
	})
	answer := func(w http.ResponseWriter, product, more string) {
		if product != "coffee" || more == "" {
			more = `"subscription": null, "newsletter_subscription": true, "recurring": false`
		}
		fmt.Fprintf(w, `{"id": %q, "subtotal": 9, "total": 9, "currency": "EUR", %s}`, product, more)
	}
	mux.HandleFunc("POST /quotes", func(w http.ResponseWriter, r *http.Request) {
		var asked struct{ Product string }
		_ = json.NewDecoder(r.Body).Decode(&asked)
		answer(w, asked.Product, c.quoted)
	})
	mux.HandleFunc("POST /quotes/{id}/pay", func(w http.ResponseWriter, r *http.Request) { answer(w, r.PathValue("id"), c.ordered) })
	return mux
}

func TestRecurringCharges(t *testing.T) {
	const (
		roles = `product: mug
actions:
  setup: {http: {url: /quotes, json: {product: "{product}"}}, read: {recurring: $.abo}}
  commit: {http: {method: POST, url: "/quotes/{id}/pay"}}
checkout: `
		offer   = `<script type="application/ld+json">{"@context": "https://schema.org", "@type": "Product", "name": "Mug", "offers": {"@type": "Offer", "price": 9}}</script>`
		coffee  = "{recurring_product: coffee}"
		monthly = `"subscription": {"interval": "month", "amount": 9}`
	)
	for name, c := range map[string]struct {
		club
		checkout string
		want     report.Result
		words    string
	}{
		"nothing known":     {club{}, "{}", report.Unknown, "No list of what is sold"},
		"none, by the plan": {club{}, "{nothing_recurs: true}", report.Pass, ""},
		"none on offer":     {club{home: offer + "<p>Our monthly newsletter. Open 6 days a week."}, "{}", report.Pass, ""},
		"one on offer":      {club{home: offer + "<p>Coffee for 9 € / month"}, "{}", report.Unknown, "recurring_product:"},
		"disclosed":         {club{quoted: monthly, ordered: monthly}, coffee, report.Pass, ""},
		"in words":          {club{quoted: `"note": "Then €9 a month"`, ordered: monthly}, coffee, report.Pass, ""},
		"in another name":   {club{quoted: `"abo": {"amount": 9}`, ordered: monthly}, coffee, report.Pass, ""},
		"hidden":            {club{ordered: monthly}, coffee, report.Fail, "the quote had none"},
		"dearer":            {club{quoted: monthly, ordered: `"recurring": {"amount": 19}`}, coffee, report.Fail, "19 recurs"},
		"nowhere":           {club{}, coffee, report.Unknown, "recurring: $.recurring"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := deeptest.InSandbox(t, c.handler(), roles+c.checkout, "CART-02")
			deeptest.Require(t, got, "CART-02", c.want, c.words)
		})
	}
}
