// Package access judges which AI agents a site's robots.txt admits, and
// whether the site opts out of AI use. Neither changes the score.
package access

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/challenge"
	"github.com/doorknock/doorknock/internal/parse/robots"
	"github.com/doorknock/doorknock/internal/site"
)

const (
	statusTooManyRequests = 429
	statusServerError     = 500
)

// A Reading is what a site says about AI agents.
type Reading struct {
	// Agents says, for each known token, whether robots.txt lets it fetch "/".
	Agents map[string]bool
	// OptOutReasons names each signal that opts the site out of AI use.
	OptOutReasons []string
}

// Read judges a site's access rules.
func Read(s *site.Site) Reading {
	home, err := url.Parse(s.Home)
	if err != nil {
		home = &url.URL{}
	}
	rules, known := robotsOf(s.Bundle, home)
	root := &url.URL{Path: "/"}

	reading := Reading{Agents: map[string]bool{}, OptOutReasons: signalReasons(s, home, rules)}
	var barred []string
	for _, agent := range knownAgents() {
		allowed := rules.Allows(agent.Token, root)
		reading.Agents[agent.Token] = known && allowed
		if !allowed && agent.Purpose == Training && rules.Names(agent.Token) {
			barred = append(barred, agent.Token)
		}
	}
	if len(barred) > 0 {
		reading.OptOutReasons = append(reading.OptOutReasons, "robots.txt bars training crawlers by name: "+strings.Join(barred, ", "))
	}
	return reading
}

// robotsOf returns the rules of the home page's origin. They are not known,
// which is no permission, when the server failed or turned the request away.
func robotsOf(bundle *evidence.Bundle, home *url.URL) (rules *robots.File, known bool) {
	none := robots.Parse(nil)
	exchange := fileOf(bundle, evidence.FileRobots, home)
	if exchange == nil {
		return none, !slices.ContainsFunc(bundle.Exchanges, func(e *evidence.Exchange) bool {
			return e.Error != "" && strings.HasSuffix(e.URL, "/robots.txt") && sameOrigin(e.URL, home)
		})
	}
	if _, challenged := challenge.Detect(exchange); challenged {
		return none, false
	}
	if exchange.OK() {
		return robots.Parse(exchange.Body), true
	}
	return none, exchange.Status != 0 && exchange.Status != statusTooManyRequests && exchange.Status < statusServerError
}

// fileOf returns the answer for the origin's file of one kind, or nil.
func fileOf(bundle *evidence.Bundle, kind evidence.FileKind, home *url.URL) *evidence.Exchange {
	for _, file := range bundle.FilesOf(kind) {
		if sameOrigin(file.URL, home) {
			return bundle.Exchange(file.Exchange)
		}
	}
	return nil
}

func sameOrigin(address string, home *url.URL) bool {
	parsed, err := url.Parse(address)
	return err == nil && originOf(parsed) == originOf(home)
}

func originOf(address *url.URL) string {
	defaultPort := ":80"
	if address.Scheme == "https" {
		defaultPort = ":443"
	}
	return address.Scheme + "://" + strings.TrimSuffix(strings.ToLower(address.Host), defaultPort)
}
