package draft

import (
	"cmp"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
)

func sandbox(w *writer, _ *survey) {
	w.note("Changing calls need this block and --sandbox. Name a test system, never the live one.")
	w.offer("sandbox:")
	w.offer("  authorized_by: Your name or team")
	w.offer("  origins: [https://staging.example]")
	w.offer("  expires: 2000-01-01  # the last day of the authorisation")
	w.offer("principals:")
	w.offer(`  buyer: {headers: {Authorization: "Bearer ${BUYER_TOKEN}"}}`)
}

// actions proposes how to act in the sandbox: by a commerce protocol, or else by the site's own operations.
func actions(w *writer, s *survey) {
	protocol, calls := checkoutProtocol(s), findCalls(s)
	var bindings []binding
	switch protocol {
	case evidence.DoorUCP:
	case evidence.DoorACP:
		// ACP has no catalogue of its own.
		bindings = catalogueBindings(calls)
	default:
		bindings = append(purchaseBindings(calls), catalogueBindings(calls)...)
	}

	uses := func(placeholder string) bool {
		return protocol != "" || slices.ContainsFunc(bindings, func(b binding) bool { return b.uses(placeholder) })
	}
	if protocol != "" {
		w.note("The site has a checkout that Doorknock can drive. Give it a product and a test payment.")
		w.offer("protocol: %s", protocol)
	}
	if uses(productValue) {
		w.offer("product: %s  # well stocked in the sandbox, since a run places many orders", quote(productForSale(s)))
	}
	if uses(paymentValue) {
		w.offer(`payment: {token: "${TEST_PAYMENT_TOKEN}"}`)
	}
	switch {
	case len(bindings) > 0:
		offerBindings(w, bindings, protocol == "")
	case protocol == "":
		exampleActions(w)
	}
}

// checkoutProtocol returns the commerce protocol that the site declares a checkout in, or "".
func checkoutProtocol(s *survey) evidence.DoorKind {
	for _, kind := range []evidence.DoorKind{evidence.DoorUCP, evidence.DoorACP} {
		if slices.ContainsFunc(s.Doors, func(door evidence.Door) bool {
			return door.Kind == kind && door.Status == evidence.DoorLive && door.Commerce != nil && door.Commerce.Declares("checkout", "dev.ucp.shopping.checkout")
		}) {
			return kind
		}
	}
	return ""
}

func productForSale(s *survey) string {
	id := ""
	for _, found := range s.wares {
		id = cmp.Or(id, found.forSale)
	}
	return cmp.Or(id, "YOUR-ITEM-ID")
}

func offerBindings(w *writer, bindings []binding, needsPurchase bool) {
	w.note("How to act in the sandbox, drafted from the site's own operations. Check each call, and replace any " + toFill + ".")
	has := func(role string) bool {
		return slices.ContainsFunc(bindings, func(b binding) bool { return b.role == role })
	}
	if needsPurchase && !has(commitRole) {
		w.note("No operation pays, orders or books. Add commit, such as: {http: {method: POST, url: /orders, json: {item: a1}}}")
	}
	if needsPurchase && !has(effectsRole) {
		w.note(`No operation lists what was made. Add effects, such as: {http: {url: /orders}, items: "$.orders[*]"}`)
	}
	w.offer("actions:")
	for _, b := range bindings {
		w.offer("  %s:  # %s", b.role, purposes[b.role])
		for _, line := range b.lines {
			w.offer("    %s", line)
		}
	}
}

// exampleActions shows how roles are bound. The addresses are examples, not the site's own.
func exampleActions(w *writer) {
	w.note("How to act in the sandbox. These are examples: put your own calls in their place.")
	w.offer("actions:")
	w.offer("  commit:  # %s", purposes[commitRole])
	w.offer("    http: {method: POST, url: /orders, json: {item: a1, quantity: 1}}")
	w.offer("    key: {header: Idempotency-Key}")
	w.offer("    id: $.id")
	w.offer("  effects:  # %s", purposes[effectsRole])
	w.offer("    http: {url: /orders}")
	w.offer("    items: $.orders[*]")
}
