package diff

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/report"
)

var deepKind = kind{
	name: "deep",
	marks: func(fields map[string]json.RawMessage) bool {
		return has(fields, "rubric_version", "merchant", "checks")
	},
	decode:  decodeDeep,
	outcome: deepOutcome,
}

// OfDeep makes a run of an assessment.
func OfDeep(assessment *report.Deep) *Run {
	return &Run{kind: &deepKind, entries: []entry{deepEntry(assessment)}}
}

func decodeDeep(encoded json.RawMessage) (entry, error) {
	// An assessment in the rubric's bare format has neither field.
	assessment := report.Deep{Readable: true, Complete: true}
	if err := json.Unmarshal(encoded, &assessment); err != nil {
		return entry{}, err
	}
	if len(assessment.Checks) == 0 {
		return entry{}, errors.New("it has no checks")
	}
	seen := map[string]bool{}
	for _, check := range assessment.Checks {
		if !slices.Contains([]report.Result{report.Pass, report.Fail, report.Unknown, report.NotApplicable}, check.Result) {
			return entry{}, fmt.Errorf("check %q has the result %q", check.ID, check.Result)
		}
		if seen[check.ID] {
			return entry{}, fmt.Errorf("check %q is there twice", check.ID)
		}
		seen[check.ID] = true
	}
	return deepEntry(&assessment), nil
}

func deepEntry(assessment *report.Deep) entry {
	e := entry{
		Side: report.Side{
			Target: cmp.Or(assessment.Target, assessment.Merchant), At: assessment.AssessedAt,
			Readable: assessment.Readable, Complete: assessment.Complete,
		},
		terms: []Term{RubricVersion(assessment.RubricVersion), TaskSet(cmp.Or(assessment.TaskSet.ID, "none"))},
	}
	if !e.Readable {
		e.cause = causeOf(e.Target, assessment.Problems)
		return e
	}
	e.terms = append(e.terms, Profile(assessment.Profile))
	for _, check := range assessment.Checks {
		e.tested = e.tested || check.Result == report.Pass || check.Result == report.Fail
		e.items = append(e.items, item{wanted: true, Change: report.Change{
			ID: check.ID, Title: check.Title, Access: check.Access, New: string(check.Result),
			Detail: cmp.Or(check.ScopeReason, check.Detail), NextStep: check.NextStep, Failures: check.Failures,
		}})
	}
	return e
}

// deepOutcome counts any lost pass as a regression, since an excuse can hide a
// failure as well as an unknown can; and only a pass as a fix.
func deepOutcome(now item, _ bool) outcome {
	switch was, is := report.Result(now.Old), report.Result(now.New); {
	case is == report.Pass && (was == report.Pass || was == absent), is == report.NotApplicable && was == is:
		return nil
	case is == report.Pass:
		return fixed
	case was == report.Pass:
		return regressed
	case is == report.Fail && (was == report.Fail || was == absent):
		return open
	case is == report.Fail:
		return regressed
	case is == report.NotApplicable:
		return excused
	default:
		return unknown
	}
}
