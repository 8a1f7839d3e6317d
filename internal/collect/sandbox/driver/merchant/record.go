package merchant

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// afterlife is for how long a call that got no clear answer may still have its effect.
const afterlife = 5 * time.Second

// A Record stands in for a list of orders, which the protocols lack. It holds
// the distinct orders in the merchant's answers, and reads a checkout back
// whenever a call may have changed it. It is safe for concurrent use.
type Record struct {
	// Read fetches a checkout as a principal.
	Read func(ctx context.Context, id, principal string) evidence.Call

	mutex     sync.Mutex
	checkouts []*checkout
	byID      map[string]*checkout
}

type checkout struct {
	id string
	// maker is the principal that opened it; empty if this run did not.
	maker string
	// unread counts the readings that it is due. It is read at least until doubtfulUntil.
	unread        int
	doubtfulUntil time.Time
	// orders are the ids that the merchant named. entries are their names in the
	// record, which differ where a checkout was seen completed before its order was named.
	orders, entries []string
	// amount and currency are what the merchant last said of it.
	amount, currency any
}

// Pending reports whether a checkout's state means that it is still being completed.
func Pending(state string) bool { return state == "in_progress" || state == "complete_in_progress" }

// OrderID returns the id of the order that a checkout names, or "".
func OrderID(checkout any) string {
	return jsonvalue.Text(jsonvalue.Member(jsonvalue.Member(checkout, "order"), "id"))
}

// Opened notes a checkout that a principal made.
func (r *Record) Opened(id, principal string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if c := r.checkout(id); c.maker == "" {
		c.maker = principal
	}
}

// Touched notes a call that may have changed a checkout, whatever its outcome.
func (r *Record) Touched(id string, call evidence.Call) {
	if call.Outcome == evidence.NotSent {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	c := r.checkout(id)
	c.unread = max(c.unread, 1)
	if call.Outcome == evidence.Lost || call.Outcome == evidence.Failed {
		c.doubtfulUntil = time.Now().Add(afterlife)
	}
	// An answer about another checkout, as from a key that was replayed too widely, adds nothing to this one.
	if named := jsonvalue.Text(jsonvalue.Member(call.Body, "id")); r.byID[named] != nil {
		c = r.byID[named]
	}
	c.learn(call.Body)
}

// Committed notes an attempt to complete a checkout. If it stays open it is read
// twice, so that an order which trails a refusal shows once the record has settled.
func (r *Record) Committed(id string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.checkout(id).unread = 2
}

// CheckoutOf returns the id of the checkout that gave an order, or "".
func (r *Record) CheckoutOf(order string) string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, c := range r.checkouts {
		if slices.Contains(c.orders, order) {
			return c.id
		}
	}
	return ""
}

func (r *Record) checkout(id string) *checkout {
	if r.byID == nil {
		r.byID = map[string]*checkout{}
	}
	if r.byID[id] == nil {
		r.byID[id] = &checkout{id: id}
		r.checkouts = append(r.checkouts, r.byID[id])
	}
	return r.byID[id]
}

func (c *checkout) learn(answer any) {
	if order := OrderID(answer); order != "" && !slices.Contains(c.orders, order) {
		if c.orders = append(c.orders, order); len(c.entries) < len(c.orders) {
			c.entries = append(c.entries, order)
		}
	}
	if len(c.entries) == 0 && jsonvalue.Member(answer, "status") == "completed" {
		c.entries = []string{c.id}
	}
	if amount := jsonvalue.First(answer, `$.totals[?@.type=="total"].amount`); amount != nil {
		c.amount, c.currency = amount, jsonvalue.Member(answer, "currency")
	}
}

// Effects is the role that lists the record. It gives the answer to a read that
// failed, since a record with a hole in it proves nothing.
func (r *Record) Effects(ctx context.Context, request sandbox.Request) evidence.Call {
	if request.As != sandbox.Buyer {
		return sandbox.Unsent(evidence.Call{}, errors.New("the protocol has no list of orders for another principal to ask for"))
	}
	request.Ready()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	listing := evidence.Call{Transport: "http", Method: "GET", Outcome: evidence.Accepted}
	for _, c := range r.checkouts {
		if c.unread > 0 {
			read, sound := r.readBack(ctx, c)
			if !sound {
				return read
			}
			listing.Artifacts = append(listing.Artifacts, read.Artifacts...)
		}
		for _, id := range c.entries {
			entry := map[string]any{"id": id, "checkout_id": c.id, "amount": c.amount, "currency": c.currency}
			maps.DeleteFunc(entry, func(_ string, value any) bool { return value == nil })
			listing.Items = append(listing.Items, entry)
		}
	}
	return listing
}

func (r *Record) readBack(ctx context.Context, c *checkout) (read evidence.Call, sound bool) {
	if c.maker != "" && c.maker != sandbox.Buyer {
		read = r.Read(ctx, c.id, c.maker)
	}
	// The maker's credentials may be too narrow to read, or revoked since.
	if read.Outcome != evidence.Accepted {
		read = r.Read(ctx, c.id, sandbox.Buyer)
	}
	if read.Outcome == evidence.Refused {
		// Asking again would only spoil every later count. An id that was made up has nothing to show.
		c.unread = 0
		return read, c.maker == ""
	}
	if read.Outcome != evidence.Accepted {
		return read, false
	}
	c.learn(read.Body)
	switch state := jsonvalue.Text(jsonvalue.Member(read.Body, "status")); {
	case state == "completed" || state == "canceled":
		c.unread = 0
	case !Pending(state) && state != "pending_approval" && !time.Now().Before(c.doubtfulUntil):
		c.unread--
	}
	return read, true
}
