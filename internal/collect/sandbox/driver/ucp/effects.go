package ucp

import (
	"cmp"
	"context"
	"net/http"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// readBack reads a checkout for the record.
func (d *driver) readBack(ctx context.Context, id, principal string) evidence.Call {
	call := d.send(ctx, getCheckout, id, nil, sandbox.Request{As: principal})
	requireResource(&call)
	return call
}

// askForOrder reads an order for the record, and reports whether this merchant lets orders be read at all.
func (d *driver) askForOrder(ctx context.Context, id, principal string) (read evidence.Call, readable bool) {
	read = d.readOrder(ctx, id, sandbox.Request{As: principal})
	barred := read.Outcome == evidence.Refused && (read.Status == http.StatusUnauthorized || read.Status == http.StatusForbidden)
	return read, d.readsOrders() && !barred
}

// announced yields the orders that webhooks have named. Some merchants send the order inside an event.
func (d *driver) announced(yield func(order, checkout string) bool) {
	for _, delivery := range d.wire.Receiver.Deliveries(sandbox.EventsName) {
		event, _ := jsonvalue.Decode(delivery.Body)
		if !yield(cmp.Or(merchant.OrderID(event), text(event, "id")), cmp.Or(text(event, "checkout_id"), textAt(event, "$.order.checkout_id"))) {
			return
		}
	}
}
