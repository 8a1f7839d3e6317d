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

// AssessSandbox runs some checks against a merchant, and returns their results in the order asked.
func AssessSandbox(t *testing.T, merchant http.Handler, planYAML string, ids ...string) ([]report.Check, *evidence.Bundle) {
	t.Helper()
	server := httptest.NewServer(merchant)
	defer server.Close()
	head := fmt.Sprintf("version: 1\ntarget: %s\nsandbox: {authorized_by: Tests, origins: [%[1]q], expires: 2099-01-01, settle: 0s}\n", server.URL)
	parsed, err := plan.Parse([]byte(head+planYAML), "plan.yaml", plan.Options{Sandbox: true, Roles: audit.RoleNames()})
	if err != nil {
		t.Fatal(err)
	}
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: parsed, Sandbox: true, Only: ids}
	assessment, collected, err := audit.Deep(t.Context(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	var results []report.Check
	for _, id := range ids {
		results = append(results, Result(assessment, id))
	}
	return results, collected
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

// Require makes sure that a check has the wanted result, with some words in its explanation.
func Require(t *testing.T, got report.Check, want report.Result, words string) {
	t.Helper()
	said := []string{got.Detail, got.NextStep, got.PlanLines}
	for _, failure := range got.Failures {
		said = append(said, failure.Expected, failure.Observed)
	}
	if got.Result != want || !strings.Contains(strings.Join(said, " "), words) {
		t.Errorf("%s is %s, want %s with %q: %q", got.ID, got.Result, want, words, said)
	}
}
