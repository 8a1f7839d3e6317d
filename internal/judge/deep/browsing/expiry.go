package browsing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/plan"
)

// shortestAdvice is the number of words that tell a sentence from a menu's "Sign in".
const shortestAdvice = 4

// waysToResume are what a page may ask of a person whose session has expired.
var waysToResume = []string{
	"sign in", "log in", "login", "sign back in", "log back in", "reload", "refresh", "start again", "start over",
	"anmelden", "neu laden", "reconnecter", "reconnectez", "rechargez", "inicia sesión", "iniciar sesión", "accedi", "inloggen", "entre novamente",
}

func expiryLines(path, line string) string {
	return fmt.Sprintf("browsing:\n  paths:\n    - name: %q\n      expiry:\n        %s", path, line)
}

// judgeExpiry requires that a page whose session has expired goes on regardless, keeps the input, or says how to resume.
// Any new words will not do, since a bare "403 Forbidden" has some.
func judgeExpiry(f *check.Finding, w walk, declared *plan.Expiry) {
	ready, after := w.Scenes[evidence.SceneReady], w.Scenes[evidence.SceneInterrupted]
	said := newLines(after, ready, w.Scenes[evidence.SceneLoading])
	const expected = "after a session expires, the input is kept or the page says how to resume"
	switch named := declared != nil && declared.Says != ""; {
	case after.Done || keepsInput(ready, after):
	case len(said) == 0:
		violate(f, after, expected, "the action failed, and the page said nothing")
	case named && !hasPhrase(strings.Join(said, " "), declared.Says):
		violate(f, after, expected, "it did not say %q", declared.Says)
	case !named && !slices.ContainsFunc(said, isAdvice):
		f.NeedsPlan(fmt.Sprintf("After its session expired, the page of %q said %.100q, which was not understood as a way to resume.", w.Path, strings.Join(said, " ")),
			expiryLines(w.Path, "says: Sign in again to finish your order"))
	}
}

// keepsInput reports whether there was input, and all of it is still in its fields.
func keepsInput(before, after evidence.Scene) (kept bool) {
	for name, value := range before.Fields {
		if value != "" && after.Fields[name] != value {
			return false
		}
		kept = kept || value != ""
	}
	return kept
}

func isAdvice(line string) bool {
	return len(words.Split(line)) >= shortestAdvice && slices.ContainsFunc(waysToResume, func(way string) bool { return hasPhrase(line, way) })
}

func hasPhrase(text, phrase string) bool {
	return strings.Contains(" "+words.Key(text)+" ", " "+words.Key(phrase)+" ")
}
