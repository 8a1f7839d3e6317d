package browsing

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
)

const signInLines = `browsing:
  sign_in:
    password: ${TEST_PASSWORD}
    steps: [{fill: Email, value: "{email}"}, {fill: Password, value: "{password}"}, {click: Sign in}]
  paths:
    - name: Buy a mug
      url: /basket
      steps: [{fill: Postcode, value: "{postal_code}"}, {click: Check out}, {sign_in: /checkout}, {click: Pay}, {expect: Thank you}]`

const (
	confirmationLines = `
    # or, if the site has none, no_confirmation: true
    confirmation: [{fill: Email, value: "{email}"}, {click: Send code}, {fill: Code, value: "{code}"}, {click: Confirm}]`
	recoveryLines = `
    # or, if the site has none, no_recovery: true
    recovery: [{click: Forgot password}, {fill: Email, value: "{email}"}, {click: Send link}, {open: "{link}"}]`
)

// shortestTelling is the length from which a value in a page's text is unlikely to be there by chance.
const shortestTelling = 4

func judgeSignIn(in *check.Input, f *check.Finding) {
	var journeys, preserved int
	walks := completedWalks(in, f)
	if slices.ContainsFunc(walks, func(w walk) bool { return len(w.Returns) > 0 }) {
		walks = append(walks, callbackWalks(in, f, walks)...)
	}
	for _, w := range walks {
		for _, landing := range w.Returns {
			if journeys++; judgeReturn(f, w, landing) {
				preserved++
			}
		}
	}
	if journeys > 0 {
		f.Ratio("preserved_intents", preserved, "journeys", journeys)
		f.Summarise("%d of %d sign-ins returned to the intended page with the pending input.", preserved, journeys)
	} else if len(f.Gaps) == 0 {
		f.NeedsPlan("No task path signs in.", signInLines)
	}
}

// callbackWalks returns the sign-ins by confirmation and by recovery. One that the plan neither describes nor rules out is a gap.
func callbackWalks(in *check.Input, f *check.Finding, control []walk) []walk {
	declared := cmp.Or(cmp.Or(in.Plan.Browsing, &plan.Browsing{}).SignIn, &plan.SignIn{})
	var untried []string
	lines := "browsing:\n  sign_in:"
	if len(declared.Confirmation) == 0 && !declared.NoConfirmation {
		untried, lines = append(untried, evidence.TrialConfirmation), lines+confirmationLines
	}
	if len(declared.Recovery) == 0 && !declared.NoRecovery {
		untried, lines = append(untried, evidence.TrialRecovery), lines+recoveryLines
	}
	if len(untried) > 0 {
		f.NeedsPlan("Signing in by "+strings.Join(untried, " or ")+" was not tried.", lines)
	}
	if len(declared.Confirmation)+len(declared.Recovery) == 0 {
		return nil
	}
	return slices.DeleteFunc(provenWalks(in, f, control, callbacks), func(w walk) bool { return len(w.Returns) == 0 && w.stopped(f) })
}

// judgeReturn reports whether a sign-in is shown to have kept the page and the input.
func judgeReturn(f *check.Finding, w walk, landing evidence.Return) bool {
	path, signingIn := w.Path, "signing in"
	if w.trial.Name != path {
		signingIn += " by " + w.trial.Name
	}
	if !landing.Arrived {
		violate(f, landing.Scene, signingIn+" returns to "+landing.Intended, "it led to %s", landing.Scene.URL)
		return false
	}
	text := wordsOf(strings.Join(slices.Concat(landing.Scene.Text, slices.Sorted(maps.Values(landing.Scene.Fields))), " "))
	var lost, unseen []string
	var proven bool
	for _, name := range slices.Sorted(maps.Keys(landing.Pending)) {
		entered := landing.Pending[name]
		switch value, present := landing.Scene.Fields[name]; {
		case present && wordsOf(value) == wordsOf(entered):
			proven = true
		case present:
			lost = append(lost, name)
		case strings.Contains(text, wordsOf(entered)):
			proven = proven || len(entered) >= shortestTelling
		default:
			unseen = append(unseen, name)
		}
	}
	switch {
	case len(lost) > 0:
		violate(f, landing.Scene, "what was entered before "+signingIn+" is kept", "these fields lost their values: %s", strings.Join(lost, ", "))
	case len(unseen) > 0:
		f.Gap(fmt.Sprintf("After %s, the page of %q shows neither the fields %s nor their values.", signingIn, path, strings.Join(unseen, ", ")),
			"See whether that input is lost. If not, enter only what the page shows before the sign_in step.")
	case !proven:
		f.Gap(fmt.Sprintf("The path %q enters nothing telling before it signs in, so nothing shows that input is kept.", path), "Add a fill step before its sign_in step.")
	default:
		return true
	}
	return false
}

// wordsOf folds text so that one is contained in another only as whole words.
func wordsOf(text string) string {
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }), " ") + " "
}
