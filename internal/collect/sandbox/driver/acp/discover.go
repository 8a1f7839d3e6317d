package acp

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

const wellKnown = "/.well-known/acp.json"

// A service is where and how a merchant takes calls.
type service struct {
	sessions string
	version  version
	// currency is the first that discovery lists, if any.
	currency string
}

func discover(ctx context.Context, wire *sandbox.Wire) (service, *evidence.Obstacle) {
	document := discovery(ctx, wire)
	named := cmp.Or(setting(wire, "api_base"), jsonvalue.Text(jsonvalue.Member(document, "api_base_url")), wire.Site.Target)
	base, err := wire.Resolve(named)
	if err != nil || !wire.Lists(base) {
		return service{}, outside(named, base)
	}
	base.RawQuery, base.Fragment = "", ""
	found := service{
		sessions: strings.TrimRight(base.String(), "/") + "/checkout_sessions",
		currency: jsonvalue.Text(jsonvalue.First(document, "$.capabilities.supported_currencies[0]")),
	}

	protocol := jsonvalue.Member(document, "protocol")
	found.version = cmp.Or(version(setting(wire, "api_version")), version(wire.Header(sandbox.Buyer).Get("API-Version")),
		newest(append(jsonvalue.Select(protocol, "$.supported_versions[*]"), jsonvalue.Member(protocol, "version"))))
	if found.version == "" {
		found.version = askVersion(ctx, wire, found.sessions)
	}
	if !manifest.IsRelease(string(found.version)) {
		return service{}, needs(fmt.Sprintf("The ACP version %.40q is not the date of a release.", found.version),
			fmt.Sprintf("values:\n  api_version: %q", releases[len(releases)-1]))
	}
	return found, nil
}

func outside(named string, base *url.URL) *evidence.Obstacle {
	if base != nil && base.Host != "" {
		named = guard.Origin(base)
	}
	return &evidence.Obstacle{
		Cause:     fmt.Sprintf("The ACP checkout is at %.200q, which is not in sandbox.origins.", named),
		NextStep:  "Give the test system's base address in the plan, and list its origin in sandbox.origins.",
		PlanLines: "values:\n  api_base: https://staging.shop.example/acp",
		Broken:    true,
	}
}

// discovery returns the merchant's discovery document, or nil: early versions have none.
func discovery(ctx context.Context, wire *sandbox.Wire) any {
	for _, door := range wire.Site.Doors {
		if door.Kind != evidence.DoorACP || len(door.Exchanges) == 0 {
			continue
		}
		if exchange := wire.Site.Exchange(door.Exchanges[0]); exchange != nil {
			if document, _ := jsonvalue.Decode(exchange.Body); isDiscovery(document) {
				return document
			}
		}
	}
	if address, err := wire.Resolve(wellKnown); err == nil {
		// A staging site may ask for credentials everywhere.
		if call := wire.Send(ctx, sandbox.HTTPRequest{URL: address.String(), As: sandbox.Buyer}); isDiscovery(call.Body) {
			return call.Body
		}
	}
	return nil
}

func isDiscovery(document any) bool {
	return strings.EqualFold(jsonvalue.Text(jsonvalue.First(document, "$.protocol.name")), "acp")
}

// newest returns the latest of some versions whose shapes are known, or else the latest that is a date.
func newest(offered []any) version {
	var known, dated version
	for _, item := range offered {
		v := version(jsonvalue.Text(item))
		if slices.Contains(releases, v) {
			known = max(known, v)
		} else if manifest.IsRelease(string(v)) {
			dated = max(dated, v)
		}
	}
	return cmp.Or(known, dated)
}

// askVersion reads a session that does not exist, in one version after another,
// until the merchant names its own or stops objecting.
func askVersion(ctx context.Context, wire *sandbox.Wire, sessions string) version {
	for _, tried := range releases {
		call := wire.Send(ctx, sandbox.HTTPRequest{URL: sessions + "/doorknock-no-such-session", As: sandbox.Buyer, Header: protocolHeader(tried)})
		named := newest(append(jsonvalue.Select(call.Body, "$.supported_versions[*]"), call.Header.Get("API-Version")))
		objected := call.Outcome == evidence.Refused && call.Status != http.StatusNotFound &&
			strings.Contains(strings.ToLower(call.Code+call.Message), "version")
		if named != "" && (named != tried || !objected) {
			return named
		}
		if !objected {
			return tried
		}
	}
	return releases[0]
}
