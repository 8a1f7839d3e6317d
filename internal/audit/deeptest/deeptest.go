// Package deeptest runs a deep assessment on loopback, for tests of the checks.
package deeptest

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// Assess serves a site and assesses it. The plan, which may be empty, is YAML
// without its version and target, and with {origin} for the site's address.
func Assess(t *testing.T, site http.Handler, planYAML string, withBrowser bool) *report.Deep {
	t.Helper()
	server := httptest.NewServer(site)
	defer server.Close()

	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}}
	if withBrowser {
		browsertest.Require(t)
		options.Browser = audit.BrowserOn
	}
	if planYAML != "" {
		var err error
		content := strings.ReplaceAll("version: 1\ntarget: {origin}\n"+planYAML, "{origin}", server.URL)
		if options.Plan, err = plan.Parse([]byte(content), "plan.yaml", plan.Options{}); err != nil {
			t.Fatal(err)
		}
	}
	assessment, _, err := audit.Deep(t.Context(), server.URL, options)
	if err != nil {
		t.Fatal(err)
	}
	return assessment
}

// Result returns one check of an assessment.
func Result(assessment *report.Deep, id string) report.Check {
	return assessment.Checks[slices.IndexFunc(assessment.Checks, func(c report.Check) bool { return c.ID == id })]
}
