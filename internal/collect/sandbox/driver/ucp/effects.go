package ucp

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

var errNoList = errors.New("UCP has no list of orders for another principal to ask for")

// effects stands in for the list of orders that UCP lacks. It reads back each
// checkout that was committed, and each further order that the merchant has named.
func (m *merchant) effects(ctx context.Context, request sandbox.Request) evidence.Call {
	if request.As != sandbox.Buyer {
		return sandbox.Unsent(evidence.Call{}, errNoList)
	}
	request.Ready()
	record := evidence.Call{Outcome: evidence.Accepted}
	for _, checkout := range m.ledger.due() {
		read := m.onCheckout(ctx, getCheckout, checkout.id, nil, sandbox.Request{As: checkout.owner})
		if read.Outcome == evidence.Refused && checkout.owner != sandbox.Buyer {
			read = followedBy(read, m.onCheckout(ctx, getCheckout, checkout.id, nil, sandbox.Request{As: sandbox.Buyer}))
		}
		switch read.Outcome {
		case evidence.Accepted:
			m.ledger.readBack(checkout.id, read.Body)
		case evidence.Refused:
			// A checkout that never existed has no order; one that did and cannot be read spoils this count.
			if m.ledger.readBack(checkout.id, nil); checkout.view != nil {
				return followedBy(record, read)
			}
		default:
			return followedBy(record, read)
		}
		record = followedBy(read, record)
	}

	m.hearWebhooks()
	ids, owners := m.ledger.unconfirmed()
	for i, id := range ids {
		read := m.readOrder(ctx, id, sandbox.Request{As: owners[i]})
		switch {
		case read.Outcome == evidence.Accepted:
			m.ledger.confirm(id, read.Body, true)
		case read.Outcome == evidence.Refused || (read.Outcome == evidence.Failed && !m.readsOrders()):
			barred := read.Status == http.StatusUnauthorized || read.Status == http.StatusForbidden
			m.ledger.confirm(id, nil, m.readsOrders() && !barred)
		default:
			return followedBy(record, read)
		}
		record = followedBy(read, record)
	}
	record.Items = m.ledger.entries()
	return record
}

// hearWebhooks notes the orders that have been announced. Some merchants send the order inside an event.
func (m *merchant) hearWebhooks() {
	for _, delivery := range m.wire.Receiver.Deliveries(sandbox.EventsName) {
		event, _ := jsonvalue.Decode(delivery.Body)
		m.ledger.heardOf(cmp.Or(orderOf(event), text(event, "id")), cmp.Or(text(event, "checkout_id"), textAt(event, "$.order.checkout_id")))
	}
}
