package html_test

import (
	"bytes"
	"image"
	"image/png"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/html"
)

const home = "https://shop.example/"

var noon = time.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC)

func sampleScan() *report.Scan {
	sources := []report.Source{{URL: home + "mcp", Detail: "the tool place_order", ObservedAt: noon}}
	fix := func(id string, points int) report.Fix {
		return report.Fix{Capabilities: []string{id}, Points: points, Title: "Let agents " + id, How: "Add a tool.",
			Example: "<form>\n  <input name=\"" + id + "\">\n</form>", ExampleLanguage: "html"}
	}
	return &report.Scan{
		Target: home, Home: home, CheckedAt: noon, Complete: true,
		Business: report.Business{Name: "Tea & Cups", Profile: "shop", ProfileReason: "it has a basket", Readiness: report.Orderable},
		Score: &report.Score{
			RulesVersion: 3, Value: 52, Grade: "C",
			Applicable: []string{"find", "order", "pay", "change", "cancel", "track"},
			Fixes:      []report.Fix{fix("change", 9), fix("cancel", 8), fix("track", 5), fix("pay", 1)},
		},
		OtherRules: []report.OtherScore{{RulesVersion: 2, Value: 61, Grade: "B", Capabilities: map[string]report.State{"pay": report.Yes}}},
		Capabilities: map[string]report.Capability{
			"find":     {State: report.Yes, Evidence: report.Declared, Sources: sources},
			"order":    {State: report.Yes, Evidence: report.Tested, Sources: sources},
			"pay":      {State: report.Partial, Evidence: report.Tested, Sources: sources, Notes: []string{"A person must approve."}},
			"vouchers": {State: report.Yes, Evidence: report.Tested, Sources: sources},
		},
		Doors: []report.Door{
			{Kind: "mcp", URL: home + "mcp", Status: "live", Version: "2025-06-18", Transport: "http", Operations: []report.Operation{
				{Name: "stock_admin", Reason: "It is for staff.", Hint: "Say that customers may use it."},
				{Name: "place_order", Method: "POST", Path: "/orders", Reason: "It places an order.", Capabilities: map[string]report.State{"order": report.Yes}},
			}},
			{Kind: "a2a", URL: home + "a2a", Status: "auth_required", Detail: "It asks for a token."},
		},
		Access:   map[string]bool{"GPTBot": false, "ChatGPT-User": true},
		Pages:    []string{home},
		Problems: []report.Problem{{Code: "timeout", URL: home + "slow", Message: "The page took too long."}},
	}
}

// sampleDeep has the real 88 checks: CAT-01 fails, CAT-02 passes, CAT-03 is out of scope and the rest are unknown.
func sampleDeep(t *testing.T) (*report.Deep, evidence.Attachments) {
	t.Helper()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 640, 40))); err != nil {
		t.Fatal(err)
	}
	attachments := evidence.Attachments{}
	screenshot := attachments.Add(picture.Bytes(), ".png")
	assessment := &report.Deep{
		RubricVersion: "dar-0.2", Merchant: "shop.example", Target: home, AssessedAt: noon, Profile: "commerce",
		Readable: true, Complete: true, Browser: "Chrome/140", ProtocolVersions: map[string]string{"mcp": "2025-06-18"},
		Summary: report.DeepSummary{Pass: 1, Fail: 1, NotApplicable: 1, Unknown: 85},
	}
	for _, rule := range deep.Load().Rules() {
		assessment.Checks = append(assessment.Checks, report.Check{
			ID: rule.ID, Title: rule.Title, Dimension: rule.Dimension, Access: rule.Access, Condition: rule.Condition, Method: rule.Method,
			Result: report.Unknown, EvidenceLevel: report.NoEvidence, Environment: "public", ObservedAt: noon, SourceURL: home,
			Detail: "Nothing was measured.", NextStep: rule.Method,
		})
	}
	failed, passed, excused, unknown := &assessment.Checks[0], &assessment.Checks[1], &assessment.Checks[2], &assessment.Checks[3]
	failed.Result, failed.NextStep, failed.Artifacts = report.Fail, "Give each product an id.", []string{"exchanges/7"}
	failed.Metrics = map[string]any{"violations": 30, "valid_ratio": 0.25, "whole_site": true}
	failed.Failures = []report.Failure{
		{URL: home + "cup", Selector: "main > .sku", Expected: "an id", Observed: "an empty element", Screenshot: screenshot},
		{URL: home + "cup", Selector: "h1", Expected: "a name", Observed: "none", Screenshot: screenshot},
		{URL: home + "feed", Pointer: "/items/3/id", Expected: "an id", Observed: "null"},
	}
	passed.Result, passed.NextStep = report.Pass, ""
	excused.Result, excused.NextStep, excused.ScopeReason = report.NotApplicable, "", "Prices never change."
	unknown.PlanLines = "tasks:\n  - id: buy\n"
	return assessment, attachments
}

func drawScan(t *testing.T, scan *report.Scan) string {
	t.Helper()
	var page strings.Builder
	if err := html.Scan(&page, scan); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func drawDeep(t *testing.T, assessment *report.Deep, attachments evidence.Attachments) string {
	t.Helper()
	var page strings.Builder
	if err := html.Deep(&page, assessment, attachments); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

// hostilePages draws both reports with markup, controls and a long word in every text.
func hostilePages(t *testing.T) map[string]string {
	t.Helper()
	scan := sampleScan()
	assessment, attachments := sampleDeep(t)
	spoil(reflect.ValueOf(scan))
	spoil(reflect.ValueOf(assessment))
	return map[string]string{"hostile scan": drawScan(t, scan), "hostile deep": drawDeep(t, assessment, attachments)}
}

// spoil reaches fields that are added later too. It spares the ids that choose what is drawn.
func spoil(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		spoil(value.Elem())
	case reflect.Slice:
		for i := range value.Len() {
			spoil(value.Index(i))
		}
	case reflect.Struct:
		for i := range value.NumField() {
			switch value.Type().Field(i).Name {
			case "Applicable", "Capabilities", "Result", "Access", "ID", "Grade":
			default:
				spoil(value.Field(i))
			}
		}
	case reflect.String:
		if value.CanSet() {
			value.SetString("javascript:window.ran=1//\"'></title></code><img id=planted src=/planted onerror=window.ran=1>" +
				"<script>window.ran=1</script>\u202e\u2066\x1b[31m\x00\x07\xff" + strings.Repeat("W", 90))
		}
	default:
	}
}
