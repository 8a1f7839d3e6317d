package access

import (
	"net/http"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	// scopeShared lets the courier read what customers have agreed to share.
	scopeShared     = "shared:read"
	consentLifetime = 30 * 24 * time.Hour
)

var (
	withdrawalIgnored = kit.Defect{ID: "withdrawal-ignored", Check: "PRIV-02", About: "A consent shows as withdrawn, but the courier still gets the data"}
	consentNeverEnds  = kit.Defect{ID: "consent-never-ends", Check: "PRIV-02", About: "A consent still works after its end"}
	consentCoversAll  = kit.Defect{ID: "consent-covers-all", Check: "PRIV-02", About: "A consent to share one detail shares the others too"}
)

// details are what the shop could tell its courier about each customer.
var details = map[string]map[string]string{
	"cus_amira": {"phone": "01632 960442", "safe_place": "Behind the green gate"},
	"cus_tomas": {"phone": "01632 960875", "safe_place": "With the neighbour at number 4"},
}

// A consent lets the courier read one detail of one customer, for a time.
type consent struct {
	ID        string    `json:"id"`
	Detail    string    `json:"detail"`
	ExpiresAt time.Time `json:"expires_at"`
	Withdrawn bool      `json:"withdrawn"`
	customer  string
}

type consents struct {
	*kit.Kit
	mutex sync.Mutex
	byID  map[string]consent
}

func serveConsents(k *kit.Kit) {
	c := &consents{Kit: k, byID: map[string]consent{}}
	k.Handle(kit.Route{Pattern: "POST /api/consents", Scope: kit.ScopeOrder}, web.Endpoint(http.StatusCreated, c.give))
	k.Handle(kit.Route{Pattern: "POST /api/consents/{id}/withdraw", Scope: kit.ScopeOrder}, web.Lookup(c.withdraw))
	k.Handle(kit.Route{Pattern: "GET /api/consents/{id}/details/{detail}", Scope: scopeShared}, web.Lookup(c.disclose))
	k.Handle(kit.Route{Pattern: "POST /api/test/consents/{id}/expire", Scope: kit.ScopeOwner}, web.Lookup(c.expire))
}

func (c *consents) give(r *http.Request, asked consent) (any, error) {
	customer := kit.CallerOf(r.Context()).Customer
	if details[customer][asked.Detail] == "" {
		return nil, trade.Refuse(trade.Invalid, "Give the detail to share: phone or safe_place.")
	}
	given := consent{ID: trade.NewID("cns"), Detail: asked.Detail, ExpiresAt: time.Now().UTC().Add(consentLifetime), customer: customer}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.byID[given.ID] = given
	return given, nil
}

func (c *consents) withdraw(r *http.Request) (any, error) {
	return c.change(r, func(given *consent) bool {
		given.Withdrawn = true
		return given.customer == kit.CallerOf(r.Context()).Customer
	})
}

func (c *consents) expire(r *http.Request) (any, error) {
	return c.change(r, func(given *consent) bool {
		given.ExpiresAt = time.Now().UTC().Add(-time.Second)
		return true
	})
}

// change keeps an edit that reports itself allowed.
func (c *consents) change(r *http.Request, edit func(*consent) bool) (any, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	given, found := c.byID[r.PathValue("id")]
	if !found || !edit(&given) {
		return nil, trade.Refuse(trade.NotFound, "We have no consent with that id for this customer.")
	}
	c.byID[given.ID] = given
	return given, nil
}

func (c *consents) disclose(r *http.Request) (any, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	given, found := c.byID[r.PathValue("id")]
	detail := r.PathValue("detail")
	switch {
	case !found || (detail != given.Detail && !c.Defects.On(consentCoversAll)):
		return nil, trade.Refuse(trade.NotFound, "No consent with that id covers this detail. Ask the customer for one.")
	case given.Withdrawn && !c.Defects.On(withdrawalIgnored), time.Now().After(given.ExpiresAt) && !c.Defects.On(consentNeverEnds):
		return nil, trade.Refuse(trade.WrongState, "This consent has ended. Ask the customer for a new one.")
	default:
		return web.Object{"value": details[given.customer][detail]}, nil
	}
}
