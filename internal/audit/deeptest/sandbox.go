package deeptest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// InSandbox runs some checks against a merchant. The plan has no version, target or sandbox block.
func InSandbox(t *testing.T, merchant http.Handler, planYAML string, only ...string) *report.Deep {
	t.Helper()
	assessment, _ := serveSandbox(t, merchant, planYAML, only)
	return assessment
}

// AssessSandbox is InSandbox, with the results in the order asked, and the evidence.
func AssessSandbox(t *testing.T, merchant http.Handler, planYAML string, ids ...string) ([]report.Check, *evidence.Bundle) {
	t.Helper()
	assessment, collected := serveSandbox(t, merchant, planYAML, ids)
	var results []report.Check
	for _, id := range ids {
		results = append(results, Result(assessment, id))
	}
	return results, collected
}

func serveSandbox(t *testing.T, merchant http.Handler, planYAML string, only []string) (*report.Deep, *evidence.Bundle) {
	t.Helper()
	server := httptest.NewServer(merchant)
	defer server.Close()
	head := fmt.Sprintf("version: 1\ntarget: %s\nsandbox: {authorized_by: Tests, origins: [%[1]q], expires: 2099-01-01, settle: 0s}\n", server.URL)
	return RunPlan(t, head+planYAML, only...)
}

// RunPlan runs some checks by a whole plan, with --sandbox and no browser.
func RunPlan(t *testing.T, planYAML string, only ...string) (*report.Deep, *evidence.Bundle) {
	t.Helper()
	parsed, err := plan.Parse([]byte(planYAML), "plan.yaml", plan.Options{Sandbox: true, Roles: audit.RoleNames()})
	if err != nil {
		t.Fatal(err)
	}
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: parsed, Sandbox: true, Only: only}
	assessment, collected, err := audit.Deep(t.Context(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	return assessment, collected
}

// RequireResults compares the results, in order, with the words of want.
func RequireResults(t *testing.T, got []report.Check, want string) {
	t.Helper()
	for i, result := range strings.Fields(want) {
		if string(got[i].Result) != result {
			t.Errorf("%s is %s, want %s: %s %s %+v", got[i].ID, got[i].Result, result, got[i].Detail, got[i].NextStep, got[i].Failures)
		}
	}
}

// Require returns a check's result, after making sure that it is the wanted one and has the words in its explanation.
func Require(t *testing.T, assessment *report.Deep, id string, want report.Result, words string) report.Check {
	t.Helper()
	got := Result(assessment, id)
	said := []string{got.Detail, got.NextStep, got.PlanLines}
	for _, failure := range got.Failures {
		said = append(said, failure.Expected, failure.Observed)
	}
	if got.Result != want || !strings.Contains(strings.Join(said, " "), words) {
		t.Errorf("%s is %s, want %s with %q: %q", got.ID, got.Result, want, words, said)
	}
	return got
}
