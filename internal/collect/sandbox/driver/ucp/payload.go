package ucp

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const shipping = "shipping"

// filled returns an object without its empty texts.
func filled(members object) object {
	maps.DeleteFunc(members, func(_ string, member any) bool { return member == "" })
	return members
}

func (d *driver) createPayload(request sandbox.Request) object {
	payload := object{"line_items": []any{object{"item": object{"id": value(request, "product")}, "quantity": request.Values["quantity"]}}}
	d.askForCurrency(payload, value(request, "currency"))
	// This release takes an instrument from the start, and must not show its credential again.
	if d.release == firstRelease && value(request, "payment") != "" && d.handler("") != "" {
		payload["payment"] = object{"instruments": []any{d.instrument("offered", "", request)}}
	}
	return payload
}

func (d *driver) askForCurrency(payload object, currency string) {
	switch {
	case d.release == firstRelease:
		payload["currency"], payload["payment"] = currency, object{}
	case d.release >= thirdRelease && currency != "":
		payload["context"] = object{"currency": currency}
	}
}

// updatePayload is the whole checkout, since an update replaces it. The product
// and the currency stay as the merchant last showed them, unless others are asked for.
func (d *driver) updatePayload(id string, view any, methods []any, request sandbox.Request) object {
	kept := func(name, path string) string {
		if d.asks(request, name) {
			return value(request, name)
		}
		return cmp.Or(textAt(view, path), value(request, name))
	}
	line := object{"id": textAt(view, "$.line_items[0].id"), "item": object{"id": kept("product", "$.line_items[0].item.id")}, "quantity": request.Values["quantity"]}
	first, last, _ := strings.Cut(value(request, "name"), " ")
	payload := object{
		"line_items": []any{filled(line)},
		"buyer":      filled(object{"email": value(request, "email"), "first_name": first, "last_name": last, "phone_number": value(request, "phone")}),
	}
	if d.release < thirdRelease {
		payload["id"] = id
	}
	d.askForCurrency(payload, kept("currency", "$.currency"))
	if len(methods) > 0 {
		payload["fulfillment"] = object{"methods": methods}
	}
	return payload
}

func postalAddress(request sandbox.Request) object {
	first, last, _ := strings.Cut(value(request, "name"), " ")
	return filled(object{
		"first_name": first, "last_name": last, "street_address": value(request, "street"), "address_locality": value(request, "city"),
		"address_region": value(request, "region"), "postal_code": value(request, "postal_code"), "address_country": value(request, "country"),
	})
}

// destination is the request's address. Without an id of the merchant's it gets
// one from its content, so that a new address is never taken for a saved one.
func (d *driver) destination(id string, request sandbox.Request) object {
	address := postalAddress(request)
	digest := sha256.Sum256(fmt.Append(nil, address))
	address["id"] = cmp.Or(id, fmt.Sprintf("address_%x", digest[:4]))
	if d.release >= fourthRelease {
		address["type"] = "shipping_address"
	}
	return address
}

func methodsOf(view any) []any { return list(jsonvalue.Member(view, "fulfillment"), "methods") }

func lineIDs(view any) []any { return append([]any{}, jsonvalue.Select(view, "$.line_items[*].id")...) }

// newDelivery asks for shipping to the request's address. It leaves alone a
// checkout that the merchant fulfils only in other ways, such as pickup.
func (d *driver) newDelivery(view any, request sandbox.Request) []any {
	offered := methodsOf(view)
	at := slices.IndexFunc(offered, func(method any) bool { return text(method, "type") == shipping })
	if at < 0 && (len(offered) > 0 || !d.declares(fulfillmentCapability)) {
		methods, _ := d.chooseDelivery(view, request)
		return methods
	}
	to := d.destination("", request)
	method := object{"type": shipping, "line_item_ids": lineIDs(view), "destinations": []any{to}, "selected_destination_id": to["id"]}
	if at >= 0 {
		method["id"] = text(offered[at], "id")
	} else if d.release < thirdRelease {
		method["id"] = shipping
	}
	return []any{filled(method)}
}

// chooseDelivery returns a checkout's methods with each open choice made, and whether there was one.
func (d *driver) chooseDelivery(view any, request sandbox.Request) (methods []any, chose bool) {
	choose := func(holder any, selection string, offers []any) string {
		selected := text(holder, selection)
		if len(offers) == 0 || slices.ContainsFunc(offers, func(offer any) bool { return text(offer, "id") == selected }) {
			return selected
		}
		chose = true
		return text(offers[0], "id")
	}
	for _, offered := range methodsOf(view) {
		method := object{"id": text(offered, "id"), "type": text(offered, "type"), "line_item_ids": lineIDs(view)}
		if lines := list(offered, "line_item_ids"); lines != nil {
			method["line_item_ids"] = lines
		}
		destinations := list(offered, "destinations")
		if method["type"] == shipping {
			// An address that the merchant has saved is not the one that was asked for.
			destinations = slices.DeleteFunc(slices.Clone(destinations), func(to any) bool { return !isAddress(to, request) })
			id := ""
			if len(destinations) > 0 {
				id = choose(offered, "selected_destination_id", destinations)
			}
			to := d.destination(id, request)
			method["destinations"], method["selected_destination_id"] = []any{to}, to["id"]
		} else {
			method["selected_destination_id"] = choose(offered, "selected_destination_id", destinations)
		}
		var groups []any
		for _, group := range list(offered, "groups") {
			groups = append(groups, filled(object{"id": text(group, "id"), "selected_option_id": choose(group, "selected_option_id", list(group, "options"))}))
		}
		if groups != nil {
			method["groups"] = groups
		}
		methods = append(methods, filled(method))
	}
	return methods, chose
}

// isAddress reports whether a destination could be the request's, as the merchant wrote it down.
func isAddress(destination any, request sandbox.Request) bool {
	agrees := func(member, placeholder string) bool {
		fold := func(text string) string { return strings.ToUpper(strings.ReplaceAll(text, " ", "")) }
		return text(destination, member) == "" || strings.HasPrefix(fold(text(destination, member)), fold(value(request, placeholder)))
	}
	return agrees("postal_code", "postal_code") && agrees("address_country", "country")
}
