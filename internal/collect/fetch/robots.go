package fetch

import (
	"context"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/robots"
	"github.com/doorknock/doorknock/internal/version"
)

// robotsLimit is a little over the 500 KiB that are parsed, so that the parser sees where the cut falls.
const robotsLimit = 512 << 10

// A robotsVerdict is what one origin's robots.txt came to.
type robotsVerdict struct {
	file *robots.File
	// failure is set when the file could not be read, which RFC 9309 takes as a ban.
	failure *guard.Error
	// answered is true when the origin gave any answer, and moved when that led to another origin.
	answered, moved bool
}

// Reach makes first contact with an address's origin, by asking for its
// robots.txt. It says whether the origin answers, and whether it sends its
// visitors to another.
func (s *Session) Reach(ctx context.Context, address *url.URL) (answered, moved bool) {
	verdict, err := s.robotsOf(ctx, address)
	if err != nil {
		return false, false
	}
	return verdict.answered, verdict.moved
}

// Robots returns the robots.txt of an address's origin; an empty one if there is none.
func (s *Session) Robots(ctx context.Context, address *url.URL) *robots.File {
	verdict, err := s.robotsOf(ctx, address)
	if err != nil {
		return robots.Parse(nil)
	}
	return verdict.file
}

// Permits reports whether robots.txt allows an address, and a GET of it is harmless.
func (s *Session) Permits(ctx context.Context, address *url.URL) bool {
	return s.permit(ctx, address) == nil
}

func (s *Session) permit(ctx context.Context, address *url.URL) error {
	if err := harmless(ctx, address); err != nil || s.ignoreRobots {
		return err
	}
	verdict, err := s.robotsOf(ctx, address)
	switch {
	case err != nil:
		return err
	case verdict.failure != nil:
		return &guard.Error{Code: verdict.failure.Code, URL: address.String(), Message: verdict.failure.Message}
	case !verdict.file.Allows(version.ProductToken, address):
		return &guard.Error{Code: guard.CodeRobots, URL: address.String(),
			Message: "not read: robots.txt disallows it for Doorknock; on a site of your own, allow it there or use --ignore-robots"}
	default:
		return nil
	}
}

func (s *Session) robotsOf(ctx context.Context, address *url.URL) (*robotsVerdict, error) {
	origin := guard.Origin(address)
	return s.robots.get(ctx, origin, func() (*robotsVerdict, error) {
		location := origin + "/robots.txt"
		traced, trace := guard.WithTrace(ctx)
		exchange, err := s.follow(traced, Request{URL: location, Accept: "text/plain, */*;q=0.8", Limit: robotsLimit, Truncate: true}, harmless)
		if err != nil && ctx.Err() != nil {
			return nil, err
		}
		verdict := &robotsVerdict{file: robots.Parse(nil), failure: Failure(location, exchange, err)}
		hops := trace.Exchanges()
		verdict.answered = exchange != nil || (len(hops) > 0 && hops[0].Status != 0)
		verdict.moved = exchange != nil && !strings.HasPrefix(exchange.URL, origin+"/")
		if exchange != nil && (exchange.OK() || verdict.failure != nil) {
			s.Keep(evidence.File{Kind: evidence.FileRobots, URL: location, Exchange: exchange.ID})
		}
		switch {
		case verdict.failure != nil:
			verdict.failure = s.robotsFailure(verdict.failure, location)
		case exchange.OK():
			verdict.file = robots.Parse(exchange.Body)
			if len(exchange.Body) > robots.Limit && exchange.MediaType() != "text/html" {
				s.Report(evidence.Problem{Code: "robots_limit", URL: location,
					Message: "Only the first 500 KiB of robots.txt were read, as other crawlers do. Shorten it."})
			}
		}
		return verdict, nil
	})
}

// robotsFailure decides what a robots.txt that could not be read means for the rest of its origin.
func (s *Session) robotsFailure(failure *guard.Error, location string) *guard.Error {
	switch {
	case failure.Code == guard.CodeRedirects || (failure.Refused() && failure.URL != location) || failure.Code == guard.CodeBadURL:
		// A file that only redirects to nowhere counts as absent.
		s.Report(evidence.Problem{Code: failure.Code, URL: location, Message: failure.Message})
		return nil
	case failure.Code == guard.CodePrivate || failure.Code == guard.CodeUnreachable || failure.Code == guard.CodeChallenge:
		// The cause is the host's and not the file's.
		return failure
	default:
		return &guard.Error{Code: failure.Code, Message: "not read, because robots.txt could not be read (" + failure.Message +
			"); on a site of your own, repair it or use --ignore-robots"}
	}
}
