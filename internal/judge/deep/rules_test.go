package deep

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/sharedtest"
)

var update = flag.Bool("update", false, "rewrite the check reference")

func TestTheRulesAreWholeAndEachPublicCheckIsAutomated(t *testing.T) {
	judges, byAccess := byID(automated()), map[string]int{}
	for _, rule := range Load().Rules() {
		byAccess[rule.Access]++
		if rule.Title == "" || rule.Condition == "" || rule.Method == "" || rule.Fix == "" || rule.Dimension == "" {
			t.Errorf("%s is not fully described", rule.ID)
		}
		if judges[rule.ID].Judge == nil && rule.Access == PublicRead {
			t.Errorf("%s is not automated", rule.ID)
		}
		delete(judges, rule.ID)
	}
	if len(Load().Dimensions) != 22 || byAccess[PublicRead] != 25 || byAccess[Sandbox] != 53 || byAccess[Audit] != 10 || len(judges) > 0 {
		t.Errorf("%d dimensions, checks %v, and %d judges for no check", len(Load().Dimensions), byAccess, len(judges))
	}
}

func TestTheRulesHaveThePublishedIDsTitlesAndAccess(t *testing.T) {
	published := regexp.MustCompile(`(?s)### ([A-Z]+-\d+): ([^\n]+).*?Required access: (\w+)`).
		FindAllStringSubmatch(string(sharedtest.Read(t, "rubrics/deep-agentic-rubric-0.2.md")), -1)
	rules := Load().Rules()
	if len(published) != len(rules) {
		t.Fatalf("%d checks are published, and %d are ours", len(published), len(rules))
	}
	for i, rule := range rules {
		if want := published[i]; rule.ID != want[1] || rule.Title != want[2] || rule.Access != want[3] {
			t.Errorf("got %s %q %s, want %q", rule.ID, rule.Title, rule.Access, want[1:])
		}
	}
}

func TestTheCheckReferenceIsCurrent(t *testing.T) {
	const path = "../../../docs/checks.md"
	var page strings.Builder
	fmt.Fprintf(&page, "# The 88 deep checks\n\n<!-- Generated from the rules: go test ./internal/judge/deep -update -->\n\n%s\nSee [Deep assessment](deep.md) for how a result is reached.\n", Load().Credit)
	access := map[string]string{PublicRead: "public", Sandbox: "sandbox", Audit: "audit"}
	for i, dimension := range Load().Dimensions {
		fmt.Fprintf(&page, "\n## %d. %s\n\n| Check | Access | Passes when | Method |\n|---|---|---|---|\n", i+1, dimension.Title)
		for _, rule := range dimension.Checks {
			fmt.Fprintf(&page, "| **%s** %s | %s | %s | %s |\n", rule.ID, rule.Title, access[rule.Access], rule.Condition, rule.Method)
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(page.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if committed, _ := os.ReadFile(path); string(committed) != page.String() {
		t.Error("docs/checks.md is stale; run this test with -update")
	}
}
