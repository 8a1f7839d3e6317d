package audit

import (
	"context"
	"encoding/base64"
	"net/http"
	"net/url"

	"github.com/doorknock/doorknock/internal/collect/botauth"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
)

// A visit is a guarded connection to one target. Close its client after use.
type visit struct {
	client     *guard.Client
	session    *fetch.Session
	candidates []*url.URL
	options    Options
}

func newVisit(input string, options Options) (*visit, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	typed, err := parseTarget(input)
	if err != nil {
		return nil, err
	}
	signer, err := botauth.FromEnvironment()
	if err != nil {
		return nil, err
	}
	config := guard.Config{Signer: signer, Policy: guard.Policy{Ranges: options.AllowPrivate}, Header: headerFor(typed, options.Header)}
	if len(config.Header) > 0 {
		// Credentials go to one origin, and never to a guess without TLS.
		typed.candidates = typed.candidates[:1]
	}
	for _, origin := range typed.origins() {
		config.HeaderOrigins = append(config.HeaderOrigins, guard.Origin(origin))
	}
	if options.TrustTarget {
		config.Policy.Origins = append(typed.origins(), options.alsoTrusted...)
	}
	if options.Progress != nil {
		config.OnExchange = func(exchange *evidence.Exchange) {
			options.Progress(Progress{Requests: int(exchange.ID), URL: exchange.URL})
		}
	}
	client := guard.New(config)
	client.Redactor().AddURL(typed.candidates[0])
	session := fetch.NewSession(client, fetch.Options{IgnoreRobots: options.IgnoreRobots, DropTrees: options.dropTrees, MaxPages: options.MaxPages})
	return &visit{client: client, session: session, candidates: typed.candidates, options: options}, nil
}

// headerFor returns the user's fields, with credentials from the address as Basic authentication.
func headerFor(typed target, given http.Header) http.Header {
	header := http.Header{}
	for name, values := range given {
		for _, value := range values {
			header.Add(name, value)
		}
	}
	if typed.user != nil && header.Get("Authorization") == "" {
		password, _ := typed.user.Password()
		header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(typed.user.Username()+":"+password)))
	}
	return header
}

// reach returns the first candidate that answers, else the likeliest. It is
// settled when nothing so far suggests that the site lives at another origin.
func (v *visit) reach(ctx context.Context) (address *url.URL, settled bool) {
	for _, candidate := range v.candidates {
		if answered, moved := v.session.Reach(ctx, candidate); answered {
			return candidate, !moved
		}
	}
	return v.candidates[0], false
}
