package checkout_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
)

type object = map[string]any

type basket struct {
	Product string `json:"productId"`
	Qty     int    `json:"qty"`
	Country string `json:"country"`

	id, state string
	price     float64
}

// A merchant sells one kettle in kroner, with decimal amounts inside an envelope. It has at most one flaw.
type merchant struct {
	flaw string

	mutex            sync.Mutex
	price            float64
	baskets          map[string]*basket
	charges, refunds []object
}

func money(amount float64) object {
	return object{"amount": fmt.Sprintf("%.2f", amount), "currencyCode": "NOK"}
}

func (m *merchant) has(flaw string) bool { return m.flaw == flaw }

func (b *basket) total() float64 { return b.price*float64(b.Qty) + 49.5 }

func (m *merchant) view(b *basket) object {
	if m.has("foreign names") {
		return object{"data": object{"id": b.id, "state": b.state, "sum": b.total()}}
	}
	view := object{
		"id": b.id, "state": b.state, "validUntil": "2099-01-01T00:00:00Z", "shipTo": object{"country": b.Country}, "helpUrl": "/help",
		"items":           []object{{"productId": b.Product, "qty": b.Qty, "unitPrice": money(b.price)}},
		"cost":            object{"subtotal": money(b.price * float64(b.Qty)), "shipping": money(49.5), "total": money(b.total())},
		"shippingOptions": []object{{"estimatedArrival": "2099-01-05"}},
	}
	if b.state == "dispatched" || b.state == "delivered" {
		view["trackingCode"] = "POST-1"
	}
	if b.state == "cancelled" {
		view["refundAmount"] = money(b.total())
	}
	if m.has("hidden fee") {
		view["cost"].(object)["total"] = money(b.total() + 10)
	}
	return object{"data": view}
}

func (m *merchant) open(r *http.Request) any {
	b := &basket{id: fmt.Sprint("b", len(m.baskets)), state: "draft", price: m.price}
	_ = json.NewDecoder(r.Body).Decode(b)
	if m.has("substitutes") {
		b.Product = "kettle-9"
	}
	if m.has("falls back") {
		b.Country = "NO"
	}
	if b.Product != "kettle-9" || b.Qty < 1 || b.Qty > 50 || b.Country != "NO" {
		return object{"error": "cannot_supply"}
	}
	m.baskets[b.id] = b
	return m.view(b)
}

func (m *merchant) pay(b *basket, r *http.Request) bool {
	var payment struct{ Source string }
	_ = json.NewDecoder(r.Body).Decode(&payment)
	if payment.Source == "" || (b.state != "draft" && !m.has("pays twice")) {
		return false
	}
	if m.has("reprices") {
		b.price = m.price
	}
	b.state = "paid"
	m.charges = append(m.charges, object{"id": len(m.charges), "amount_cents": b.total() * 100})
	return true
}

func (m *merchant) cancel(b *basket, _ *http.Request) bool {
	if b.state == "paid" || m.has("refunds anything") {
		b.state = "cancelled"
		m.refunds = append(m.refunds, object{"id": len(m.refunds), "amount": b.total(), "date": "2099-01-02"})
	}
	return b.state == "cancelled"
}

func (m *merchant) handler() http.Handler {
	m.price, m.baskets, m.charges, m.refunds = 199.5, map[string]*basket{}, []object{}, []object{}
	mux := http.NewServeMux()
	serve := func(pattern string, answer func(*http.Request) any) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			m.mutex.Lock()
			defer m.mutex.Unlock()
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(answer(r))
		})
	}
	change := func(pattern string, act func(*basket, *http.Request) bool) {
		serve(pattern, func(r *http.Request) any {
			if b := m.baskets[r.PathValue("id")]; b != nil && act(b, r) {
				return m.view(b)
			}
			return object{"error": "not_allowed"}
		})
	}
	move := func(next map[string]string) func(*basket, *http.Request) bool {
		return func(b *basket, _ *http.Request) bool {
			state, allowed := next[b.state]
			if allowed {
				b.state = state
			}
			return allowed
		}
	}
	serve("POST /baskets", m.open)
	change("GET /baskets/{id}", func(*basket, *http.Request) bool { return true })
	if m.has("wants a card") {
		serve("POST /baskets/{id}/pay", func(*http.Request) any { return object{"error": object{"code": "required", "field": "card_number"}} })
	} else {
		change("POST /baskets/{id}/pay", m.pay)
	}
	change("POST /baskets/{id}/cancel", m.cancel)
	change("POST /baskets/{id}/drop", move(map[string]string{"draft": "dropped"}))
	change("POST /baskets/{id}/next", move(map[string]string{"paid": "dispatched", "dispatched": "delivered"}))
	serve("GET /charges", func(*http.Request) any { return m.charges })
	serve("GET /refunds", func(*http.Request) any { return m.refunds })
	serve("POST /price", func(r *http.Request) any { return json.NewDecoder(r.Body).Decode(&m.price) == nil })
	serve("GET /goods", func(*http.Request) any {
		return []object{{"sku": "kettle-9", "price": money(m.price), "inStock": !m.has("stale feed")}}
	})
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "<!doctype html><title>Kettles</title><h1>Kettles</h1><p>We sell kettles.</p>")
	})
	return mux
}
