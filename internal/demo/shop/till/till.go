// Package till is the example shop's checkout for people, with sign-in.
package till

import (
	"cmp"
	"embed"
	"net/http"
	"strconv"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed till.html pay.js
var files embed.FS

//go:embed plan.yaml
var planFragment string

var (
	hiddenFocus       = kit.Defect{ID: "hidden-focus", Check: "BROW-01", About: "The basket's buttons do not show that they have the focus"}
	twinButtons       = kit.Defect{ID: "twin-buttons", Check: "BROW-02", About: "On a phone, the basket has two buttons of the same name"}
	falseSuccess      = kit.Defect{ID: "false-success", Check: "BROW-03", About: "The payment page thanks the customer even when paying failed"}
	eagerOrder        = kit.Defect{ID: "order-on-sign-in", Check: "FORM-03", About: "Signing in orders what is in the basket"}
	freshKeys         = kit.Defect{ID: "pay-twice", Check: "FORM-04", About: "Pressing Pay again after a lost answer places a second order"}
	silentExpiry      = kit.Defect{ID: "silent-expiry", Check: "FORM-04", About: "Once a visit has expired, Pay does nothing and says nothing"}
	forgetfulRecovery = kit.Defect{ID: "recovery-loses-basket", Check: "ACCT-01", About: "The link for a forgotten password starts a new visit, with an empty basket"}
	lostReturn        = kit.Defect{ID: "sign-in-goes-home", Check: "ACCT-01", About: "Signing in leads to the home page, not back to the order"}
)

// Feature is the basket, sign-in and payment pages. They are private, and ask not to be indexed.
var Feature = kit.Feature{
	Name: "till", Serve: serve, Plan: planFragment,
	Defects: []kit.Defect{hiddenFocus, twinButtons, falseSuccess, eagerOrder, freshKeys, silentExpiry, forgetfulRecovery, lostReturn},
}

const (
	basketPath = "/till"
	signInPath = "/till/sign-in"
	reviewPath = "/till/review"
)

type till struct {
	*kit.Kit
	visits    visits
	letterbox letterbox
}

func serve(k *kit.Kit) error {
	t := &till{Kit: k}
	sameOrigin := http.NewCrossOriginProtection()
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET " + basketPath: t.showBasket, "POST " + basketPath: t.keepBasket,
		"GET " + signInPath: t.showSignIn, "POST " + signInPath: t.signIn,
		"GET " + recoverPath: t.showRecovery, "POST " + recoverPath: t.sendLink, "GET " + recoverPath + "/{token}": t.followLink,
		"GET " + reviewPath: t.review, "POST /till/pay": web.Endpoint(http.StatusCreated, t.pay),
		"GET /till/pay.js": func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, files, "pay.js") },
	} {
		k.Site.Handle(pattern, sameOrigin.Handler(handler))
	}
	t.serveMailHook()
	return k.Site.Templates(files)
}

func (t *till) render(w http.ResponseWriter, r *http.Request, status int, template, title string, content web.Object) {
	t.Site.Render(w, r, status, web.Page{Template: template, Title: title, Description: "A step in placing an order.", Private: true, Content: content})
}

func (t *till) showBasket(w http.ResponseWriter, r *http.Request) {
	t.renderBasket(w, r, http.StatusOK, t.visits.of(r).checkout.Basket, "")
}

func (t *till) renderBasket(w http.ResponseWriter, r *http.Request, status int, basket store.Basket, problem string) {
	item := store.Item{Quantity: 1}
	if len(basket.Items) > 0 {
		item = basket.Items[0]
	}
	t.render(w, r, status, "till-basket", "Your basket", web.Object{"Products": t.Store.Search(""), "Item": item, "Address": basket.Address, "Problem": problem})
}

func (t *till) keepBasket(w http.ResponseWriter, r *http.Request) {
	// A quantity that is no number is refused as zero.
	quantity, _ := strconv.Atoi(r.PostFormValue("quantity"))
	basket := store.Basket{
		Items: []store.Item{{SKU: r.PostFormValue("sku"), Quantity: quantity}}, Email: accountEmail,
		Address: store.Address{Street: r.PostFormValue("street"), Town: r.PostFormValue("town"), Postcode: r.PostFormValue("postcode"), Country: "GB"},
	}
	checkout, err := t.Store.OpenCheckout(basket)
	if err = cmp.Or(err, basket.Missing()); err != nil {
		refusal := trade.AsRefusal(err)
		t.renderBasket(w, r, web.StatusOf(refusal), basket, refusal.Message)
		return
	}
	current := t.visits.of(r)
	current.checkout = checkout
	t.visits.renew(w, r, current)
	http.Redirect(w, r, reviewPath, http.StatusSeeOther)
}

func (t *till) review(w http.ResponseWriter, r *http.Request) {
	switch current := t.visits.of(r); {
	case current.checkout.ID == "":
		http.Redirect(w, r, basketPath, http.StatusSeeOther)
	case !current.signedIn:
		http.Redirect(w, r, signInPath, http.StatusSeeOther)
	default:
		t.render(w, r, http.StatusOK, "till-review", "Review your order", web.Object{"Checkout": current.checkout})
	}
}

// A payment names the basket that its page showed.
type payment struct {
	Checkout string `json:"checkout"`
}

func (t *till) pay(r *http.Request, asked payment) (any, error) {
	current := t.visits.of(r)
	if !current.signedIn || asked.Checkout == "" || asked.Checkout != current.checkout.ID {
		return nil, trade.Refuse(trade.WrongState, "Your visit has ended or your basket has changed. Reload this page to go on.")
	}
	// One basket has one key, so that paying again returns the first order.
	key := current.checkout.ID
	if t.Defects.On(freshKeys) {
		key = trade.NewID("try")
	}
	return t.order(key, current)
}

// order pays for a visit's basket with the account's saved test card.
func (t *till) order(key string, current visit) (store.Order, error) {
	return t.Store.As(accountHolder).PlaceOrder(key, store.OrderRequest{Basket: current.checkout.Basket, PaymentToken: trade.GoodToken})
}
