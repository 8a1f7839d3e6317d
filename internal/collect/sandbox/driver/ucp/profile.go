package ucp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/manifest"
	parser "github.com/doorknock/doorknock/internal/parse/ucp"
)

// The protocol's releases. They are dates, so they compare as text.
const (
	firstRelease  = "2026-01-11"
	secondRelease = "2026-01-23"
	thirdRelease  = "2026-04-08"
	fourthRelease = "2026-08-25"
)

const (
	shoppingService       = "dev.ucp.shopping"
	checkoutCapability    = shoppingService + ".checkout"
	fulfillmentCapability = shoppingService + ".fulfillment"
	discountCapability    = shoppingService + ".discount"
	consentCapability     = shoppingService + ".buyer_consent"
	orderCapability       = shoppingService + ".order"
	searchCapability      = shoppingService + ".catalog.search"
)

// A profile is what the driver needs from a merchant's /.well-known/ucp.
type profile struct {
	// version is the one that the merchant claims, and release the one whose shapes it uses.
	version, release string
	endpoint         string
	overMCP          bool
	commerce         evidence.Commerce
}

func (p *profile) declares(capability string) bool { return p.commerce.Declares(capability) }

func (p *profile) readsOrders() bool { return p.release >= thirdRelease && p.declares(orderCapability) }

// discover reads the merchant's profile, and chooses the service to call.
func discover(ctx context.Context, wire *sandbox.Wire) (profile, *evidence.Obstacle) {
	content, address, obstacle := profileDocument(ctx, wire)
	if obstacle != nil {
		return profile{}, obstacle
	}
	document, err := parser.Parse(content, address)
	if err != nil {
		return profile{}, broken(fmt.Sprintf("The UCP profile at %s cannot be used: %v.", address, err), "Correct the profile, or the plan's target.")
	}
	declared := profile{release: releaseOf(content, document.Version), commerce: document.Commerce}
	if declared.version = document.Version; !manifest.IsRelease(declared.version) {
		declared.version = declared.release
	}
	service, found := chooseService(document.Commerce.Services)
	if !found || !declared.declares(checkoutCapability) {
		return profile{}, broken(fmt.Sprintf("The UCP profile at %s offers no checkout over REST or MCP.", address),
			"Declare "+checkoutCapability+" and a service for it, or bind the roles under actions with protocol: custom.")
	}
	endpoint, err := url.Parse(service.Endpoint)
	if err != nil {
		return profile{}, broken("The UCP profile's endpoint is not an address: "+err.Error()+".", "Correct the profile.")
	}
	if !wire.Lists(endpoint) {
		return profile{}, broken(fmt.Sprintf("The UCP profile sends calls to %s, which is not in sandbox.origins.", service.Endpoint),
			fmt.Sprintf("If %s is a test system, add it to sandbox.origins; otherwise correct the profile's endpoint.", guard.Origin(endpoint)))
	}
	declared.endpoint, declared.overMCP = service.Endpoint, service.Transport == evidence.ServiceMCP
	return declared, nil
}

// profileDocument takes the profile from the public read, or else asks for it:
// a sandbox may bar crawlers, or show its profile only to the buyer.
func profileDocument(ctx context.Context, wire *sandbox.Wire) ([]byte, *url.URL, *evidence.Obstacle) {
	for _, door := range wire.Site.Doors {
		if door.Kind != evidence.DoorUCP || door.Status != evidence.DoorLive || len(door.Exchanges) == 0 {
			continue
		}
		exchange := wire.Site.Exchange(door.Exchanges[0])
		if address, err := url.Parse(door.URL); err == nil && wire.Lists(address) && exchange != nil && json.Valid(exchange.Body) {
			return exchange.Body, address, nil
		}
	}
	address, err := wire.Resolve("/.well-known/ucp")
	if err != nil {
		return nil, nil, broken("The target is not an address: "+err.Error()+".", "Correct target in the plan.")
	}
	call := wire.Send(ctx, sandbox.HTTPRequest{URL: address.String(), As: sandbox.Buyer})
	if call.Outcome != evidence.Accepted {
		return nil, nil, broken(fmt.Sprintf("The request for the UCP profile at %s was %s.", address, call.Describe()), "Serve the profile there, or correct the plan's target.")
	}
	// What was decoded from JSON can be encoded again.
	content, _ := json.Marshal(call.Body)
	return content, address, nil
}

// releaseOf goes by a profile's shape first, since many claim a release that they do not follow.
func releaseOf(content []byte, claimed string) string {
	document, _ := jsonvalue.Decode(content)
	_, listed := jsonvalue.First(document, "$.ucp.capabilities").([]any)
	switch {
	case listed:
		return firstRelease
	case !manifest.IsRelease(claimed) || claimed < thirdRelease:
		return secondRelease
	case claimed < fourthRelease:
		return thirdRelease
	default:
		return fourthRelease
	}
}

// chooseService prefers REST to MCP, and the shopping service to one of another name.
func chooseService(services []evidence.Service) (evidence.Service, bool) {
	shopping := slices.DeleteFunc(slices.Clone(services), func(s evidence.Service) bool { return !strings.HasPrefix(s.Name, shoppingService) })
	for _, candidates := range [][]evidence.Service{shopping, services} {
		for _, transport := range []string{evidence.ServiceREST, evidence.ServiceMCP} {
			if at := slices.IndexFunc(candidates, func(s evidence.Service) bool { return s.Transport == transport }); at >= 0 {
				return candidates[at], true
			}
		}
	}
	return evidence.Service{}, false
}

// introduce reads a checkout that does not exist. A merchant that will not deal with
// Doorknock at all says so then, which makes one cause instead of one for each check.
func (d *driver) introduce(ctx context.Context) *evidence.Obstacle {
	call := d.send(ctx, getCheckout, sandbox.NewKey(), nil, sandbox.Request{As: sandbox.Buyer})
	switch {
	case rejectsPlatform(call):
		return broken(fmt.Sprintf("The merchant does not accept Doorknock's UCP profile, so no checkout can be made: %s.", strings.TrimSuffix(cmp.Or(call.Message, call.Code, call.Describe()), ".")),
			"Let the sandbox fetch the profile: set sandbox.listen, and sandbox.public_url to an HTTPS address that leads to it.")
	case hasCode(call, "signature_missing"):
		return broken("The merchant takes only signed requests, so no checkout can be made.",
			"Let the sandbox accept an API key or a bearer token, and give it under principals.buyer in the plan.")
	default:
		return nil
	}
}
