package ucp

import (
	"slices"
	"sync"
)

// readsAfterCommit is how often a checkout that stays open is read again after a
// commit: at once, and once more when the record has had time to settle.
const readsAfterCommit = 2

// A ledger remembers the run's checkouts and their orders. It is safe for concurrent use.
type ledger struct {
	mutex     sync.Mutex
	checkouts []*session
	byID      map[string]*session
	orders    []*order
	// pinned holds the view that each use of a key was built from.
	pinned map[[2]string]any
}

// A session is one checkout.
type session struct {
	id string
	// owner is the principal that made it, and view the checkout as it was last shown.
	owner string
	view  any
	// unread counts the readings that it is still due.
	unread int
}

// An order is one that the merchant has named.
type order struct {
	id, checkoutID string
	// entry is set once the merchant has shown the order on being asked.
	entry object
	// asked is true once the order itself has been asked for.
	asked bool
}

// session finds or adds a checkout. The caller holds the lock.
func (l *ledger) session(id, owner string) *session {
	if l.byID[id] == nil {
		if l.byID == nil {
			l.byID = map[string]*session{}
		}
		l.byID[id] = &session{id: id, owner: owner}
		l.checkouts = append(l.checkouts, l.byID[id])
	}
	return l.byID[id]
}

// order finds or adds an order. The caller holds the lock.
func (l *ledger) order(id, checkoutID string) *order {
	if at := slices.IndexFunc(l.orders, func(o *order) bool { return o.id == id }); at >= 0 {
		return l.orders[at]
	}
	l.orders = append(l.orders, &order{id: id, checkoutID: checkoutID})
	return l.orders[len(l.orders)-1]
}

// saw keeps a checkout as the merchant showed it, if the run made it.
func (l *ledger) saw(id string, view any, principal string, made bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !made && l.byID[id] == nil {
		return
	}
	l.session(id, principal).view = view
	if orderID := orderOf(view); orderID != "" {
		l.order(orderID, id)
	}
}

func (l *ledger) has(id string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.byID[id] != nil
}

// viewFor returns a checkout as it was when a key was first used on it, so that a replay has the same bytes.
func (l *ledger) viewFor(id, key string) any {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	use := [2]string{id, key}
	if _, used := l.pinned[use]; !used && l.byID[id] != nil {
		if l.pinned == nil {
			l.pinned = map[[2]string]any{}
		}
		l.pinned[use] = l.byID[id].view
	}
	return l.pinned[use]
}

// touch notes that a checkout may have gained an order.
func (l *ledger) touch(id, principal string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.session(id, principal).unread = readsAfterCommit
}

// heardOf notes an order that was named for one of the run's checkouts.
func (l *ledger) heardOf(orderID, checkoutID string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if orderID != "" && l.byID[checkoutID] != nil {
		l.order(orderID, checkoutID)
	}
}

func (l *ledger) checkoutOf(orderID string) string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if at := slices.IndexFunc(l.orders, func(o *order) bool { return o.id == orderID }); at >= 0 {
		return l.orders[at].checkoutID
	}
	return ""
}

// due returns the checkouts that have to be read again.
func (l *ledger) due() []session {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var due []session
	for _, s := range l.checkouts {
		if s.unread > 0 {
			due = append(due, *s)
		}
	}
	return due
}

// readBack takes in a checkout that was read for the record; nil if that was refused.
func (l *ledger) readBack(id string, view any) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	s := l.byID[id]
	switch state := text(view, "status"); {
	case view == nil || state == completed || state == canceled:
		s.unread = 0
	case state != inProgress:
		s.unread--
	}
	if orderID := orderOf(view); orderID != "" {
		if o := l.order(orderID, id); o.entry == nil {
			o.entry = entry(o, view)
		}
	}
}

// unconfirmed returns the orders that were named but not shown, each with its checkout's owner.
func (l *ledger) unconfirmed() (ids, owners []string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for _, o := range l.orders {
		if o.entry == nil && !o.asked {
			ids, owners = append(ids, o.id), append(owners, l.byID[o.checkoutID].owner)
		}
	}
	return ids, owners
}

// confirm takes in an order that was asked for; nil if the merchant did not show it.
// Where orders cannot be read, a second one that was named for a checkout has to be believed.
func (l *ledger) confirm(id string, view any, readable bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	o := l.order(id, "")
	o.asked = true
	isSecond := slices.ContainsFunc(l.orders, func(other *order) bool { return other.checkoutID == o.checkoutID && other.entry != nil })
	if view != nil || (!readable && isSecond) {
		o.entry = entry(o, view)
	}
}

// entries lists the confirmed orders.
func (l *ledger) entries() []any {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var entries []any
	for _, o := range l.orders {
		if o.entry != nil {
			entries = append(entries, o.entry)
		}
	}
	return entries
}

// entry is an order's line in the record, with what its checkout or the order itself says was bought.
func entry(o *order, view any) object {
	return filled(object{"id": o.id, "checkout_id": o.checkoutID, "currency": text(view, "currency"), "totals": list(view, "totals"), "line_items": list(view, "line_items")})
}
