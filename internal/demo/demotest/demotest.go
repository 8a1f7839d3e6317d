// Package demotest assesses the example businesses, for tests.
package demotest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
	"github.com/doorknock/doorknock/internal/demo"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// A Run says how to assess an example in its sandbox.
type Run struct {
	// Business is the example's id; the default is the shop.
	Business string
	Defects  []string
	// Only narrows the run to some checks, which makes it much quicker.
	Only    []string
	Browser bool
	// Plan replaces the example's own. It has no version or target, and {origin} stands for the address.
	Plan string
}

// Open serves an example until the test ends, and returns it with its parsed plan and that plan's folder.
func (r Run) Open(t *testing.T) (demo.Business, audit.DeepOptions) {
	t.Helper()
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, PlanFolder: t.TempDir(), Sandbox: true, Only: r.Only}
	if r.Browser {
		browsertest.Require(t)
		options.Browser = audit.BrowserOn
	}
	running, err := demo.Start(t.Context(), demo.Options{Defects: r.Defects})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = running.Close() })
	business := running.Businesses[max(0, slices.IndexFunc(running.Businesses, func(b demo.Business) bool { return b.ID == r.Business }))]
	for name, content := range business.Files {
		if err := os.WriteFile(filepath.Join(options.PlanFolder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	text := business.Plan
	if r.Plan != "" {
		text = strings.ReplaceAll("version: 1\ntarget: {origin}\n"+r.Plan, "{origin}", strings.TrimSuffix(business.URL, "/"))
	}
	if options.Plan, err = plan.Parse([]byte(text), "plan.yaml", plan.Options{Sandbox: true, Roles: audit.RoleNames()}); err != nil {
		t.Fatal(err)
	}
	return business, options
}

// Assess runs the deep assessment with --sandbox.
func (r Run) Assess(t *testing.T) (*report.Deep, *evidence.Bundle) {
	t.Helper()
	_, options := r.Open(t)
	assessment, collected, err := audit.Deep(t.Context(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	return assessment, collected
}
