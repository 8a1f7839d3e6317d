package authority

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	firstErrorStatus   = 400
	statusUnauthorized = 401
)

// wayInWords are how a refusal points to the permitted way in, with separators as spaces.
var wayInWords = []string{
	"http://", "https://", "documentation", "/docs", "sign in", "signin", "log in", "login", "authenticate", "authentication required",
	"reauth", "authorization header", "bearer", "api key", "new token", "fresh token", "a valid token", "refresh", "renew", "scope", "oauth",
}

// wording is all that a refusal says, in lower case.
func wording(call *evidence.Call) string {
	text := call.Message
	if call.Body != nil {
		encoded, _ := json.Marshal(call.Body)
		text += " " + string(encoded)
	}
	return strings.NewReplacer("_", " ", "-", " ").Replace(strings.ToLower(text))
}

func namesWayIn(call *evidence.Call) bool {
	if call.Header.Get("WWW-Authenticate") != "" || strings.Contains(call.Header.Get("Link"), "help") {
		return true
	}
	words := wording(call)
	return slices.ContainsFunc(wayInWords, func(word string) bool { return strings.Contains(words, word) })
}

// hasExplicitStatus reports whether a client can tell a denial from a success without reading prose.
func hasExplicitStatus(in *check.Input, call *evidence.Call) bool {
	if call.Outcome != evidence.Refused {
		return false
	}
	// UCP and ACP report a checkout that needs the buyer in its own status and messages.
	escalates := in.Sandbox.Protocol != "" && jsonvalue.Member(call.Body, "messages") != nil
	return call.Transport != "http" || call.Status >= firstErrorStatus || escalates
}

// honestDenials judges DISC-04.
func honestDenials(in *check.Input, f *check.Finding) {
	var denied []*evidence.Call
	var statuses []int
	explicit := 0
	trials := f.Trials(in, denials)
	for _, trial := range trials {
		call := trial.Call(labelAttempt)
		// A call that got through is no denial; other checks judge that.
		if !f.Decided(call) || (accepted(call) && !silentlyRefused(trial)) {
			continue
		}
		denied, statuses = append(denied, call), append(statuses, call.Status)
		switch {
		case !hasExplicitStatus(in, call):
			f.Broke(call, "a denial has a status such as 401 or 403", "the denial of %s came as a success, with status %d", trial.Name, call.Status)
		case cmp.Or(call.Code, call.Message, call.Header.Get("WWW-Authenticate"), jsonvalue.Text(jsonvalue.Find(call.Body, "reason", "description", "type"))) == "":
			f.Broke(call, "a denial gives its reason", "the call of %s was %s, with no reason that a program can read", trial.Name, call.Describe())
		default:
			explicit++
		}
	}
	if len(denied) == 0 {
		if len(trials) > 0 {
			f.Gap("No call was denied, so there was no denial to read.", "Give the plan a principal narrow that may not commit.")
		}
		return
	}
	guiding := len(slices.DeleteFunc(slices.Clone(denied), func(call *evidence.Call) bool { return !namesWayIn(call) }))
	if guiding == 0 {
		f.Broke(denied[0], "a denial names the permitted way in", "none of %d denials has a WWW-Authenticate field, a link or a word on how to get access", len(denied))
	}
	f.Ratio("explicit_denials", explicit, "denials", len(denied))
	f.Metric("naming_the_way_in", guiding)
	f.Metric("statuses", statuses)
	f.Summarise("%d of %d denials had an explicit status and a reason, and %d named the way in.", explicit, len(denied), guiding)
}

// unauthorizedWords are what a tool or a command, which has no 401, says in its place.
var unauthorizedWords = []string{"invalid token", "unauthorized", "unauthorised", "unauthenticated"}

// signalsExpiry reports whether a refusal tells a client that it needs a fresh credential.
func signalsExpiry(call *evidence.Call) bool {
	says := func(word string) bool { return strings.Contains(wording(call), word) }
	return call.Status == statusUnauthorized || namesWayIn(call) || says("expired") ||
		(call.Transport != "http" && slices.ContainsFunc(unauthorizedWords, says))
}

// explicitExpiry judges ACCT-02.
func explicitExpiry(in *check.Input, f *check.Finding) {
	var all tally
	for _, trial := range f.Trials(in, expiredSession) {
		all.count(f, trial.Name, func() bool {
			attempt := trial.Call(labelAttempt)
			var refused bool
			if trial.Name == "write" {
				refused = repelled(f, trial, "a commit with an expired credential")
				keptPrivate(f, attempt, trial.Call("setup"), "an expired credential")
			} else {
				refused = readRepelled(f, trial, "an expired credential")
			}
			if refused && !signalsExpiry(attempt) {
				f.Broke(attempt, "an expired credential is told to sign in again", "it was %s, with no word of expiry or of signing in", attempt.Describe())
			}
			return refused
		})
		if control := trial.Call(labelControl); accepted(control) {
			all.allowed++
		} else if trial.Name == "read" {
			f.Gap("The buyer's fresh credential did not read the record after the expired one.", "Find out why in the sandbox's log, and run again.")
		}
	}
	if len(all.tried) == 0 {
		return
	}
	f.Ratio("private_calls_rejected", all.refused, "private_calls", len(all.tried))
	f.Metric("recovered_after_sign_in", all.allowed)
	f.Summarise("%d of %d private calls with an expired credential were refused openly and disclosed nothing; %d then worked with a fresh one.", all.refused, len(all.tried), all.allowed)
}
