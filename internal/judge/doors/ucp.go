package doors

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

const (
	ucpShopping = "dev.ucp.shopping"
	ucpLodging  = "dev.ucp.lodging"
	ucpCheckout = ucpShopping + ".checkout"

	shopifyNote = "Shopify lets only the agents that it has approved complete a checkout. Others hand it to a person."
	silentNote  = "The UCP profile declares this, but its only endpoint could not be read."
)

var orderAndPay = []string{capability.Order, capability.Pay}

// limitUCP lowers a declared capability to what the rest of the profile bears out.
func limitUCP(o *offer, declaration evidence.Declaration, profile *evidence.Commerce) {
	services := servicesFor(declaration.Name, profile)
	isCallable := func(service evidence.Service) bool { return service.Transport != evidence.ServiceEmbedded }
	switch {
	case slices.ContainsFunc(services, isCallable):
	case len(services) > 0 && o.Capabilities[capability.Order] != "":
		o.halve("But it is only embedded, so a person finishes it.")
	default:
		o.void("But the profile has no endpoint for it.")
	}
	if declaration.NeedsPerson {
		o.halve("But the profile hands it to a person.")
	}
	if declaration.Name != ucpCheckout {
		return
	}

	switch handlers := profile.PaymentHandlers; {
	case len(handlers) == 0 && !hasMandate(profile):
		o.limit(grants{capability.Order: report.Partial}, orderAndPay, "But no payment handler is declared, so an agent has nothing to pay with.")
	case allNeedPerson(handlers):
		o.halve("But a person has to confirm each payment.")
	}
	if profile.Platform == evidence.PlatformShopify {
		o.note = shopifyNote
	}
}

func hasMandate(profile *evidence.Commerce) bool {
	return profile.Declares("dev.ucp.shopping.ap2_mandate", "dev.ucp.common.payment.ap2_mandate")
}

func allNeedPerson(handlers []evidence.PaymentHandler) bool {
	return len(handlers) > 0 && !slices.ContainsFunc(handlers, func(handler evidence.PaymentHandler) bool { return !handler.NeedsPerson })
}

// servicesFor returns the services that carry a capability: the one that its
// name starts with, or any for a capability common to all.
func servicesFor(name string, profile *evidence.Commerce) []evidence.Service {
	return slices.DeleteFunc(slices.Clone(profile.Services), func(service evidence.Service) bool {
		return !strings.HasPrefix(name, "dev.ucp.common.") && !strings.HasPrefix(name, service.Name+".")
	})
}

// bindServices ties each UCP profile to the doors that are its commerce
// services, and checks its checkout against what they list. Other services, such
// as one for support, stay doors in their own right.
func bindServices(readings []*reading) {
	for _, profile := range readings {
		if profile.door.Kind != evidence.DoorUCP {
			continue
		}
		for _, r := range readings {
			isService := func(service evidence.Service) bool {
				return (service.Name == ucpShopping || service.Name == ucpLodging) && serves(r.door, service)
			}
			if (r.profile == nil || !r.profile.live()) && slices.ContainsFunc(profile.door.Commerce.Services, isService) {
				r.profile = profile
			}
		}
		profile.checkCheckout(readings)
	}
}

func serves(door evidence.Door, service evidence.Service) bool {
	if string(door.Kind) != service.Transport {
		return false
	}
	return slices.ContainsFunc([]string{door.URL, door.Endpoint}, func(address string) bool {
		// A platform answers for a shop both on its own host and on the shop's.
		samePlatformPath := strings.HasSuffix(pathOf(address), "/ucp/mcp") && pathOf(address) == pathOf(service.Endpoint)
		return samePlatformPath || strings.TrimSuffix(address, "/") == strings.TrimSuffix(service.Endpoint, "/")
	})
}

func pathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return strings.TrimSuffix(parsed.Path, "/")
}

// checkCheckout compares a profile's checkout with the tools of its MCP service.
func (r *reading) checkCheckout(readings []*reading) {
	at := slices.IndexFunc(r.offers, func(o offer) bool { return o.Name == ucpCheckout })
	if at < 0 {
		return
	}
	services := servicesFor(ucpCheckout, r.door.Commerce)
	var listed, completes, answered, failed bool
	for _, other := range readings {
		if other.door.Kind != evidence.DoorMCP || !slices.ContainsFunc(services, func(s evidence.Service) bool { return serves(other.door, s) }) {
			continue
		}
		answers := other.live() || other.door.Status == evidence.DoorAuthRequired
		answered, failed = answered || answers, failed || !answers
		if other.live() && other.door.Listed {
			listed, completes = true, completes || other.lists("complete_checkout")
		}
	}
	hasOtherEndpoint := slices.ContainsFunc(services, func(service evidence.Service) bool {
		return service.Transport == evidence.ServiceREST || service.Transport == evidence.ServiceA2A
	})
	switch checkout := &r.offers[at]; {
	case listed && !completes:
		checkout.halve("But its MCP service lists no complete_checkout, so a person finishes it.")
	case failed && !answered && !hasOtherEndpoint && checkout.note == "":
		checkout.note = silentNote
	}
}

// limitToProfile keeps the tools of a UCP service within what its profile
// gives. Tools of the business's own, such as one for returns, stand on their own.
func (r *reading) limitToProfile() {
	if r.profile == nil {
		return
	}
	const why = "The UCP profile does not bear that out in full."
	commerce := r.profile.door.Commerce
	ceiling := r.profile.gives()
	if !r.profile.live() {
		ceiling = nil
	}
	r.each(func(o *offer) {
		if standard, ok := protocols().UCPTools[o.Name]; ok && !r.storefront {
			o.give(standard)
			if !standard.Undeclared {
				o.limit(ceiling, capability.All, why)
			}
		} else if commerce.Declares(ucpCheckout) && !o.implied {
			o.limit(ceiling, orderAndPay, why)
		}
		if commerce.Platform == evidence.PlatformShopify && o.Name == "complete_checkout" {
			o.note = shopifyNote
		}
	})
}
