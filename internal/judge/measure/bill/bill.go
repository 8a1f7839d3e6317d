// Package bill reads the answer about a cart, a checkout, an order or a payment
// into one model, whether it has the shape of UCP, of ACP or of an ordinary API.
package bill

import (
	"cmp"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A Bill is what an answer says. Whatever it does not say, or says in an unknown way, is empty.
type Bill struct {
	Totals
	ID, OrderID string
	// State is in lower case, and Currency in upper case.
	State, Currency string
	Lines           []Line
	// Validity is a quote's expiry or revision.
	Validity string
	// Country is that of the destination.
	Country string
	// Notices are the errors and warnings on an answer that succeeded.
	Notices  []string
	Refunded Amount
	Delivery Delivery
}

// A Line is one product of a Bill.
type Line struct {
	// Products are the names that the line gives its product. ID may be one too, or only the line's own.
	Products       []string
	ID             string
	Quantity, Unit Amount
	// Unavailable is true when the line says that it cannot be had.
	Unavailable bool

	totals Totals
}

// Read reads a call's answer. What the binding's `read` names wins over what is found.
func Read(call *evidence.Call) Bill {
	b := Of(call.Body)
	given := call.Values
	b.State = strings.ToLower(cmp.Or(call.State, b.State))
	b.ID = cmp.Or(call.ID, b.ID)
	b.Currency = strings.ToUpper(cmp.Or(text(given, "currency"), b.Currency))
	b.Validity = cmp.Or(text(given, "expires", "revision"), b.Validity, call.Header.Get("ETag"))
	b.Country = cmp.Or(text(given, "destination"), b.Country)
	for name, amount := range map[string]*Amount{
		"subtotal": &b.Subtotal, "discount": &b.Discount, "shipping": &b.Shipping, "tax": &b.Tax,
		"fee": &b.Fees, "total": &b.Total, "refunded": &b.Refunded, "days": &b.Delivery.Days,
	} {
		*amount = amountOf(given[name]).or(*amount)
	}
	b.Delivery.Timed = b.Delivery.Timed || b.Delivery.Days.Known
	b.Delivery.Exact = b.Delivery.Exact || given["cutoff"] != nil

	product, quantity, unit := text(given, "line_product"), amountOf(given["line_quantity"]), amountOf(given["unit_price"])
	if len(b.Lines) == 0 && (product != "" || quantity.Known || unit.Known) {
		b.Lines = []Line{{}}
	}
	if len(b.Lines) > 0 {
		line := &b.Lines[0]
		line.Quantity, line.Unit = quantity.or(line.Quantity), unit.or(line.Unit)
		if product != "" {
			line.Products = []string{product}
		}
	}
	return b
}

// Of reads a document, such as an entry of a ledger.
func Of(document any) Bill {
	root := unwrap(document)
	b := Bill{
		Totals: totalsOf(root), ID: text(root, "id", "checkout_id", "cart_id", "session_id", "uuid"),
		OrderID:  cmp.Or(text(root, "order_id", "order_number"), text(jsonvalue.Member(root, "order"), "id")),
		State:    strings.ToLower(text(root, "status", "state")),
		Currency: strings.ToUpper(cmp.Or(text(root, "currency", "currency_code"), jsonvalue.Text(jsonvalue.Find(root, "currency", "currency_code")))),
		Validity: text(root, "expires_at", "expires", "expiry", "expires_in", "expiration", "expire_time", "valid_until", "quote_expires_at", "revision", "version", "etag"),
		Refunded: named(root, "refunded", "refund"), Notices: notices(root), Delivery: deliveryOf(root),
	}
	place := jsonvalue.Find(root, "destinations", "destination", "fulfillment_address", "fulfillment_details", "shipping_address", "delivery_address", "ship_to", "address")
	b.Country = cmp.Or(jsonvalue.Text(jsonvalue.Find(place, "address_country", "country_code", "country")), text(root, "country_code", "country"))

	lines := jsonvalue.Member(root, "line_items", "lines", "items", "cart_items", "order_items", "products")
	for _, item := range list(cmp.Or(jsonvalue.Member(lines, "data", "nodes"), lines)) {
		b.Lines = append(b.Lines, lineOf(item))
	}
	if lines == nil && jsonvalue.Member(root, "quantity", "qty") != nil {
		// A checkout for one product may be its own line, and then its totals are not the line's.
		line := lineOf(root)
		line.ID, line.totals = "", Totals{}
		b.Lines = []Line{line}
	}
	return b
}

// unwrap finds the record inside an envelope such as {"data": {"cart": …}}.
func unwrap(document any) any {
	for !totalsOf(document).Total.Known {
		inner, isObject := jsonvalue.Member(document, "data", "checkout", "cart", "session", "checkout_session", "quote", "result", "order").(map[string]any)
		if !isObject || (jsonvalue.Member(document, "id") != nil && !totalsOf(inner).Total.Known) {
			break
		}
		document = inner
	}
	return document
}

func lineOf(item any) Line {
	product := jsonvalue.Member(item, "item", "variant", "merchandise", "product")
	line := Line{
		ID: text(item, "id"), totals: totalsOf(item), Unavailable: stockOf(item) == SoldOut,
		Quantity: amountOf(jsonvalue.Member(item, "quantity", "qty", "count")).or(amountOf(jsonvalue.Member(product, "quantity"))),
		Unit:     named(item, "unit", "price").or(named(product, "unit", "price")),
	}
	for _, name := range []string{"sku", "variant_id", "variant", "product_id", "product", "item_id", "item"} {
		line.Products = appendFilled(line.Products, text(item, name))
	}
	line.Products = appendFilled(appendFilled(line.Products, text(product, "id")), text(product, "sku"))
	// ACP may give only what the whole line comes to.
	if whole := line.totals.base.or(line.totals.Subtotal); !line.Unit.Known && whole.Known && line.Quantity.Value != 0 {
		line.Unit = Amount{whole.Value / line.Quantity.Value, true, whole.Minor}
	}
	line.Unit.Minor = line.Unit.Minor || line.totals.listed
	return line
}

func appendFilled(texts []string, text string) []string {
	if text == "" {
		return texts
	}
	return append(texts, text)
}

func notices(root any) []string {
	var found []string
	for _, name := range []string{"messages", "warnings", "notices", "user_errors", "issues", "warning"} {
		member := jsonvalue.Member(root, name)
		found = appendFilled(found, jsonvalue.Text(member))
		for _, notice := range list(member) {
			words := cmp.Or(jsonvalue.Text(notice), text(notice, "code")+" "+text(notice, "content", "message", "detail"))
			found = appendFilled(found, strings.TrimSpace(words))
		}
	}
	return found
}
