package merchant

import (
	"cmp"
	"context"
	"errors"
	"iter"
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
// the distinct orders that the merchant names, and reads a checkout back
// whenever a call may have changed it. It is safe for concurrent use, but the
// functions that it is given must not call it.
type Record struct {
	// Read fetches a checkout as a principal.
	Read func(ctx context.Context, id, principal string) evidence.Call
	// ReadOrder fetches an order, and reports whether the merchant lets orders be read.
	// With it, an order counts once it is shown on being asked for; without, once it is named.
	ReadOrder func(ctx context.Context, id, principal string) (read evidence.Call, readable bool)
	// Announced yields each order that a webhook has named, with its checkout. It may be nil.
	Announced iter.Seq2[string, string]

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
	orders        []*order
	// view is what the merchant last said of it, with a total.
	view any
}

type order struct {
	// id is empty where a checkout was seen completed before its order was named.
	id string
	// entry is its name in the record, once it counts.
	entry string
	// asked is true once ReadOrder was tried, and view is what that showed.
	asked bool
	view  any
}

// Pending reports whether a checkout's state means that it is still being completed.
func Pending(state string) bool { return state == "in_progress" || state == "complete_in_progress" }

// OrderID returns the id of the order that a checkout names, or "". Early merchants give it as order_id.
func OrderID(checkout any) string {
	return cmp.Or(jsonvalue.Text(jsonvalue.Member(jsonvalue.Member(checkout, "order"), "id")), jsonvalue.Text(jsonvalue.Member(checkout, "order_id")))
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
	c.learn(call.Body, r.ReadOrder == nil)
}

// Committed notes an attempt to complete a checkout. If it stays open it is read
// twice, so that an order which trails a refusal shows once the record has settled.
func (r *Record) Committed(id string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.checkout(id).unread = 2
}

// Named notes an order that was named for a checkout, if that is one of the run's.
func (r *Record) Named(order, checkout string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.named(order, checkout)
}

func (r *Record) named(order, checkout string) {
	if c := r.byID[checkout]; c != nil && order != "" {
		c.note(order, r.ReadOrder == nil)
	}
}

// Knows reports whether an id is that of a checkout which the run has made or touched.
func (r *Record) Knows(id string) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.byID[id] != nil
}

// CheckoutOf returns the id of the checkout that gave an order, or "".
func (r *Record) CheckoutOf(id string) string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, c := range r.checkouts {
		if slices.ContainsFunc(c.orders, func(o *order) bool { return o.id == id && id != "" }) {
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

// note adds an order unless it is known, and makes it count if it is to be believed.
func (c *checkout) note(id string, believed bool) {
	at := slices.IndexFunc(c.orders, func(o *order) bool { return o.id == id || o.id == "" })
	if at < 0 {
		at, c.orders = len(c.orders), append(c.orders, &order{})
	}
	if c.orders[at].id = id; believed {
		c.orders[at].entry = cmp.Or(c.orders[at].entry, id, c.id)
	}
}

func (c *checkout) learn(answer any, believed bool) {
	if id := OrderID(answer); id != "" || (believed && len(c.orders) == 0 && jsonvalue.Member(answer, "status") == "completed") {
		c.note(id, believed)
	}
	if totalOf(answer) != nil {
		c.view = answer
	}
}

func totalOf(view any) any { return jsonvalue.First(view, `$.totals[?@.type=="total"].amount`) }

// entries are the checkout's lines in the record, with what it, or the order itself, says was bought.
func (c *checkout) entries() (entries []any) {
	for _, o := range c.orders {
		view := o.view
		if view == nil {
			view = c.view
		}
		entry := map[string]any{"id": o.entry, "checkout_id": c.id, "amount": totalOf(view)}
		for _, name := range []string{"currency", "totals", "line_items"} {
			entry[name] = jsonvalue.Member(view, name)
		}
		if maps.DeleteFunc(entry, func(_ string, value any) bool { return value == nil }); o.entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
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
				return FollowedBy(listing, read)
			}
			listing = FollowedBy(read, listing)
		}
	}
	if r.Announced != nil {
		for order, checkout := range r.Announced {
			r.named(order, checkout)
		}
	}
	for _, c := range r.checkouts {
		for _, o := range c.orders {
			if o.entry != "" || o.asked {
				continue
			}
			read, sound := r.confirm(ctx, c, o)
			if !sound {
				return FollowedBy(listing, read)
			}
			listing = FollowedBy(read, listing)
		}
		listing.Items = append(listing.Items, c.entries()...)
	}
	return listing
}

// confirm asks for an order that was named but not shown. Where orders cannot
// be read, a second one that was named for a checkout has to be believed.
func (r *Record) confirm(ctx context.Context, c *checkout, o *order) (read evidence.Call, sound bool) {
	read, readable := r.ReadOrder(ctx, o.id, cmp.Or(c.maker, sandbox.Buyer))
	switch {
	case read.Outcome == evidence.Accepted:
		o.entry, o.view = o.id, read.Body
	case read.Outcome != evidence.Refused && (read.Outcome != evidence.Failed || readable):
		return read, false
	case !readable && len(c.entries()) > 0:
		o.entry = o.id
	}
	o.asked = true
	return read, true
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
	c.learn(read.Body, true)
	switch state := jsonvalue.Text(jsonvalue.Member(read.Body, "status")); {
	case state == "completed" || state == "canceled":
		c.unread = 0
	case !Pending(state) && state != "pending_approval" && !time.Now().Before(c.doubtfulUntil):
		c.unread--
	}
	return read, true
}
