package acp

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// An itemForm is a way to give a quantity. From 2026-01-30 the schema of an item
// forbids one, so some merchants count repeats, and others require it all the same.
type itemForm string

const (
	repeated  itemForm = "repeat"
	withField itemForm = "field"

	mostRepeats = 1000
)

// takeItemForm settles the form where the version or the plan does.
func (d *driver) takeItemForm() *evidence.Obstacle {
	switch d.form = itemForm(setting(d.wire, "item_quantity")); {
	case d.form != "" && d.form != repeated && d.form != withField:
		return needs(fmt.Sprintf("The plan's values.item_quantity is %.40q, which is neither %s nor %s.", d.form, repeated, withField), "values:\n  item_quantity: field")
	case !d.version.hasLineItems():
		d.form = withField
	}
	return nil
}

// repeats returns how often an item is listed to give a quantity, or 0 if it needs the field.
func (f itemForm) repeats(quantity any) int {
	count, _ := jsonvalue.Number(quantity)
	if f == withField || count < 1 || count > mostRepeats || count != math.Trunc(count) {
		return 0
	}
	return int(count)
}

func (f itemForm) items(values sandbox.Values) []any {
	id := text(values, "product")
	if count := f.repeats(values["quantity"]); count > 0 {
		return slices.Repeat([]any{object{"id": id}}, count)
	}
	return []any{object{"id": id, "quantity": values["quantity"]}}
}

// itemForm returns the merchant's form. It is learnt from sessions of its own,
// so that no keyed call is ever sent in two forms.
func (d *driver) itemForm(ctx context.Context) itemForm {
	d.formMutex.Lock()
	defer d.formMutex.Unlock()
	if d.form == "" {
		d.form = d.learnItemForm(ctx)
	}
	return d.form
}

func (d *driver) learnItemForm(ctx context.Context) itemForm {
	// Two shows whether the quantity is heeded; one is for the last in stock.
	for _, quantity := range []int{2, 1} {
		for _, form := range []itemForm{repeated, withField} {
			values := d.usual.With("quantity", quantity)
			call := d.post(ctx, "", "", sandbox.Request{As: sandbox.Buyer, Key: sandbox.NewKey()}, d.version.creation(form.items(values), values))
			if call.ID != "" {
				d.abandon(ctx, sandbox.Request{As: sandbox.Buyer, Key: sandbox.NewKey(), Values: sandbox.Values{"id": call.ID}})
			}
			if refuseOn(&call, awaitsCustomer); call.Outcome == evidence.Accepted && held(call.Body) == float64(quantity) {
				return form
			}
		}
	}
	return repeated
}

// held counts the units in a session.
func held(session any) float64 {
	total := 0.0
	for _, line := range jsonvalue.Select(session, "$.line_items[*]") {
		quantity, stated := jsonvalue.Number(jsonvalue.Find(line, "quantity"))
		if !stated {
			quantity = 1
		}
		total += quantity
	}
	return total
}

// doubtIgnored voids an acceptance that came from overlooking a field which the
// merchant's version lacks: the merchant never decided on that quantity.
func (f itemForm) doubtIgnored(call *evidence.Call, quantity any) {
	asked, _ := jsonvalue.Number(quantity)
	if f == repeated && f.repeats(quantity) == 0 && call.Outcome == evidence.Accepted && held(call.Body) != asked {
		call.Outcome, call.Message = evidence.Failed, "the merchant reads no quantity field, so this quantity could not be put to it"
	}
}
