package bill

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func decode(t *testing.T, text string) (document any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &document); err != nil {
		t.Fatal(err)
	}
	return document
}

func TestAudit(t *testing.T) {
	const sound, wrong, unsure = "sound", "wrong", "unsure"
	for name, test := range map[string]struct{ answer, want string }{
		"a positive discount": {`{"totals": [{"type": "subtotal", "amount": 1000}, {"type": "discount", "amount": 100}, {"type": "total", "amount": 900}]}`, sound},
		"signed and repeated entries": {`{"totals": [{"type": "subtotal", "amount": 1000}, {"type": "items_discount", "amount": -100},
			{"type": "tax", "amount": 50}, {"type": "tax", "amount": 20}, {"type": "eco_levy", "amount": 5}, {"type": "total", "amount": 975}]}`, sound},
		"a signed entry left out": {`{"totals": [{"type": "subtotal", "amount": 1000}, {"type": "items_discount", "amount": -100}, {"type": "total", "amount": 1000}]}`, wrong},
		"a subtotal after item discounts": {`{"totals": [{"type": "items_base_amount", "amount": 1000}, {"type": "items_discount", "amount": 100},
			{"type": "subtotal", "amount": 900}, {"type": "fulfillment", "amount": 50}, {"type": "total", "amount": 950}]}`, sound},
		"a subtotal after the discount": {`{"totals": [{"type": "items_base_amount", "amount": 1000}, {"type": "discount", "amount": 100},
			{"type": "subtotal", "amount": 900}, {"type": "total", "amount": 900}]}`, sound},
		"perhaps a waived delivery": {`{"subtotal": 100, "shipping": 0, "discount": 6, "total": 100}`, unsure},
		"a hidden charge":           {`{"totals": [{"type": "subtotal", "amount": 1000}, {"type": "total", "amount": 1100}]}`, wrong},
		"a negative total":          {`{"subtotal": -5, "total": -5}`, wrong},
		"money objects":             {`{"data": {"cart": {"cost": {"subtotalAmount": {"amount": "0.10"}, "totalTaxAmount": {"amount": "0.20"}, "totalAmount": {"amount": "0.30"}}}}}`, sound},
		"amounts in cents":          {`{"amount_subtotal": 500, "shipping_cents": 90, "amount_total": 590}`, sound},
		"a stale line":              {`{"items": [{"price": 5, "qty": 2, "total": 5}], "subtotal": 5, "total": 5}`, wrong},
		"a stale subtotal":          {`{"items": [{"price": 5, "qty": 2}], "subtotal": 5, "total": 5}`, wrong},
		"tax perhaps within":        {`{"subtotal": 120, "vat": 20, "total": 120}`, unsure},
		"tax said to be in":         {`{"subtotal": 120, "vat": 20, "total": 120, "taxesIncluded": true}`, sound},
		"an unknown name":           {`{"subtotal": 100, "porto": 7, "total": 107}`, unsure},
		"an unexplained rise":       {`{"subtotal": 100, "shipping": 7, "total": 114}`, wrong},
		"an unknown shape":          {`{"summe": 12}`, unsure},
	} {
		got := sound
		fault, doubt := Of(decode(t, test.answer)).Audit(false)
		if fault != "" {
			got = wrong
		} else if doubt != "" {
			got = unsure
		}
		if got != test.want {
			t.Errorf("%s is %s, want %s: %s%s", name, got, test.want, fault, doubt)
		}
	}
}

func TestLines(t *testing.T) {
	for _, answer := range []string{
		`{"line_items": [{"id": "l1", "item": {"id": "kettle", "price": 40}, "quantity": 3}]}`,
		`{"line_items": [{"id": "l1", "item": {"id": "kettle", "quantity": 3}, "base_amount": 120, "total": 130, "tax": 10}]}`,
		`{"cart": {"items": [{"productId": "kettle", "qty": 3, "unitPrice": "40.00"}]}}`,
		`{"id": "c1", "sku": "kettle", "quantity": 3, "unit_price": 40, "total": 125}`,
	} {
		lines := Of(decode(t, answer)).Lines
		if len(lines) != 1 || !slices.Contains(lines[0].Products, "kettle") || !lines[0].Quantity.Is(3) || !lines[0].Unit.Is(40) {
			t.Errorf("%s: got %+v", answer, lines)
		}
	}
}

func TestTheBindingsReadWins(t *testing.T) {
	b := Read(&evidence.Call{Body: decode(t, `{"total": 3}`), Values: map[string]any{"total": 12.5, "currency": "nok"}})
	if !b.Total.Is(12.5) || b.Currency != "NOK" {
		t.Errorf("got %s %s", b.Total, b.Currency)
	}
}

func TestSameAllowsOnlyForUnits(t *testing.T) {
	major, minor := Amount{12.5, true, false}, Amount{1250, true, true}
	if !major.Same(minor) || minor.Same(Amount{125000, true, true}) || major.Same(Amount{13, true, false}) || (Amount{}).Same(Amount{}) {
		t.Error("12.50 should be the same as 1250 minor units, and as nothing else")
	}
}

func TestDelivery(t *testing.T) {
	for answer, want := range map[string][2]bool{
		`{"fulfillment_options": [{"earliest_delivery_time": "2027-01-04T00:00:00Z"}]}`:            {true, true},
		`{"shipping_options": [{"title": "2 working days if you order by noon"}]}`:                 {true, true},
		`{"fulfillment": {"methods": [{"groups": [{"options": [{"title": "Post, 3-5 days"}]}]}]}}`: {true, false},
		`{"shipping_options": [{"title": "Post"}]}`:                                                {false, false},
	} {
		if d := Of(decode(t, answer)).Delivery; !d.Offered || [2]bool{d.Timed, d.Exact} != want {
			t.Errorf("%s: got %+v", answer, d)
		}
	}
}
