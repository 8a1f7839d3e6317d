package door

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// absentPath shows how a site answers for something that it does not have.
const absentPath = "/.well-known/doorknock-no-such-file"

// Named reports whether the business names the address, so that a door is expected there.
func (l Lead) Named() bool { return l.NamedBy != "" }

// Door starts the record of the lead's door from the exchanges that show it.
func (l Lead) Door(exchanges ...*evidence.Exchange) evidence.Door {
	door := evidence.Door{Kind: l.Kind, URL: l.URL, NamedBy: l.NamedBy}
	Observe(&door, exchanges...)
	return door
}

// Observe adds exchanges to a door's record. The first one dates it.
func Observe(door *evidence.Door, exchanges ...*evidence.Exchange) {
	for _, exchange := range exchanges {
		if exchange == nil {
			continue
		}
		if len(door.Exchanges) == 0 {
			door.ObservedAt, door.Signed = exchange.At, exchange.Signed
		}
		door.Exchanges = append(door.Exchanges, exchange.ID)
	}
}

// Report passes on problems, unless the door may be somebody else's.
func (l Lead) Report(session *fetch.Session, problems ...evidence.Problem) {
	if l.Tentative {
		return
	}
	for _, problem := range problems {
		session.Report(problem)
	}
}

// Miss gives the status and detail of a door whose request did not succeed,
// and reports a failure that may have hidden it.
func (l Lead) Miss(session *fetch.Session, address string, exchange *evidence.Exchange, err error) (evidence.DoorStatus, string) {
	if failure := fetch.Failure(address, exchange, err); failure != nil {
		l.Report(session, evidence.Problem{Code: failure.Code, URL: failure.URL, Message: failure.Message, Hides: hides(failure)})
		if failure.Refused() {
			return evidence.DoorRefused, failure.Message
		}
		return evidence.DoorUnreachable, failure.Message
	}
	answered := fmt.Sprintf("it answered %d %s", exchange.Status, http.StatusText(exchange.Status))
	switch exchange.Status {
	case http.StatusUnauthorized, http.StatusPaymentRequired:
		return evidence.DoorAuthRequired, answered
	case http.StatusForbidden:
		return evidence.DoorUnreachable, answered
	default:
		return evidence.DoorBroken, answered
	}
}

// PassedLimit reports whether a document was refused for passing a limit. Its
// door is then unreachable and not broken, since it may work for an agent.
func (l Lead) PassedLimit(session *fetch.Session, found *evidence.Door, err error) bool {
	limit, passed := errors.AsType[*doctree.LimitError](err)
	if passed {
		found.Status, found.Detail = evidence.DoorUnreachable, "skipped: "+limit.Error()
		l.Report(session, evidence.Problem{Code: limit.Code, URL: found.URL, Message: found.Detail, Hides: true})
	}
	return passed
}

// hides is false for failures that no agent would get past, however often it tried.
func hides(failure *guard.Error) bool {
	return !failure.Refused() && failure.Code != guard.CodeUnreachable && failure.Code != guard.CodeRedirects && failure.Code != guard.CodeEncoding
}

// MissGuess reports a guess that may have hidden a door. Most failed guesses
// only mean that nothing is there, and are passed over.
func (l Lead) MissGuess(ctx context.Context, session *fetch.Session, exchange *evidence.Exchange, err error) {
	failure := fetch.Failure(l.URL, exchange, err)
	address, parseErr := url.Parse(l.URL)
	if failure == nil || parseErr != nil || l.Tentative || failure.Code == guard.CodeChallenge {
		return
	}
	origin := address.Scheme + "://" + address.Host
	// A site that sends every unknown address round in circles only means that nothing is there.
	if failure.Code == guard.CodeRedirects && !session.Loops(ctx, origin+absentPath) {
		session.Report(evidence.Problem{Code: failure.Code, URL: failure.URL, Message: failure.Message})
	}
	if !hides(failure) {
		return
	}
	if failure.Code == guard.CodeServerError && exchange != nil {
		if exchange.Status == http.StatusNotImplemented {
			return
		}
		if control, err := session.Get(ctx, fetch.Request{URL: origin + absentPath}); err == nil && control.Status == exchange.Status {
			return
		}
	}
	if failure.Code == guard.CodeRateLimited || (exchange == nil && !failure.Sent) {
		// These strike every remaining guess alike, so they are one problem.
		failure.URL, failure.Message = origin+"/", "not every usual address of a door could be tried: "+failure.Message
	}
	session.Report(evidence.Problem{Code: failure.Code, URL: failure.URL, Message: failure.Message, Hides: true})
}
