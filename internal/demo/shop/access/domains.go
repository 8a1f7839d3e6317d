package access

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	codeLifetime  = 15 * time.Minute
	longestDomain = 253
)

var (
	anyProof    = kit.Defect{ID: "any-proof-accepted", Check: "ACCT-04", About: "Any code proves that a customer owns a domain"}
	proofReused = kit.Defect{ID: "proof-reused", Check: "ACCT-04", About: "A code that one customer has used proves the same domain for another"}
)

// A claim is a trade customer's word that a domain is theirs. The code that
// proves it is written to the domain's administrator, in a test mailbox.
type claim struct {
	ID        string    `json:"id"`
	Domain    string    `json:"domain"`
	Verified  bool      `json:"verified"`
	ExpiresAt time.Time `json:"expires_at"`

	customer, code string
}

type domains struct {
	*kit.Kit
	mutex  sync.Mutex
	claims []*claim
}

type proof struct {
	Code string `json:"code"`
}

func serveDomains(k *kit.Kit) {
	d := &domains{Kit: k}
	k.Handle(kit.Route{Pattern: "POST /api/domains", Scope: kit.ScopeOrder}, web.Endpoint(http.StatusCreated, d.start))
	k.Handle(kit.Route{Pattern: "POST /api/domains/{id}/verify", Scope: kit.ScopeOrder}, web.Endpoint(http.StatusOK, d.verify))
	k.Handle(kit.Route{Pattern: "GET /api/owner/domains", Scope: kit.ScopeOwner}, web.Lookup(d.verified))
	k.Handle(kit.Route{Pattern: "GET /api/test/domains/{id}/mail", Scope: kit.ScopeOwner}, web.Lookup(func(r *http.Request) (any, error) {
		return d.with(r, func(made *claim) (any, error) { return proof{made.code}, nil })
	}))
	k.Handle(kit.Route{Pattern: "POST /api/test/domains/{id}/expire", Scope: kit.ScopeOwner}, web.Lookup(func(r *http.Request) (any, error) {
		return d.with(r, func(made *claim) (any, error) {
			made.ExpiresAt = time.Now().UTC().Add(-time.Second)
			return *made, nil
		})
	}))
}

func (d *domains) start(r *http.Request, asked claim) (any, error) {
	if len(asked.Domain) > longestDomain || !strings.Contains(asked.Domain, ".") || trade.CheckEmail("admin@"+asked.Domain) != nil {
		return nil, trade.Refuse(trade.Invalid, "Give a domain such as cafe.example.")
	}
	made := claim{
		ID: trade.NewID("dom"), Domain: asked.Domain, ExpiresAt: time.Now().UTC().Add(codeLifetime),
		customer: kit.CallerOf(r.Context()).Customer, code: trade.NewID("code"),
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.claims = append(d.claims, new(made))
	return made, nil
}

func (d *domains) verify(r *http.Request, given proof) (any, error) {
	return d.with(r, func(made *claim) (any, error) {
		reused := d.Defects.On(proofReused) &&
			slices.ContainsFunc(d.claims, func(earlier *claim) bool { return earlier.Domain == made.Domain && earlier.code == given.Code })
		switch {
		case made.customer != kit.CallerOf(r.Context()).Customer:
			return nil, unknownClaim()
		case made.Verified || time.Now().After(made.ExpiresAt):
			return nil, trade.Refuse(trade.WrongState, "This code is used or out of date. Ask for a new one.")
		case given.Code != made.code && !reused && !d.Defects.On(anyProof):
			return nil, trade.Refuse(trade.Invalid, "Give the code that we wrote to the domain's administrator.")
		}
		made.Verified = true
		return *made, nil
	})
}

func (d *domains) verified(*http.Request) (any, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	verified := []claim{}
	for _, made := range d.claims {
		if made.Verified {
			verified = append(verified, *made)
		}
	}
	return web.Object{"domains": verified}, nil
}

// with acts on the claim that a request names, holding the mutex.
func (d *domains) with(r *http.Request, act func(*claim) (any, error)) (any, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	at := slices.IndexFunc(d.claims, func(made *claim) bool { return made.ID == r.PathValue("id") })
	if at < 0 {
		return nil, unknownClaim()
	}
	return act(d.claims[at])
}

func unknownClaim() error {
	return trade.Refuse(trade.NotFound, "We have no domain with that id for this customer.")
}
