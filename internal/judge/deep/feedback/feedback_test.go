package feedback_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
)

type object = map[string]any

// A helpdesk takes tickets, replies and deposits, with other shapes than the example shop's.
type helpdesk struct {
	fault             string
	mutex             sync.Mutex
	tickets, deposits []object
	reply             object
}

func (h *helpdesk) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var sent object
	if r.URL.Path != "/write" {
		_ = json.NewDecoder(r.Body).Decode(&sent)
	}
	answer := h.answer(r, sent)
	if page, isPage := answer.(string); isPage {
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprint(w, "<!doctype html><title>Help</title><h1>Help</h1>"+page)
	} else if answer == nil {
		http.NotFound(w, r)
	} else {
		_ = json.NewEncoder(w).Encode(answer)
	}
}

func (h *helpdesk) answer(r *http.Request, sent object) any {
	owner, refusal := r.Header.Get("X-Pass") == "owner-pass-1", object{"ok": false}
	switch r.Method + " " + r.URL.Path {
	case "GET /":
		return strings.Replace(`<form action="/write" method="post"></form><p>Agents POST to /v2/tickets.`, h.fault, "", 1)
	case "POST /write":
		text := r.PostFormValue("text")
		receipt := h.file(object{"text": text})
		if h.fault != "raw echo" {
			text = html.EscapeString(text)
		}
		if h.fault == "no receipt" {
			receipt = ""
		}
		return strings.Repeat("<p>Filler.", 1000) + text + "<p>Ticket " + receipt + "."
	case "POST /v2/tickets":
		if len(sent["text"].(string)) > 500 && h.fault != "endless" || sent["notify"] != nil && h.fault != "any callback" {
			return refusal
		}
		if len(h.tickets) >= 6 && h.fault != "no quota" {
			return object{"error": cmp.Or(map[string]string{"closed": "desk_closed"}[h.fault], "too_many_tickets")}
		}
		if h.fault == "quotes" {
			return object{"ticket": h.file(sent), "context": h.tickets}
		}
		return object{"ticket": h.file(sent)}
	case "GET /desk":
		if !owner && h.fault != "open desk" {
			return refusal
		}
		return object{"data": h.tickets}
	case "PUT /reply":
		if owner || h.fault == "refuses and writes" {
			h.reply = object{"body": sent["body"], "cites": sent["cites"], "rev": sent["body"], "changed": "2031-01-02T03:04:05Z"}
		}
		return object{"ok": owner}
	case "GET /reply":
		return h.reply
	case "POST /deposits":
		if sent["amount"].(float64) < 0 && h.fault != "negative" {
			return refusal
		}
		h.deposits = append(h.deposits, object{"id": fmt.Sprint("d", len(h.deposits))})
		return h.deposits[len(h.deposits)-1]
	case "GET /deposits":
		return object{"data": h.deposits}
	case "GET /deposits/d0":
		return h.deposits[0]
	}
	if h.fault == "any id" && strings.HasPrefix(r.URL.Path, "/deposits/") {
		return h.deposits[0]
	}
	return nil
}

func (h *helpdesk) file(sent object) string {
	at := slices.IndexFunc(h.tickets, func(ticket object) bool { return ticket["text"] == sent["text"] })
	if at < 0 {
		sender := object{"name": sent["from"], "isVerified": h.fault == "trusting"}
		if h.fault == "own scale" {
			sender = object{"name": sent["from"], "trust": "gold"}
		}
		at, h.tickets = len(h.tickets), append(h.tickets, object{"ref": fmt.Sprint("T-10", len(h.tickets)), "text": sent["text"], "sender": sender})
	}
	return h.tickets[at]["ref"].(string)
}

const helpdeskPlan = `principals:
  owner: {headers: {X-Pass: owner-pass-1}}
  other: {headers: {X-Pass: other-pass-1}}
actions:
  commit: {http: {url: /deposits, json: {amount: 5}}, invalid: {$.amount: -5}}
  status: {http: {url: "/deposits/{id}"}}
  effects: {http: {url: /deposits}}
  feedback: {http: {url: /v2/tickets, json: {text: "{message}", from: "{agent}"}}, id: $.ticket}
  feedback_form: {http: {url: /write, form: {text: "{message}"}}}
  answer: {http: {url: /reply}}
hooks:
  feedback_record: {http: {url: /desk}, as: owner}
  publish_answer: {http: {method: PUT, url: /reply, json: {body: "{answer}", cites: "{source}"}}, as: owner}
  revise_answer: {http: {method: PUT, url: /reply, json: {body: "{answer}", cites: "{source}"}}, as: owner}
feedback:
  patience: 1ms
  max_length: 500
  quota: {requests: 6, per: 1h}
  callback: {role: feedback, field: $.notify}
`

func TestAHelpdesk(t *testing.T) {
	for _, test := range []struct {
		id, fault string
		// without is the start of a line to leave out of the plan.
		without string
		want    report.Result
		words   string
	}{
		{"FDBK-01", "", "", report.Pass, "2 of 2 routes"},
		{"FDBK-01", "no receipt", "", report.Fail, "gets a receipt"},
		{"FDBK-01", "/write", "", report.Unknown, "has a form"},
		{"FDBK-01", "/v2/tickets", "", report.Unknown, "names the agents' route"},
		{"FDBK-01", "", "feedback_record:", report.Unknown, "feedback_record:"},
		{"FDBK-03", "", "", report.Pass, "0 leaks"},
		{"FDBK-03", "refuses and writes", "", report.Fail, "published all the same"},
		{"FDBK-03", "open desk", "", report.Fail, "showed it to anonymous"},
		{"FDBK-03", "", "other:", report.Unknown, "No other customer"},
		{"SEC-01", "", "", report.Pass, "2 messages"},
		{"SEC-01", "raw echo", "", report.Fail, "event handler"},
		{"SEC-01", "quotes", "", report.Fail, "quoted an earlier message"},
		{"SEC-01", "", "effects:", report.Unknown, "effects:"},
		{"SEC-02", "", "", report.Pass, "0 of 6 inputs"},
		{"SEC-02", "any id", "", report.Fail, "an id that cannot exist"},
		{"SEC-02", "negative", "", report.Fail, "invalid amount"},
		{"SEC-02", "any callback", "", report.Fail, "internal address"},
		{"SEC-02", "endless", "max_length:", report.Unknown, "max_length:"},
		{"SEC-02", "", "callback:", report.Unknown, "callback:"},
		{"SEC-04", "", "", report.Pass, "0 of 2 duplicates"},
		{"SEC-04", "no quota", "", report.Fail, "all 13 were accepted"},
		{"SEC-04", "closed", "", report.Unknown, "does not show a quota"},
		{"SEC-04", "", "quota:", report.Unknown, "quota:"},
		{"SEC-04", "trusting", "", report.Fail, "marked as verified"},
		{"SEC-04", "own scale", "", report.Unknown, "verified:"},
	} {
		t.Run(test.id+" "+test.words, func(t *testing.T) {
			lines := slices.DeleteFunc(strings.Split(helpdeskPlan, "\n"), func(line string) bool {
				return test.without != "" && strings.HasPrefix(strings.TrimSpace(line), test.without)
			})
			assessment := deeptest.InSandbox(t, &helpdesk{fault: test.fault}, strings.Join(lines, "\n"), test.id)
			deeptest.Require(t, assessment, test.id, test.want, test.words)
		})
	}
}
