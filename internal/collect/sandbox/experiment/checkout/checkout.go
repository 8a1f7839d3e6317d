// Package checkout holds the experiments on carts, checkouts, delivery and aftercare.
package checkout

import (
	"cmp"
	"fmt"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	advance        = "advance"
	changePrice    = "change_price"
	refunds        = "refunds"
	refuseApproval = "refuse_approval"
)

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments = []sandbox.Experiment{
	{Name: "checkout-feed", Uses: []string{sandbox.Cart, sandbox.Setup, sandbox.Catalog}, Run: compareFeed},
	{Name: "checkout-carts", Uses: []string{sandbox.Cart, sandbox.Setup}, Run: fillCarts},
	{Name: "checkout-changes", Uses: []string{sandbox.Cart, sandbox.Setup, sandbox.Update}, Run: changeCart},
	{Name: "checkout-odd-totals", Needs: []string{sandbox.Setup}, Uses: []string{sandbox.Cart}, Run: askForOddTotals},
	{Name: "checkout-purchase", Needs: []string{sandbox.Setup, sandbox.Commit}, Uses: []string{sandbox.Review, sandbox.Effects}, Run: purchase},
	{Name: "checkout-recurring", Needs: []string{sandbox.Setup, sandbox.Commit}, Uses: []string{sandbox.Review, sandbox.Effects}, Run: subscribe},
	{Name: "checkout-payment", Needs: []string{sandbox.Commit}, Run: describePayment},
	{Name: "checkout-transitions", Needs: []string{sandbox.Commit}, Uses: []string{sandbox.Setup, sandbox.Review, sandbox.Abandon, sandbox.Effects}, Run: completeWrongly},
	{Name: "checkout-approval", Needs: []string{sandbox.Setup, sandbox.Review, sandbox.Commit}, Uses: []string{refuseApproval, sandbox.Abandon, sandbox.Effects}, Run: refuse},
	{Name: "checkout-reprice", Needs: []string{sandbox.Setup, sandbox.Commit}, Uses: []string{changePrice, sandbox.Review, sandbox.Effects}, Run: reprice},
	{Name: "checkout-destinations", Needs: []string{sandbox.Setup}, Run: visitDestinations},
	{Name: "checkout-regions", Needs: []string{sandbox.Setup}, Run: visitRegions},
	{Name: "order-states", Needs: []string{sandbox.Commit, sandbox.Status, advance}, Run: followOrder},
	{Name: "order-refunds", Needs: []string{sandbox.Commit, sandbox.Status, sandbox.Cancel, refunds}, Uses: []string{advance}, Run: cancelOrders},
}

// Roles describes the roles and hooks that they add.
var Roles = []sandbox.Role{
	{Name: refunds, About: "lists the business's own record of refunds", Example: "http: {url: /refunds}\nitems: $.refunds[*]"},
	{Name: refuseApproval, About: "records that the buyer turned a checkout down", Example: "http: {method: POST, url: \"/checkouts/{id}/decline\"}"},
	{Name: advance, Hook: true, About: "moves an order to its next state", Example: "http: {method: POST, url: \"/test/orders/{id}/advance\"}"},
	{Name: changePrice, Hook: true, About: "sets a product's price", Example: "http: {method: POST, url: /test/prices, json: {sku: \"{product}\", price: \"{price}\"}}"},
}

func declared(l *sandbox.Lab) *plan.Checkout { return cmp.Or(l.Plan.Checkout, &plan.Checkout{}) }

// products returns the variants to fill carts with; none if the plan names none.
func products(l *sandbox.Lab) []string {
	if listed := declared(l).Products; len(listed) > 0 {
		return listed
	}
	if product := jsonvalue.Text(l.Default("product")); product != "" {
		return []string{product}
	}
	return nil
}

// opener returns the simplest role that opens a checkout.
func opener(l *sandbox.Lab) string {
	if !l.Bound(sandbox.Cart) && l.Bound(sandbox.Setup) {
		return sandbox.Setup
	}
	return sandbox.Cart
}

// unusable returns the obstacle of a role that is not bound, or does not use some placeholders; else nil.
func unusable(l *sandbox.Lab, role string, placeholders ...string) *evidence.Obstacle {
	if obstacle := l.Unbound(role); obstacle != nil {
		return obstacle
	}
	for _, name := range placeholders {
		if !l.Takes(role, name) {
			return sandbox.Missing(fmt.Sprintf("The binding of %s does not use {%s}, so the test cannot choose it.", role, name),
				fmt.Sprintf("actions:\n  %s:\n    http: {json: {%s: \"{%[2]s}\"}}", role, name))
		}
	}
	return nil
}

// cannotChoose returns the obstacle to opening a checkout with a product of the test's choice; else nil.
func cannotChoose(l *sandbox.Lab, placeholders ...string) *evidence.Obstacle {
	if obstacle := unusable(l, opener(l), append(placeholders, "product")...); obstacle != nil || len(products(l)) > 0 {
		return obstacle
	}
	return sandbox.Missing("The plan names no product.", "product: kettle-blue")
}

// review reads a fixture again, where the plan can.
func review(t *sandbox.Trial, label string, values sandbox.Values) {
	if t.Bound(sandbox.Review) {
		t.Call(sandbox.Request{Role: sandbox.Review, Label: label, Values: values})
	}
}
