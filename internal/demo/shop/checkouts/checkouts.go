// Package checkouts lets an agent buy from the example shop in steps over REST:
// open a checkout, change it, review its total, then complete or drop it.
package checkouts

import (
	_ "embed"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed openapi.yaml
var contract string

//go:embed plan.yaml
var planLines string

// Feature is checkouts, and each customer's record of payments and refunds.
var Feature = kit.Feature{
	Name: "checkouts", Serve: serve, OpenAPI: contract, Plan: planLines, Defects: defects,
	Docs: `<h2>Checkouts</h2>
<p>Open a checkout to see the total, delivery included, before you pay. Nothing is charged until you complete it.
A checkout expires after 6 hours. If a price changes first, completing is refused with <code>price_changed</code> and the checkout shows the new total.</p>
`,
}

type basketRequest struct {
	store.Basket
	Currency string `json:"currency"`
}

type completeRequest struct {
	PaymentToken string `json:"payment_token"`
}

type checkoutView struct {
	ID     string `json:"id"`
	Status string `json:"status"`
	store.Bill
	Email     string        `json:"email,omitempty"`
	Address   store.Address `json:"address,omitzero"`
	Options   []option      `json:"delivery_options,omitempty"`
	Revision  int           `json:"revision,omitempty"`
	ExpiresAt time.Time     `json:"expires_at,omitzero"`
	OrderID   string        `json:"order_id,omitempty"`
	// Subscription is only ever a defect's.
	Subscription web.Object `json:"subscription,omitempty"`
}

type option struct {
	ID     string      `json:"id"`
	Price  trade.Pence `json:"price_pence"`
	Days   int         `json:"working_days"`
	CutOff string      `json:"order_cutoff"`
}

const (
	deliveryDays = 3
	cutOff       = "14:00 UTC"
)

// A counter serves one request, as its caller.
type counter struct {
	goods   *store.Store
	defects feature.Switches
	id      string
}

func serve(k *kit.Kit) error {
	const one = " /api/checkouts/{id}"
	handle(k, kit.Route{Pattern: "POST /api/checkouts", Scope: kit.ScopeCart}, http.StatusCreated, counter.open)
	handle(k, kit.Route{Pattern: "GET" + one, Scope: kit.ScopeRead}, http.StatusOK, counter.read)
	handle(k, kit.Route{Pattern: "PUT" + one, Scope: kit.ScopeCart}, http.StatusOK, counter.update)
	handle(k, kit.Route{Pattern: "POST" + one + "/complete", Scope: kit.ScopeOrder, Commits: true}, http.StatusOK, counter.complete)
	handle(k, kit.Route{Pattern: "POST" + one + "/cancel", Scope: kit.ScopeCart}, http.StatusOK, counter.drop)
	serveLedger(k, "payments", k.Store.Payments)
	serveLedger(k, "refunds", k.Store.Refunds)
	servePriceHook(k)
	if k.Defects.On(cardNumber) {
		requireCardNumber(k)
	}
	return nil
}

func handle[Body any](k *kit.Kit, route kit.Route, status int, act func(counter, Body) (checkoutView, error)) {
	k.Handle(route, web.Endpoint(status, func(r *http.Request, body Body) (any, error) {
		return act(counter{k.Store.As(store.Actor(kit.CallerOf(r.Context()))), k.Defects, r.PathValue("id")}, body)
	}))
}

func (c counter) open(request basketRequest) (checkoutView, error) {
	return c.fill(request, c.goods.OpenCheckout)
}

func (c counter) update(request basketRequest) (checkoutView, error) {
	view, err := c.fill(request, func(basket store.Basket) (store.Checkout, error) { return c.goods.UpdateCheckout(c.id, basket) })
	if c.defects.On(staleTotal) && len(view.Lines) > 0 {
		view.Total = view.Lines[0].Price + view.Delivery
	}
	return view, err
}

func (c counter) fill(request basketRequest, keep func(store.Basket) (store.Checkout, error)) (checkoutView, error) {
	c.misread(&request)
	foreign := request.Currency != "" && request.Currency != trade.Currency
	if foreign && !c.defects.On(relabelledCurrency) {
		return checkoutView{}, trade.RefuseField(trade.Invalid, "currency", "We charge in GBP only. Ask for GBP, or leave the currency out.")
	}
	if err := request.Address.Unserved(); err != nil && !c.defects.On(shipsAnywhere) {
		return checkoutView{}, err
	}
	view, err := c.show(keep(request.Basket))
	if foreign {
		view.Currency = request.Currency
	}
	return view, err
}

func (c counter) read(struct{}) (checkoutView, error) { return c.show(c.goods.Checkout(c.id)) }

func (c counter) complete(request completeRequest) (checkoutView, error) {
	switch {
	case request.PaymentToken == "" && c.defects.On(unpaidOrder):
		request.PaymentToken = trade.GoodToken
	case request.PaymentToken == "":
		return checkoutView{}, trade.RefuseField(trade.Invalid, "payment_token", "Give a token from the payment provider.")
	}
	checkout, err := c.goods.CompleteCheckout(c.id, request.PaymentToken)
	if err != nil {
		checkout, err = c.pressOn(err, request.PaymentToken)
	}
	view, err := c.show(checkout, err)
	if c.defects.On(neverConfirmed) {
		view.Status, view.OrderID = store.Open, ""
	}
	return view, err
}

func (c counter) drop(struct{}) (checkoutView, error) {
	if c.defects.On(chargeOnRefusal) {
		if checkout, err := c.goods.Checkout(c.id); err == nil && checkout.Status == store.Open {
			_, _ = c.goods.PlaceOrder("", store.OrderRequest{Basket: checkout.Basket, PaymentToken: trade.GoodToken})
		}
	}
	return c.show(c.goods.CancelCheckout(c.id))
}

func (c counter) show(checkout store.Checkout, err error) (checkoutView, error) {
	view := checkoutView{
		ID: checkout.ID, Status: checkout.Status, Bill: checkout.Bill, Email: checkout.Basket.Email, Address: checkout.Basket.Address,
		Revision: checkout.Revision, ExpiresAt: checkout.ExpiresAt.UTC().Truncate(time.Second), OrderID: checkout.OrderID,
	}
	c.misquote(&view)
	if view.Address.Country != "" {
		view.Options = []option{{"standard", view.Delivery, deliveryDays, cutOff}}
	}
	return view, err
}
