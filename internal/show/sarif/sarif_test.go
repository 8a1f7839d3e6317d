package sarif

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

func runOf(t *testing.T, written *bytes.Buffer, err error) *run {
	t.Helper()
	var log sarifLog
	if err := errors.Join(err, json.Unmarshal(written.Bytes(), &log)); err != nil || len(log.Runs) != 1 || log.Runs[0].Results == nil {
		t.Fatalf("%v\n%s", err, written)
	}
	return log.Runs[0]
}

func deepRun(t *testing.T, origin, observed, planPath string) *run {
	t.Helper()
	failure := report.Failure{URL: origin + "/p", Selector: "#buy", Expected: "a name", Observed: observed}
	var out bytes.Buffer
	return runOf(t, &out, Deep(&out, &report.Deep{Target: origin + "/", Readable: true, Complete: true, Checks: []report.Check{
		{ID: "CAT-01", Result: report.Pass},
		{ID: "CAT-02", Result: report.Unknown},
		{ID: "HTML-02", Result: report.Fail, NextStep: "Name it.", Failures: []report.Failure{failure, failure}},
	}}, planPath))
}

func TestOnlyFailuresAreResults(t *testing.T) {
	r := deepRun(t, "https://a.example", "[here](https://b.example)", "")
	if rules := r.Tool.Driver.Rules; len(r.Results) != 2 || len(rules) != 1 || !strings.Contains(rules[0].Help.Text, "Name it.") {
		t.Fatalf("%+v", r)
	}
	first := r.Results[0]
	if first.Level != "error" || !strings.Contains(first.Message.Text, `\[here\]`) || first.Locations[0].Logical[0].FullyQualifiedName != "https://a.example/p" {
		t.Errorf("%+v", first)
	}
	if maps.Equal(first.PartialFingerprints, r.Results[1].PartialFingerprints) {
		t.Error("two results share a fingerprint")
	}
	if preview := deepRun(t, "http://localhost:81", "other words", ""); !maps.Equal(first.PartialFingerprints, preview.Results[0].PartialFingerprints) {
		t.Error("the fingerprint changes with the origin or what was observed")
	}
}

func TestLocationsAreRelative(t *testing.T) {
	for planPath, want := range map[string]string{
		"": "doorknock/a.example", "/etc/plan.yaml": "doorknock/a.example", "../plan.yaml": "doorknock/a.example", "./ci/my plan.yaml": "ci/my%20plan.yaml",
	} {
		if got := deepRun(t, "https://a.example:8443", "", planPath).Results[0].Locations[0].Physical.Artifact.URI; got != want {
			t.Errorf("%q is located at %q, want %q", planPath, got, want)
		}
	}
}

func TestScansShareRulesAndAnUnreadSiteIsNotClean(t *testing.T) {
	scan := &report.Scan{Target: "https://a.example/", Complete: true, Score: &report.Score{Fixes: []report.Fix{{Capabilities: []string{"book"}}}}}
	var out bytes.Buffer
	r := runOf(t, &out, Scans(&out, scan, scan, &report.Scan{Problems: []report.Problem{{Message: "Timed out."}}}))
	if invoked := r.Invocations[0]; len(r.Results) != 2 || len(r.Tool.Driver.Rules) != 1 || invoked.ExecutionSuccessful || len(invoked.Notifications) != 1 {
		t.Errorf("%+v", r)
	}
}
