package plan

import (
	"strings"
	"testing"
)

func TestBrowsingMistakesNameTheNextStep(t *testing.T) {
	for section, want := range map[string]string{
		`paths: [{name: a, url: /, steps: [{click: Pay}]}]`:                                   "end with expect",
		`paths: [{name: a, url: /, commits: true, steps: [{check: Weekly}, {expect: Done}]}]`: "a click or a press",
		`paths: [{name: a, url: /, steps: [{sign_in: /pay}, {click: Pay}, {expect: Done}]}]`:  "add browsing.sign_in",
		`paths: [{name: a, url: /, steps: [{choose: Size}, {expect: Done}]}]`:                 "add value",
		`empty: {url: /search}`:            "end its steps with expect",
		`sign_in: {steps: [{sign_in: /}]}`: "remove it",
	} {
		_, err := Parse([]byte("version: 1\ntarget: shop.example\nbrowsing:\n  "+section), "plan.yaml", Options{Sandbox: true})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", section, err, want)
		}
	}
}
