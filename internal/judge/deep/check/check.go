// Package check is what a deep check is written against. A check only says what
// it saw, what was broken and what it could not measure. Package deep turns
// that into a result, so no check can pass without evidence.
package check

import (
	"net/url"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// A Check automates one check of the rubric.
type Check struct {
	ID string
	// Wants lists absolute addresses to read before judging, beyond the crawl.
	// It is asked again once they are read, so one document may lead to the next.
	// It may be nil.
	Wants func(*Input) []string
	// Experiments are the sandbox experiments that it judges.
	Experiments []string
	// Last is set for a check on the assessment itself, which reads Input.Results.
	Last  bool
	Judge func(*Input, *Finding)
}

// Input is the evidence that checks judge. It is not safe for concurrent use.
type Input struct {
	*site.Site
	// Plan is empty, not nil, when the run had none.
	Plan *plan.Plan
	// Profile is "commerce", "content" or "service".
	Profile string
	// Results holds the other checks' results, for a check that is Last.
	Results []report.Check
	// Assessment is the report so far, without its checks, for a check that is Last.
	Assessment *report.Deep
	// Checks are all the automated checks, for one that is Last.
	Checks []Check

	shared map[any]any
}

// Shared returns what compute derives from the input, working it out once for
// all the checks that ask. The key is a value of a type private to the caller.
// What is derived is dropped whenever more evidence has been read.
func Shared[T any](in *Input, key any, compute func(*Input) T) T {
	if value, known := in.shared[key]; known {
		return value.(T)
	}
	value := compute(in)
	if in.shared == nil {
		in.shared = map[any]any{}
	}
	in.shared[key] = value
	return value
}

// A Reading is what came of asking for one address.
type Reading struct {
	// Exchange is the last one after redirects, with any status; nil when Unread is set.
	Exchange *evidence.Exchange
	// Unread says why nothing is known of the address: it was not asked for, we
	// would not go there, or it gave a time-out, a challenge, a 429 or a 5xx.
	Unread string
}

type readingsKey struct{}

// Read returns the answer to an absolute address that was crawled or wanted.
func (in *Input) Read(address string) Reading {
	readings := Shared(in, readingsKey{}, func(in *Input) map[string]Reading {
		readings := map[string]Reading{}
		for _, crawled := range in.Readable {
			readings[Normal(crawled.Exchange.URL)] = Reading{Exchange: crawled.Exchange}
		}
		for _, followUp := range in.FollowUps {
			if exchange := in.Exchange(followUp.Exchange); exchange != nil && followUp.Code == "" {
				readings[Normal(followUp.URL)] = Reading{Exchange: exchange}
			} else {
				readings[Normal(followUp.URL)] = Reading{Unread: followUp.Message}
			}
		}
		return readings
	})
	if reading, asked := readings[Normal(address)]; asked {
		return reading
	}
	return Reading{Unread: NotAsked}
}

// Unasked returns, once each, those of the addresses that the run has not come to.
func (in *Input) Unasked(addresses []string) []string {
	var unasked []string
	seen := map[string]bool{}
	for _, address := range addresses {
		if address = Normal(address); !seen[address] && in.Read(address).Unread == NotAsked {
			seen[address] = true
			unasked = append(unasked, address)
		}
	}
	return unasked
}

// NotAsked is the Unread of an address that the run never came to.
const NotAsked = "it was not requested in this run"

// Page returns the HTML page at an address that was crawled or wanted, or nil
// if there is none: no answer, an error status, or another kind of document.
func (in *Input) Page(address string) *site.Page {
	exchange := in.Read(address).Exchange
	if exchange == nil || !exchange.OK() || !page.LooksLikeHTML(exchange) {
		return nil
	}
	if parsed := in.Parse(exchange); parsed != nil {
		return &site.Page{Page: parsed, Topic: evidence.TopicOther, Exchange: exchange}
	}
	return nil
}

// Resolve makes an address from the plan absolute.
func (in *Input) Resolve(reference string) string {
	base, err := url.Parse(in.Target)
	if err != nil {
		return reference
	}
	if address, err := base.Parse(reference); err == nil {
		return address.String()
	}
	return reference
}

// Normal gives an address one spelling for comparing: no fragment, and "/" for an empty path.
func Normal(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	parsed.Fragment, parsed.RawFragment = "", ""
	if parsed.Path == "" {
		parsed.Path = "/"
	}
	return parsed.String()
}
