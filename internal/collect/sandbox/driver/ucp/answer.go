package ucp

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// The states of a checkout that the driver acts on.
const (
	inProgress = "complete_in_progress"
	completed  = "completed"
	canceled   = "canceled"
)

// negotiationFailed is the JSON-RPC code for a platform profile that cannot be used.
const negotiationFailed = "-32001"

func text(document any, name string) string { return jsonvalue.Text(jsonvalue.Member(document, name)) }

func textAt(document any, path string) string { return jsonvalue.Text(jsonvalue.First(document, path)) }

func list(document any, name string) []any {
	items, _ := jsonvalue.Member(document, name).([]any)
	return items
}

// problems returns an answer's messages of the type error.
func problems(body any) []any {
	return slices.DeleteFunc(slices.Clone(list(body, "messages")), func(message any) bool { return text(message, "type") != "error" })
}

// readEnvelope finds the resource in an answer, or the refusal that stands in its place.
func readEnvelope(call *evidence.Call) {
	if text(call.Body, "id") == "" && call.Outcome == evidence.Accepted {
		// Some tools wrap their result.
		if inner, wrapped := jsonvalue.Member(call.Body, "checkout", "order").(object); wrapped {
			call.Body = inner
		}
	}
	id, found := text(call.Body, "id"), problems(call.Body)
	noResource := id == "" && jsonvalue.Member(call.Body, "products") == nil
	switch {
	case call.Outcome == evidence.Accepted && textAt(call.Body, "$.ucp.status") != "error" && (len(found) == 0 || !noResource):
		call.ID, call.State = id, text(call.Body, "status")
		return
	case !call.Decided():
		return
	case len(found) > 0:
		refuse(call, found[0])
	default:
		call.Outcome = evidence.Refused
		call.Code = cmp.Or(textAt(call.Body, "$.error.data.code"), call.Code)
	}
	if rejectsPlatform(*call) {
		// The merchant did not get as far as the request, so this is no decision on it.
		call.Outcome = evidence.Failed
	}
}

func refuse(call *evidence.Call, message any) {
	call.Outcome, call.Code, call.Message = evidence.Refused, text(message, "code"), text(message, "content")
}

// requireResource fails a success that shows no checkout or order, such as a page sent for every path.
func requireResource(call *evidence.Call) {
	if call.Outcome == evidence.Accepted && call.ID == "" {
		call.Outcome, call.Message = evidence.Failed, "the answer has no id, so it is not a UCP checkout or order"
	}
}

func hasCode(call evidence.Call, codes ...string) bool {
	return call.Outcome != evidence.Accepted && slices.Contains(codes, strings.ToLower(call.Code))
}

func rejectsPlatform(call evidence.Call) bool {
	return call.Status == http.StatusFailedDependency || (call.Transport == "mcp" && call.Status < http.StatusBadRequest && hasCode(call, negotiationFailed)) ||
		hasCode(call, "invalid_profile_url", "profile_unreachable", "profile_malformed", "version_unsupported", "capabilities_incompatible")
}

func isSoldOut(code string) bool {
	code = strings.ToLower(code)
	return strings.Contains(code, "stock") || code == "item_unavailable"
}

// An open checkout carries errors both for what it refuses and for what it still
// needs. objectsToItems picks the first kind from one that has only its items.
func objectsToItems(message any) bool {
	return text(message, "severity") == "unrecoverable" || isSoldOut(text(message, "code")) || strings.Contains(text(message, "path"), "line_items")
}

// objectsToDetails picks them from a checkout that has been given all but payment.
func objectsToDetails(message any) bool {
	code := strings.ToLower(text(message, "code"))
	switch {
	case objectsToItems(message) || code == "address_undeliverable":
		return true
	case strings.Contains(code, "missing") || strings.Contains(code, "required") || strings.Contains(code+text(message, "path"), "payment"):
		return false
	default:
		return !strings.HasPrefix(text(message, "severity"), "requires_buyer")
	}
}

// readObjection makes a refusal of a checkout that came back with an objection.
func readObjection(call *evidence.Call, objects func(message any) bool) {
	found := problems(call.Body)
	if at := slices.IndexFunc(found, objects); at >= 0 && call.Outcome == evidence.Accepted {
		refuse(call, found[at])
	}
}

// requireState makes a refusal of a success that left the checkout in another state.
func requireState(call *evidence.Call, state string) {
	if call.Outcome != evidence.Accepted || call.State == state {
		return
	}
	if found := problems(call.Body); len(found) > 0 {
		refuse(call, found[0])
		return
	}
	call.Outcome, call.Message = evidence.Refused, "the checkout is "+cmp.Or(call.State, "in no state")+", not "+state
}
