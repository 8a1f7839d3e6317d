package bill

import (
	"fmt"
	"math"
	"slices"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// Totals are the parts of a price.
type Totals struct {
	// Discount is subtracted, whichever sign it has.
	Subtotal, Discount, Shipping, Tax, Fees, Total Amount

	// base is the goods before itemsDiscount. Where it is given, Subtotal is after it.
	base, itemsDiscount Amount
	// listed is true for the typed entries of UCP and ACP, which leave nothing out.
	listed      bool
	taxIncluded bool
	// others are the numbers beside the totals, one of which may be a charge under an unknown name.
	others []float64
}

func totalsOf(object any) Totals {
	group := jsonvalue.Member(object, "totals", "cost", "pricing", "amounts", "summary", "prices")
	if entries := list(group); len(entries) > 0 {
		return listedTotals(entries)
	}
	details := jsonvalue.Member(object, "total_details")
	find := func(names ...string) Amount {
		return named(group, names...).or(named(object, names...)).or(named(details, names...))
	}
	t := Totals{
		Subtotal: find("subtotal", "items_subtotal", "goods"), base: find("base"), Discount: find("discount", "discounts"),
		Shipping: find("shipping", "delivery", "fulfillment", "postage"), Tax: find("tax", "taxes", "vat"), Fees: find("fee", "fees"),
		Total:       find("grand_total", "total", "line", "amount"),
		taxIncluded: jsonvalue.Text(jsonvalue.Find(object, "tax_included", "taxes_included", "prices_include_tax", "tax_inclusive")) == "true",
	}
	for _, holder := range []any{object, group, details} {
		members, _ := holder.(map[string]any)
		for name, member := range members {
			if amount := amountOf(member); amount.Known && !isRead(name) {
				t.others = append(t.others, math.Abs(amount.Value))
			}
		}
	}
	return t
}

// isRead reports whether a member is one of the known parts of a price, or no money at all.
func isRead(name string) bool {
	return named(map[string]any{name: 1.0}, "subtotal", "discount", "discounts", "shipping", "delivery", "fulfillment", "postage",
		"tax", "taxes", "vat", "fee", "fees", "total", "amount", "unit", "price", "quantity", "id", "revision", "version").Known
}

func listedTotals(entries []any) Totals {
	t := Totals{listed: true}
	for _, entry := range entries {
		amount := amountOf(entry)
		amount.Minor = amount.Known
		reduction := Amount{math.Abs(amount.Value), amount.Known, amount.Minor}
		switch text(entry, "type", "code") {
		case "total", "grand_total":
			t.Total = amount
		case "subtotal":
			t.Subtotal = amount
		case "items_base_amount":
			t.base = amount
		case "items_discount":
			t.itemsDiscount = t.itemsDiscount.plus(amount)
		case "discount", "store_credit":
			t.Discount = t.Discount.plus(reduction)
		case "fulfillment", "shipping":
			t.Shipping = t.Shipping.plus(amount)
		case "tax":
			t.Tax = t.Tax.plus(amount)
		case "amount_refunded":
		default:
			t.Fees = t.Fees.plus(amount)
		}
	}
	return t
}

// Audit checks a bill's arithmetic. A fault is a sum that is wrong. A doubt is
// one that could not be checked, or that is right on a reading which the answer does not confirm.
func (b Bill) Audit(taxIncluded bool) (fault, doubt string) {
	switch {
	case !b.Total.Known:
		return "", "no total was found"
	case b.Total.Value < 0:
		return "the total is " + b.Total.String(), ""
	}
	goods, fault := b.goods()
	if fault != "" {
		return fault, ""
	}
	if !goods.Known {
		return "", "neither a subtotal nor priced lines were found"
	}
	sum := goods.Value - math.Abs(b.Discount.Value) + b.Shipping.Value + b.Tax.Value + b.Fees.Value
	if b.itemsDiscount.Known && (!b.base.Known || !b.Subtotal.Known) {
		// A positive one may already be in the subtotal; a negative one is always a term of the sum.
		if b.itemsDiscount.Value > 0 && b.Total.Is(sum) {
			return "", ""
		}
		sum -= math.Abs(b.itemsDiscount.Value)
	}
	if b.base.Known && b.Discount.Value > 0 && b.Subtotal.Is(b.base.Value-b.itemsDiscount.Value-b.Discount.Value) {
		// The subtotal has had the discount already.
		sum += b.Discount.Value
	}
	withoutTax := b.Tax.Known && b.Total.Is(sum-b.Tax.Value)
	mismatch := fmt.Sprintf("the parts come to %s, and the total is %s", Amount{Value: sum, Known: true}, b.Total)
	switch {
	case b.Total.Is(sum), withoutTax && (taxIncluded || b.taxIncluded):
		return "", ""
	case b.Shipping.Is(0) && b.Discount.Value > 0 && b.Total.Is(sum+b.Discount.Value):
		return "", mismatch + ", which is right only if the discount is what made delivery free"
	case b.listed:
		return mismatch, ""
	case withoutTax:
		return "", mismatch + ", which is right only if prices include tax"
	case slices.ContainsFunc(b.others, func(other float64) bool { return equal(other, math.Abs(b.Total.Value-sum)) }):
		return "", mismatch + "; the difference stands under a name that is not known"
	case b.Total.Value > sum && !b.Subtotal.Known:
		return "", mismatch + ", and no subtotal was found"
	default:
		return mismatch, ""
	}
}

// goods returns what the goods come to, once the lines are seen to agree with it.
func (b Bill) goods() (goods Amount, fault string) {
	var gross, net, charged Amount
	for _, line := range b.Lines {
		if !line.Unit.Known || !line.Quantity.Known {
			return b.Subtotal.or(b.base), ""
		}
		whole, t := Amount{line.Unit.Value * line.Quantity.Value, true, line.Unit.Minor}, line.totals
		stated := t.base.or(t.Subtotal).or(t.Total)
		adjusted := t.Discount.Value != 0 || t.itemsDiscount.Value != 0 || t.Tax.Value != 0 || b.Discount.Value != 0
		if stated.Known && !adjusted && !stated.Is(whole.Value) {
			return Amount{}, fmt.Sprintf("a line of %s at %s comes to %s", line.Quantity, line.Unit, stated)
		}
		gross, net, charged = gross.plus(whole), net.plus(t.Subtotal.or(whole)), charged.plus(t.Total.or(whole))
	}
	goods = b.Subtotal.or(b.base).or(gross)
	stated := b.base.or(goods)
	if gross.Known && !stated.Is(gross.Value) && !stated.Is(net.Value) && !stated.Is(charged.Value) && !stated.Is(gross.Value-b.itemsDiscount.Value) {
		return Amount{}, fmt.Sprintf("the lines come to %s, and the subtotal is %s", gross, stated)
	}
	return goods, ""
}
