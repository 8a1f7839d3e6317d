package wording

import (
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

func TestEveryCapabilityHasALabel(t *testing.T) {
	if !slices.Equal(StepIDs(), capability.All) {
		t.Errorf("labelled %v, want %v", StepIDs(), capability.All)
	}
}

func TestVerdict(t *testing.T) {
	type states = map[string]report.State
	for want, given := range map[string]states{
		"An AI agent can book, pay, make changes and cancel here.":                                  {"book": "yes", "pay": "yes", "change": "yes", "cancel": "yes"},
		"An AI agent can book and cancel here, but cannot make changes, and needs a person to pay.": {"book": "yes", "pay": "partial", "cancel": "yes"},
		"An AI agent can start to book here, but a person has to finish.":                           {"book": "partial"},
		"An AI agent can send this business a message, but cannot book.":                            {"message": "yes", "order": "yes"},
		"An AI agent can ask this business for a quote, but cannot book.":                           {"negotiate": "yes"},
		"An AI agent can read about this business, but cannot book.":                                {"find": "partial"},
		"An AI agent finds little that it can use here, and cannot book.":                           {},
	} {
		scan := &report.Scan{
			Score:        &report.Score{Applicable: []string{"find", "message", "book", "pay", "change", "cancel"}},
			Capabilities: map[string]report.Capability{},
		}
		for id, state := range given {
			scan.Capabilities[id] = report.Capability{State: state}
		}
		if got := Verdict(scan); got != want {
			t.Errorf("%v: got %q, want %q", given, got, want)
		}
	}
}

func TestCausePrefersTheHomePage(t *testing.T) {
	scan := &report.Scan{Target: "https://a.example/", Problems: []report.Problem{
		{URL: "https://a.example/robots.txt", Message: "robots"}, {URL: "https://a.example/", Message: "home"},
	}}
	if got := Cause(scan); got != "home" {
		t.Errorf("got %q", got)
	}
}
