package exports

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	day       = 24 * time.Hour
	traceDays = 30
	masked    = "[masked]"
)

// books are the records that the shop keeps beside its store.
type books struct {
	origin  string
	defects feature.Switches
	now     time.Time
	store   *store.Store

	traces    []trace
	changes   [][]string
	events    []web.Object
	feedback  []note
	deletions [][]string
	// placedBy holds the id of the request that placed each order.
	placedBy map[string]string
}

type trace struct {
	ID       string            `json:"request_id"`
	At       time.Time         `json:"at"`
	Method   string            `json:"method"`
	URL      string            `json:"url"`
	Headers  map[string]string `json:"headers"`
	Body     web.Object        `json:"body,omitempty"`
	Status   int               `json:"status"`
	Agent    string            `json:"client_id,omitempty"`
	Grant    string            `json:"grant_id,omitempty"`
	Customer string            `json:"customer_id,omitempty"`
}

// A note is one piece of feedback.
type note struct {
	ID       string    `json:"id"`
	At       time.Time `json:"at"`
	Customer string    `json:"customer_id"`
	Group    string    `json:"topic"`
	Page     string    `json:"page"`
	Blocker  string    `json:"blocker"`
	Source   string    `json:"source"`
	Evidence string    `json:"evidence"`
	Outcome  string    `json:"outcome"`
	Order    string    `json:"order_id"`
}

func openBooks(origin string, defects feature.Switches) (b *books, err error) {
	b = &books{origin: origin, defects: defects, now: time.Now().UTC().Truncate(time.Second), placedBy: map[string]string{}}
	if b.store, err = store.New(func() time.Time { return b.now }); err != nil {
		return nil, err
	}
	b.store.Watch(func(change store.Change) {
		order := change.Order
		b.changes = append(b.changes, []string{order.ID, order.Status, change.At.Format(time.RFC3339)})
		if order.Status != store.Canceled || !defects.On(silentCancel) {
			b.events = append(b.events, web.Object{"id": trade.NewID("evt"), "type": "order." + order.Status, "at": change.At, "data": web.Object{"order_id": order.ID}})
		}
	})
	return b, nil
}

// agentOf is the name under which an agent is recorded.
func (b *books) agentOf(caller store.Actor) string {
	if b.defects.On(userAgentOnly) {
		return userAgent(caller)
	}
	return caller.Agent
}

func userAgent(caller store.Actor) string { return caller.Agent + "/1.4" }

// log records a request with its secrets masked, and returns its id.
func (b *books) log(caller store.Actor, method, path string, body web.Object, status int) string {
	if before, _, found := strings.Cut(path, "access_token="); found {
		path = before + "access_token=" + masked
	}
	entry := trace{ID: trade.NewID("req"), At: b.now, Method: method, URL: b.origin + path, Headers: map[string]string{}, Body: body, Status: status}
	if caller.Agent != "" {
		entry.Agent, entry.Grant, entry.Customer = b.agentOf(caller), caller.Grant, caller.Customer
		entry.Headers["User-Agent"], entry.Headers["Authorization"] = userAgent(caller), "Bearer "+masked
		if b.defects.On(loggedToken) {
			entry.Headers["Authorization"] = "Bearer " + trade.NewID("fern")
		}
	}
	if body["payment_token"] != nil && (status == http.StatusOK || !b.defects.On(loggedCard)) {
		body["payment_token"] = masked
	}
	b.traces = append(b.traces, entry)
	return entry.ID
}

func (b *books) hear(n note) {
	n.ID, n.At = trade.NewID("fb"), b.now
	if n.Source == "simulation" && b.defects.On(inventedPurchase) {
		n.Outcome = "purchased"
	}
	if b.defects.On(noEvidence) {
		n.Evidence = ""
	}
	b.feedback = append(b.feedback, n)
}

// forget deletes a customer's traces and feedback, after their export.
func (b *books) forget(customer string) {
	b.traces = slices.DeleteFunc(b.traces, func(t trace) bool { return t.Customer == customer })
	if !b.defects.On(partDeleted) {
		b.feedback = slices.DeleteFunc(b.feedback, func(n note) bool { return n.Customer == customer })
	}
	after := func(wait time.Duration) string { return b.now.Add(wait).Format(time.RFC3339) }
	b.deletions = append(b.deletions, []string{customer, after(0), after(time.Minute), after(2 * time.Minute)})
}

func (b *books) purge() {
	if !b.defects.On(neverPurged) {
		b.traces = slices.DeleteFunc(b.traces, func(t trace) bool { return b.now.Sub(t.At) > traceDays*day })
	}
}
