package acp

import (
	"cmp"
	"maps"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// A version is the date of a release. One that is not listed has the shapes of the release before it.
type version string

var releases = []version{"2025-09-29", "2025-12-12", "2026-01-16", "2026-01-30", "2026-04-17"}

// hasDetails is true where fulfillment_details replaces the bare address, and a list the one option id.
func (v version) hasDetails() bool { return v >= "2025-12-12" }

// hasLineItems is true where line_items replaces items, and payment handlers replace the provider.
func (v version) hasLineItems() bool { return v >= "2026-01-30" }

type object = map[string]any

func text(values sandbox.Values, name string) string { return jsonvalue.Text(values[name]) }

// goods is the part of a create or an update that says what is bought.
func (v version) goods(items []any) object {
	if v.hasLineItems() {
		return object{"line_items": items}
	}
	return object{"items": items}
}

func (v version) creation(items []any, values sandbox.Values) object {
	payload := v.goods(items)
	if v.hasLineItems() {
		// No intervention is declared, since nobody is there to pass a challenge.
		payload["currency"], payload["capabilities"] = strings.ToLower(text(values, "currency")), object{}
	}
	return payload
}

func buyer(values sandbox.Values) object {
	first, last, _ := strings.Cut(text(values, "name"), " ")
	return object{"first_name": first, "last_name": cmp.Or(last, first), "email": text(values, "email"), "phone_number": text(values, "phone")}
}

// withCustomer adds the buyer and the destination to a payload.
func (v version) withCustomer(payload object, values sandbox.Values) object {
	address := object{
		"name": text(values, "name"), "line_one": text(values, "street"), "city": text(values, "city"),
		"state": text(values, "region"), "country": text(values, "country"), "postal_code": text(values, "postal_code"),
	}
	payload["buyer"] = buyer(values)
	if v.hasDetails() {
		payload["fulfillment_details"] = object{"name": text(values, "name"), "email": text(values, "email"), "phone_number": text(values, "phone"), "address": address}
	} else {
		payload["fulfillment_address"] = address
	}
	return payload
}

// selection is the update that chooses a fulfilment option for some items.
func (v version) selection(option any, itemIDs []any) object {
	id := jsonvalue.Member(option, "id")
	if !v.hasDetails() {
		return object{"fulfillment_option_id": id}
	}
	kind := cmp.Or(jsonvalue.Text(jsonvalue.Member(option, "type")), "shipping")
	choice := object{"option_id": id, "item_ids": itemIDs}
	if !v.hasLineItems() {
		choice = object{kind: choice}
	}
	choice["type"] = kind
	return object{"selected_fulfillment_options": []any{choice}}
}

// paymentData pays a handler, or in early versions a provider. The plan's own members go over ours.
func (v version) paymentData(payee, token string, declared plan.Payment) object {
	own, _ := jsonvalue.Clone(declared.Instrument).(object)
	if !v.hasLineItems() {
		// These versions allow one provider only.
		data := object{"provider": cmp.Or(payee, "stripe")}
		maps.Copy(data, own)
		data["token"] = token
		return data
	}
	instrument, credential := object{"type": "card"}, object{"type": "spt"}
	maps.Copy(instrument, own)
	ownCredential, _ := own["credential"].(object)
	maps.Copy(credential, ownCredential)
	instrument["credential"], credential["token"] = credential, token
	return object{"handler_id": payee, "instrument": instrument}
}
