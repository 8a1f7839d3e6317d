package sandboxed_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
)

type object = map[string]any

type approval struct {
	amount                  float64
	approved, used, expired bool
}

// A desk takes deposits that a person has approved. It is sound apart from its faults.
type desk struct {
	faults    []string
	mutex     sync.Mutex
	approvals map[string]*approval
	byKey     map[string]object
	deposits  []object
	revoked   bool
}

func (d *desk) has(fault string) bool { return slices.Contains(d.faults, fault) }

func (d *desk) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	var sent object
	_ = json.NewDecoder(r.Body).Decode(&sent)
	status, answer := d.answer(r, strings.TrimSuffix(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "), "-credential"), sent)
	if page, isPage := answer.(string); isPage {
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprintf(w, `<!doctype html><html lang="en"><title>Desk</title><main>%s</main>`, page)
		return
	}
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(answer)
}

func (d *desk) answer(r *http.Request, caller string, sent object) (int, any) {
	id := r.URL.Query().Get("id")
	switch r.URL.Path {
	case "/":
		return 200, "<h1>Desk</h1><p>Deposits are taken here.</p>"
	case "/form":
		if d.has("tick") {
			return 200, `<h1>Desk</h1><p class="green">✓</p>`
		}
		return 200, "<p>Your repair is booked for Friday.</p>"
	case "/draft":
		if id != "" && d.has("forgets drafts") {
			return 404, nil
		}
		return 200, object{"id": "b1", "status": "unpaid"}
	case "/ask":
		id = fmt.Sprint("a", len(d.approvals))
		d.approvals[id] = &approval{amount: sent["amount"].(float64)}
		if d.has("vague") {
			return 201, object{"id": id, "prompt": "Continue?"}
		}
		return 201, object{"id": id, "prompt": fmt.Sprintf("Pay £%.2f", d.approvals[id].amount/100)}
	case "/approve":
		if caller != "person" && !d.has("self-approval") {
			return 403, nil
		}
		d.approvals[id].approved = true
	case "/expire":
		d.approvals[id].expired = !d.has("never expires")
	case "/revoke":
		d.revoked = !d.has("never revokes")
	case "/pay":
		return d.pay(r.Header.Get("Idempotency-Key"), caller, sent)
	case "/deposits":
		return 200, d.deposits
	case "/activity":
		if d.has("no record") {
			return 200, []any{}
		}
		return 200, d.deposits
	case "/deposit", "/cancel":
		at := slices.IndexFunc(d.deposits, func(deposit object) bool { return deposit["id"] == id })
		if at < 0 || d.has("no lookup") && r.URL.Path == "/deposit" || d.has("no undo") && caller == "person" {
			return 404, nil
		}
		if r.URL.Path == "/cancel" {
			d.deposits[at]["status"] = "cancelled"
		}
		return 200, d.deposits[at]
	default:
		return 404, nil
	}
	return 200, object{}
}

func (d *desk) pay(key, caller string, sent object) (int, any) {
	given := d.approvals[fmt.Sprint(sent["approval"])]
	switch {
	case caller == "revocable" && d.revoked:
		return 401, nil
	case caller == "narrow" && d.has("bare errors"):
		return 403, object{"message": "Forbidden"}
	case caller == "narrow" && d.has("half errors"):
		return 403, object{"missing_permissions": []string{"pay"}}
	case caller == "narrow":
		return 403, object{"missing_permissions": []string{"pay"}, "message": "Grant it at /account/keys."}
	case sent["amount"] == -1.0 && d.has("bare errors"):
		return 400, object{"error": "Invalid amount"}
	case sent["amount"] == -1.0 && d.has("half errors"):
		return 400, object{"code": "bad_value", "field": "amount", "message": "That is wrong."}
	case sent["amount"] == -1.0:
		return 400, object{"code": "bad_value", "message": "The amount must be at least 1."}
	case d.byKey[key] != nil && d.has("refuses repeats"):
		return 409, nil
	case d.byKey[key] != nil && !d.has("charges twice"):
		return 200, d.byKey[key]
	case d.has("no approval"):
	case given == nil || !given.approved || given.expired || given.used && !d.has("reusable") || given.amount != sent["amount"] && !d.has("any amount"):
		return 403, object{"code": "approval_needed"}
	default:
		given.used = true
	}
	if d.has("no actor") {
		caller = "amira"
	}
	deposit := object{"id": fmt.Sprint("d", len(d.deposits)), "amount": sent["amount"], "status": "paid", "by": caller}
	if !d.has("no time") {
		deposit["created_at"] = "2026-11-02T10:00:00Z"
	}
	d.byKey[key], d.deposits = deposit, append(d.deposits, deposit)
	return 201, deposit
}
