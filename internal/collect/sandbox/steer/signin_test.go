package steer_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
)

// clubPage signs in by a code, and keeps its token where only its script can see it.
const clubPage = `<!doctype html><title>Club</title><h1>Book a court</h1>
<label>Partner <input id="partner"></label>
<button onclick="send('/mail')">Send code</button><label>Code <input id="code"></label>
<button onclick="send('/token?code=' + code.value).then(answer => answer.text()).then(text => token = text)">Confirm</button>
<button onclick="send('/courts').then(answer => note.textContent = answer.ok ? 'Court booked' : answer.status != 401 ? 'Prøv igen' : (partner.value = '', 'Dit besøg er udløbet'))">Book</button>
<p id="note"></p>
<script>let token = ""; const send = url => fetch(url, {method: "POST", headers: {"X-Auth": token}})</script>`

func openClub(t *testing.T) *bistro {
	var mutex sync.Mutex
	var mails int
	var courts []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mutex.Lock()
		defer mutex.Unlock()
		switch code := fmt.Sprint(7000 + mails); r.Method + " " + r.URL.Path {
		case "POST /mail":
			mails++
		case "GET /mail":
			fmt.Fprintf(w, `{"otp": %q}`, code)
		case "POST /token":
			fmt.Fprint(w, "for-"+r.FormValue("code"))
		case "POST /courts":
			if r.Header.Get("X-Auth") != "for-"+code {
				w.WriteHeader(http.StatusUnauthorized)
			} else if court := fmt.Sprintf(`{"id": %q}`, code); !slices.Contains(courts, court) {
				courts = append(courts, court)
			}
		case "GET /diary":
			fmt.Fprint(w, "["+strings.Join(courts, ",")+"]")
		default:
			w.Header().Set("Content-Type", "text/html; charset=utf-8")
			fmt.Fprint(w, clubPage)
		}
	}))
	t.Cleanup(server.Close)
	return &bistro{Server: server}
}

func TestSigningInByCodeAndLosingAScriptsToken(t *testing.T) {
	assessment, collected := openClub(t).assess(t, audit.BrowserOn, `hooks:
  mailbox: {http: {url: /mail}, read: {code: $.otp}}
browsing:
  sign_in:
    steps: &byCode [{click: Send code}, {fill: Code, value: "{code}"}, {click: Confirm}]
    confirmation: *byCode
    no_recovery: true
  paths:
    - name: court
      url: /
      commits: true
      steps: [{fill: Partner, value: "{name}"}, {sign_in: /}, {click: Book}, {expect: Court booked}]
      expiry: {says: besøg er udløbet, resume: [{sign_in: /}]}`, "ACCT-01", "FORM-04")
	deeptest.Require(t, assessment, "ACCT-01", report.Pass, "2 of 2 sign-ins")
	deeptest.Require(t, assessment, "FORM-04", report.Pass, "3 of 3 interrupted")
	if !strings.Contains(fmt.Sprint(collected.Sandbox.Experiment("browser-expiry").Trials[0].Notes), "udløbet") {
		t.Error("the script's token did not expire")
	}
}
