package doors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

var declarationSources = map[evidence.DoorKind]string{
	evidence.DoorUCP:         "UCP capability ",
	evidence.DoorACP:         "ACP ",
	evidence.DoorWooCommerce: "WooCommerce Store API route ",
	evidence.DoorInbox:       "inbox item type ",
}

// declaredOffers looks up each of a door's declarations in its protocol's table.
func declaredOffers(door evidence.Door) []offer {
	commerce := door.Commerce
	var offers []offer
	for _, declaration := range commerce.Declared {
		from, known := protocols().Declarations[door.Kind][declaration.Name]
		switch {
		case !known:
			from.Reason = "It is no step of the customer's journey by itself."
		case from.Earlier != nil && declaration.Version < from.Since:
			from = *from.Earlier
		}
		o := newOffer(declaration.Name, declarationSources[door.Kind]+declaration.Name, from)
		o.listed = door.Kind == evidence.DoorInbox && door.Listed
		if len(from.Extends) > 0 && !commerce.Declares(from.Extends...) {
			o.void("It needs " + strings.Join(from.Extends, " or ") + ", which the door does not declare.")
		}
		if door.Kind == evidence.DoorUCP {
			limitUCP(&o, declaration, commerce)
		}
		if door.Kind == evidence.DoorWooCommerce && commerce.Catalogue.Items == commerce.Catalogue.NotForSale {
			o.void("But the store lists nothing that can be bought.")
		}
		offers = append(offers, o)
	}
	return offers
}

// impliedOffers are what a door gives by being there, or by the data it serves.
func impliedOffers(door evidence.Door) []offer {
	switch door.Kind {
	case evidence.DoorA2A:
		return agentOffers(door)
	case evidence.DoorX402:
		return paymentOffers(door.Commerce.PaymentHandlers)
	case evidence.DoorInbox:
		return profileOffers(door.Commerce)
	case evidence.DoorShopify:
		return []offer{productsOffer("Shopify", door.Commerce.Catalogue)}
	case evidence.DoorWooCommerce:
		return []offer{productsOffer("WooCommerce", door.Commerce.Catalogue)}
	default:
		return nil
	}
}

func implied(source, id string, state report.State) offer {
	o := newOffer("", source, rule{Gives: grants{id: state}})
	o.implied = true
	return o
}

// ap2Prefix starts the extension's URI, whose end differs between AP2's text and its samples.
const ap2Prefix = "https://github.com/google-agentic-commerce/ap2/"

func agentOffers(door evidence.Door) []offer {
	var offers []offer
	if door.Status == evidence.DoorLive {
		offers = append(offers, implied("A2A agent that takes messages", capability.Message, report.Yes))
	}
	if slices.ContainsFunc(door.Extensions, func(extension evidence.Extension) bool {
		return strings.HasPrefix(strings.ToLower(extension.URI)+"/", ap2Prefix) && slices.Contains(extension.Roles, "merchant")
	}) {
		offers = append(offers, implied("AP2 extension with the merchant role", capability.Pay, report.Yes))
	}
	return offers
}

func paymentOffers(handlers []evidence.PaymentHandler) []offer {
	if len(handlers) == 0 {
		return nil
	}
	o := implied("x402 payment challenge", capability.Pay, report.Yes)
	if !slices.ContainsFunc(handlers, isRealMoney) {
		o.note = "The x402 challenge names only test networks, where no real money moves."
	}
	return []offer{o}
}

func isRealMoney(handler evidence.PaymentHandler) bool {
	const baseSepolia = "eip155:84532"
	return handler.Network != baseSepolia && !slices.ContainsFunc([]string{"sepolia", "testnet", "devnet", "fuji", "amoy"},
		func(word string) bool { return strings.Contains(handler.Network, word) })
}

// profileOffers holds an inbox's profile to the same standards as a page's markup.
func profileOffers(commerce *evidence.Commerce) []offer {
	var offers []offer
	switch business := commerce.Business; {
	case business.Name == "":
	case business.HasPlace && business.HasHours:
		offers = append(offers, implied("inbox profile with name, place and hours", capability.Find, report.Yes))
	case business.HasPlace:
		offers = append(offers, implied("inbox profile with name and place, but no hours", capability.Find, report.Partial))
	case business.HasHours:
		offers = append(offers, implied("inbox profile with name and hours, but no place", capability.Find, report.Partial))
	}
	if commerce.Catalogue.Items > 0 {
		offers = append(offers, implied("inbox profile that lists services without prices", capability.Catalogue, report.Partial))
	}
	if len(commerce.Business.Payments) > 0 {
		offers = append(offers, implied("inbox profile that says how customers pay", capability.Pay, report.Partial))
	}
	return offers
}

func productsOffer(platform string, catalogue evidence.Catalogue) offer {
	o := newOffer("products", platform+" product list", rule{
		Reason: fmt.Sprintf("Products read: %d, of which %d with a price and %d with stock.", catalogue.Items, catalogue.Priced, catalogue.WithStock),
	})
	switch {
	case catalogue.Priced > 0:
		o.Capabilities[capability.Catalogue] = report.Yes
	case catalogue.Items > 0:
		o.Capabilities[capability.Catalogue] = report.Partial
	}
	if catalogue.WithStock > 0 {
		o.Capabilities[capability.Availability] = report.Yes
	}
	return o
}
