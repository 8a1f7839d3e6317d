package access

import (
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
)

// A gate decides who may do what, for routes and tools alike.
type gate struct {
	*kit.Kit
	grants map[string]grant
}

// A need is what one call asks of its token.
type need struct {
	scope string
	// record is the id of the checkout or order that it names, if any.
	record         string
	reads, commits bool
}

// A denial is a refusal of access.
type denial struct {
	status        int
	code, message string
}

const (
	codeMissing = "token_missing"
	codeExpired = "token_expired"
	codeScope   = "insufficient_scope"
)

// admit returns the call's grant, as far as it is known, and why the call may not go on.
func (g gate) admit(header http.Header, asked need) (grant, *denial) {
	granted, denied := g.authenticate(header, asked)
	switch {
	case denied != nil:
		return granted, denied
	case !slices.Contains(granted.scopes, asked.scope) && (!asked.commits || !g.Defects.On(scopeIgnored)):
		return granted, &denial{http.StatusForbidden, codeScope, "This token lacks the scope " + asked.scope + ". Ask the customer for a token that has it."}
	case !g.mayTouch(granted, asked):
		// The answer does not reveal that the record exists.
		return granted, &denial{http.StatusNotFound, trade.NotFound, "We have no record with that id for this customer."}
	case asked.commits:
		return granted, g.checkSpending(granted, asked.record)
	default:
		return granted, nil
	}
}

func (g gate) authenticate(header http.Header, asked need) (grant, *denial) {
	scheme, token, _ := strings.Cut(header.Get("Authorization"), " ")
	granted, known := g.grants[token]
	refuse := func(code, cause string) (grant, *denial) {
		return granted, &denial{http.StatusUnauthorized, code, cause + " Ask the customer to sign in for a new token, and send it in the Authorization header."}
	}
	switch {
	case !strings.EqualFold(scheme, "Bearer"):
		return refuse(codeMissing, "This call needs a customer's token.")
	case !known:
		return refuse("token_invalid", "We did not issue this token.")
	case granted.audience != shopName && !g.Defects.On(audienceIgnored):
		return refuse("wrong_audience", "This token was issued for another service.")
	case granted.revoked && !g.Defects.On(revokedWorks):
		return refuse("token_revoked", "The customer has revoked this token.")
	case time.Now().After(granted.expires) && (!asked.reads || !g.Defects.On(expiredReads)):
		return refuse(codeExpired, "This token has expired.")
	default:
		return granted, nil
	}
}

// mayTouch leaves an unknown id to the handler. A guest's record belongs to whoever holds its id.
func (g gate) mayTouch(granted grant, asked need) bool {
	owner, _ := g.Store.Owner(asked.record)
	return owner == "" || owner == granted.Customer || slices.Contains(granted.scopes, kit.ScopeOwner) || (asked.reads && g.Defects.On(strangerReads))
}

func (g gate) checkSpending(granted grant, checkoutID string) *denial {
	refuse := func(code, cause string) *denial {
		return &denial{http.StatusForbidden, code, cause + " Nothing was charged. Ask the customer for a token that covers this order."}
	}
	switch {
	case granted.merchant != shopName:
		return refuse("wrong_merchant", "This token may only pay another merchant.")
	case granted.currency != trade.Currency:
		return refuse("wrong_currency", "This token may only pay in "+granted.currency+".")
	case granted.most == 0 || g.Defects.On(capIgnored):
		return nil
	}
	// Only a checkout has a total before it is paid.
	if checkout, err := g.Store.Checkout(checkoutID); err != nil || checkout.Bill.Total > granted.most {
		return refuse("over_limit", "This token may only pay for a checkout of at most "+granted.most.String()+".")
	}
	return nil
}
