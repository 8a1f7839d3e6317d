package browsing

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

const signInLines = `browsing:
  sign_in:
    password: ${TEST_PASSWORD}
    steps: [{fill: Email, value: "{email}"}, {fill: Password, value: "{password}"}, {click: Sign in}]
  paths:
    - name: Buy a mug
      url: /basket
      steps: [{fill: Postcode, value: "{postal_code}"}, {click: Check out}, {sign_in: /checkout}, {click: Pay}, {expect: Thank you}]`

// shortestTelling is the length from which a value in a page's text is unlikely to be there by chance.
const shortestTelling = 4

func judgeSignIn(in *check.Input, f *check.Finding) {
	var journeys, preserved int
	walks := completedWalks(in, f)
	for _, w := range walks {
		for _, landing := range w.Returns {
			if journeys++; judgeReturn(f, w.Path, landing) {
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

// judgeReturn reports whether a sign-in is shown to have kept the page and the input.
func judgeReturn(f *check.Finding, path string, landing evidence.Return) bool {
	if !landing.Arrived {
		violate(f, landing.Scene, "signing in returns to "+landing.Intended, "it led to %s", landing.Scene.URL)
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
		violate(f, landing.Scene, "what was entered before signing in is kept", "these fields lost their values: %s", strings.Join(lost, ", "))
	case len(unseen) > 0:
		f.Gap(fmt.Sprintf("After signing in, the page of %q shows neither the fields %s nor their values.", path, strings.Join(unseen, ", ")),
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
