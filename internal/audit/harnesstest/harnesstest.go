// Package harnesstest assesses a mock merchant in a sandbox on loopback, for tests of the checks.
package harnesstest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

const preamble = `version: 1
target: {origin}
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2999-01-01, settle: 0s}
`

// Assess runs some checks against a merchant. The plan has no version, target or sandbox block.
func Assess(t *testing.T, merchant http.Handler, planYAML string, only ...string) *report.Deep {
	t.Helper()
	server := httptest.NewServer(merchant)
	defer server.Close()
	content := strings.ReplaceAll(preamble, "{origin}", server.URL) + planYAML
	declared, err := plan.Parse([]byte(content), "plan.yaml", plan.Options{Sandbox: true, Roles: audit.RoleNames()})
	if err != nil {
		t.Fatal(err)
	}
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: declared, Sandbox: true, Only: only}
	assessment, _, err := audit.Deep(t.Context(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	return assessment
}

// Require returns a check's result, after making sure that it is the wanted one and has the words in its explanation.
func Require(t *testing.T, assessment *report.Deep, id string, want report.Result, words string) report.Check {
	t.Helper()
	got := deeptest.Result(assessment, id)
	said := []string{got.Detail, got.NextStep, got.PlanLines}
	for _, failure := range got.Failures {
		said = append(said, failure.Expected, failure.Observed)
	}
	if got.Result != want || !strings.Contains(strings.Join(said, " "), words) {
		t.Errorf("%s is %s, want %s with %q: %q", id, got.Result, want, words, said)
	}
	return got
}
