package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/idna"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
)

// MaxRedirects is the most that are followed from one address.
const MaxRedirects = 10

const defaultAccept = "text/html, application/xhtml+xml, application/json;q=0.9, */*;q=0.8"

// A Request is a GET of one address.
type Request struct {
	URL    string
	Accept string
	// Limit bounds the body; zero means guard.PageLimit.
	Limit int64
	// Truncate keeps the first Limit bytes of a longer body instead of failing.
	Truncate bool
}

// answerKey identifies an answer. Its limit is set only for a second try at a
// body that an earlier, smaller limit cut short.
type answerKey struct {
	address string
	limit   guard.Limit
}

// Get reads an address, following redirects, and returns the last exchange.
// Any HTTP status is an exchange; any error is a *guard.Error.
func (s *Session) Get(ctx context.Context, request Request) (*evidence.Exchange, error) {
	exchange, err := s.follow(ctx, request, s.permit)
	if err == nil {
		err = s.markup.admit(exchange)
	}
	if err != nil {
		return nil, guard.Explain(err, request.URL)
	}
	return exchange, nil
}

func (s *Session) follow(ctx context.Context, request Request, permit func(context.Context, *url.URL) error) (*evidence.Exchange, error) {
	address, err := resolve(&url.URL{}, request.URL)
	if err != nil {
		return nil, err
	}
	var visited []string
	for {
		if len(visited) > MaxRedirects || slices.Contains(visited, address.String()) {
			return nil, TooManyRedirects("")
		}
		visited = append(visited, address.String())
		if err := permit(ctx, address); err != nil {
			return nil, err
		}
		answer, err := s.answer(ctx, address, request)
		if err != nil {
			return nil, err
		}
		location := answer.Header.Get("Location")
		if !isRedirect(answer.Exchange.Status) || location == "" {
			return answer.Exchange, nil
		}
		if address, err = resolve(address, location); err != nil {
			return nil, err
		}
	}
}

// TooManyRedirects is the failure of an address that leads on without end.
func TooManyRedirects(address string) *guard.Error {
	return &guard.Error{Code: guard.CodeRedirects, URL: address, Message: fmt.Sprintf("skipped: it redirects in a loop, or more than %d times", MaxRedirects)}
}

// Loops reports whether a GET of an address ends in too many redirects.
func (s *Session) Loops(ctx context.Context, address string) bool {
	_, err := s.Get(ctx, Request{URL: address})
	return err != nil && guard.Explain(err, address).Code == guard.CodeRedirects
}

func isRedirect(status int) bool {
	return slices.Contains([]int{301, 302, 303, 307, 308}, status)
}

// resolve gives an address one spelling, so that it is fetched once.
func resolve(base *url.URL, reference string) (*url.URL, error) {
	address, err := base.Parse(strings.TrimSpace(reference))
	if err != nil || (address.Scheme != "http" && address.Scheme != "https") || address.Hostname() == "" {
		return nil, &guard.Error{Code: guard.CodeBadURL, Message: fmt.Sprintf("refused: %.200q is not an http or https address", reference)}
	}
	address.User, address.Fragment, address.RawFragment = nil, "", ""
	_, address.Host, _ = strings.Cut(guard.Origin(address), "://")
	if ascii, err := idna.ToASCII(address.Host); err == nil {
		address.Host = ascii
	}
	address.Path = cmp.Or(address.Path, "/")
	address.RawQuery = strings.ReplaceAll(address.RawQuery, " ", "%20")
	return address, nil
}

func (s *Session) answer(ctx context.Context, address *url.URL, request Request) (guard.Answer, error) {
	limit := guard.Limit{Bytes: cmp.Or(request.Limit, guard.PageLimit), Truncate: request.Truncate}
	asked := false
	ask := func() (guard.Answer, error) {
		asked = true
		return s.ask(ctx, address, cmp.Or(request.Accept, defaultAccept), limit)
	}
	answer, err := s.answers.get(ctx, answerKey{address: address.String()}, ask)
	var failure *guard.Error
	cutShort := (errors.As(err, &failure) && failure.Code == guard.CodeTooLarge && limit.Bytes > guard.PageLimit) ||
		(err == nil && answer.Exchange.Truncated && len(answer.Body) > 0 && int64(len(answer.Body)) < limit.Bytes)
	if cutShort && !asked {
		return s.answers.get(ctx, answerKey{address: address.String(), limit: limit}, ask)
	}
	return answer, err
}

// ask sends a GET, and once more if the server names a time to come back. The guard does the waiting.
func (s *Session) ask(ctx context.Context, address *url.URL, accept string, limit guard.Limit) (guard.Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return guard.Answer{}, &guard.Error{Code: guard.CodeBadURL, Message: "refused: the address is malformed"}
	}
	request.Header.Set("Accept", accept)
	answer, err := s.guard.Do(request, limit)
	if err != nil {
		return answer, err
	}
	status := answer.Exchange.Status
	if _, invited := guard.RetryAfter(answer.Header.Get("Retry-After"), time.Now()); invited &&
		(status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable) {
		if second, err := s.guard.Do(request, limit); err == nil {
			return second, nil
		}
	}
	return answer, nil
}

// Client returns an HTTP client, under the same rules as Get, for a protocol's
// own handshake and list calls.
func (s *Session) Client() *http.Client {
	return &http.Client{Transport: permitted{s}, CheckRedirect: checkRedirect}
}

type permitted struct{ session *Session }

func (p permitted) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := p.session.permit(request.Context(), request.URL); err != nil {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, guard.Explain(err, request.URL.String())
	}
	return p.session.guard.RoundTrip(request)
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	switch {
	case len(via) > MaxRedirects:
		return TooManyRedirects(via[0].URL.String())
	case next.Method != via[0].Method:
		// A handshake that is turned into a GET would only fetch some page again.
		return http.ErrUseLastResponse
	default:
		return nil
	}
}
