package score

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

func fixPoints(fixes []report.Fix) string {
	var pairs []string
	for _, fix := range fixes {
		pairs = append(pairs, fmt.Sprintf("%q:%d", fix.Capabilities[0], fix.Points))
	}
	return "{" + strings.Join(pairs, ",") + "}"
}

func fixFor(t *testing.T, step string, input Input) report.Fix {
	t.Helper()
	for _, fix := range mustScore(t, input).Fixes {
		if slices.Contains(fix.Capabilities, step) {
			return fix
		}
	}
	t.Fatalf("no fix for %s", step)
	return report.Fix{}
}

// eachFix visits every distinct example that any profile, state and door can draw.
func eachFix(t *testing.T, visit func(door evidence.Door, fix report.Fix)) {
	doors := []evidence.Door{{Kind: evidence.DoorOpenAPI, Version: "2.0"}, {Kind: evidence.DoorOpenAPI, Version: "3.1.0"}}
	for _, kind := range strings.Fields("none mcp a2a webmcp ucp acp shopify woocommerce inbox x402") {
		doors = append(doors, evidence.Door{Kind: evidence.DoorKind(kind)})
	}
	seen := map[string]bool{}
	for _, profile := range mustLoad(t, DefaultVersion).ProfileIDs() {
		for _, begun := range []string{"", "book~", "order~", "signup~", "order~ signup"} {
			for _, door := range doors {
				for _, goods := range []bool{false, true} {
					for _, fix := range mustScore(t, Input{Profile: profile, SellsGoods: goods, Capabilities: given(begun), Door: &door}).Fixes {
						if key := fix.How + fix.Example; !seen[key] {
							seen[key] = true
							visit(door, fix)
						}
					}
				}
			}
		}
	}
}

// scriptText returns the content of the script elements in a fragment of HTML.
func scriptText(t *testing.T, fragment string) (texts []string) {
	t.Helper()
	document, err := html.Parse(strings.NewReader(fragment))
	if err != nil {
		t.Fatal(err)
	}
	for node := range document.Descendants() {
		if node.Type == html.ElementNode && node.Data == "script" {
			texts = append(texts, node.FirstChild.Data)
		}
	}
	return texts
}

func checkExample(t *testing.T, fix report.Fix) {
	t.Helper()
	for line := range strings.SplitSeq(fix.Example, "\n") {
		if utf8.RuneCountInString(line) >= 72 {
			t.Errorf("line too long: %s", line)
		}
	}
	var valid bool
	switch fix.ExampleLanguage {
	case "json":
		valid = json.Valid([]byte(fix.Example))
	case "yaml":
		valid = yaml.Unmarshal([]byte(fix.Example), new(map[string]map[string]any)) == nil
	case "html":
		valid = strings.HasSuffix(fix.Example, ">") &&
			!slices.ContainsFunc(scriptText(t, fix.Example), func(text string) bool { return !json.Valid([]byte(text)) })
	}
	if !valid {
		t.Errorf("not valid %s:\n%s", fix.ExampleLanguage, fix.Example)
	}
}

func TestEveryFixIsComplete(t *testing.T) {
	eachFix(t, func(_ evidence.Door, fix report.Fix) {
		if fix.Title == "" || !strings.HasSuffix(fix.How, ".") || strings.ContainsAny(fix.How, "<>") ||
			strings.Contains(fix.How, "  ") || strings.Contains(fix.Example, "<thing>") {
			t.Errorf("unfinished fix: %+v", fix)
		}
		checkExample(t, fix)
	})
}

func TestAlternativesAreOneFixThatBringsItsSteps(t *testing.T) {
	tests := []struct {
		input          Input
		steps, brought string
		points         int
	}{
		{Input{Profile: "general"}, "book order signup", "availability change cancel", 56},
		{Input{Profile: "general", SellsGoods: true}, "order book signup", "change cancel track return receipt", 56},
		{Input{Profile: "general", Capabilities: given("order~")}, "order book signup", "", 7},
		{Input{Profile: "memberships"}, "signup order", "change", 24},
	}
	for _, test := range tests {
		fix := fixFor(t, capability.Order, test.input)
		if strings.Join(fix.Capabilities, " ") != test.steps || strings.Join(fix.Brings, " ") != test.brought || fix.Points != test.points {
			t.Errorf("%+v: got %v bringing %v for %d", test.input, fix.Capabilities, fix.Brings, fix.Points)
		}
		if strings.Contains(fix.How, "the points assume") != (test.brought != "") {
			t.Errorf("%+v: %s", test.input, fix.How)
		}
	}
}

func TestFixesFitTheBusiness(t *testing.T) {
	tests := []struct {
		profile, states string
		door            evidence.DoorKind
		step            string
		how, example    string
	}{
		{"shop", "", evidence.DoorMCP, "cancel", "your MCP server", `"cancel_order"`},
		{"stay", "", evidence.DoorOpenAPI, "cancel", "OpenAPI", "/bookings/{booking_id}/cancel:"},
		{"food", "order", evidence.DoorA2A, "change", "existing order", `"id": "update_order"`},
		{"trades", "", evidence.DoorInbox, "negotiate", "inbox", "quote_request"},
		{"shop", "order", evidence.DoorUCP, "track", "Get Order", "dev.ucp.shopping.order"},
		{"shop", "order", evidence.DoorUCP, "return", "UCP has no call for this", `"request_return"`},
		{"shop", "order~", evidence.DoorWooCommerce, "order", "cannot finish", `"create_order"`},
		{"shop", "order", evidence.DoorMCP, "return", "In your MCP server, add a tool that opens a return", `"request_return"`},
		{"appointments", "", "", "change", "cannot make the booking itself yet", `"reschedule_booking"`},
		{"memberships", "", "", "cancel", "cannot make the membership itself yet", `"cancel_membership"`},
		{"shop", "", "", "availability", "stock", "schema.org/InStock"},
		{"food", "", "", "catalogue", "sample values", "MenuItem"},
	}
	for _, test := range tests {
		fix := fixFor(t, test.step, Input{Profile: test.profile, Capabilities: given(test.states), Door: &evidence.Door{Kind: test.door}})
		if !strings.Contains(fix.How, test.how) || !strings.Contains(fix.Example, test.example) {
			t.Errorf("%+v: got %s\n%s", test, fix.How, fix.Example)
		}
	}
}

func TestFactsFillTheMarkupAndStayText(t *testing.T) {
	for name, want := range map[string]string{
		"Fish & Chips":           "Fish & Chips",
		`</script><script>"x`:    `</script><script>"x`,
		`<!-- \u0026`:            `<!-- \u0026`,
		"Two\nlines":             "Two lines",
		strings.Repeat("é", 100): "Your name",
	} {
		facts := capability.Facts{Name: name, SchemaType: "Bakery", Street: "2 Quay", PostalCode: "N1", Locality: "Leith", OpeningHours: []string{"Sa 08:00-12:00"}}
		fix := fixFor(t, capability.Find, Input{Profile: "food", Facts: facts})
		checkExample(t, fix)
		scripts := scriptText(t, fix.Example)
		var got struct {
			Name         string
			OpeningHours []string
		}
		if len(scripts) != 1 || json.Unmarshal([]byte(scripts[0]), &got) != nil || got.Name != want || !slices.Equal(got.OpeningHours, facts.OpeningHours) {
			t.Errorf("%q gave\n%s", name, fix.Example)
		}
		if strings.Contains(fix.How, "sample values") != (want == "Your name") {
			t.Errorf("%q: %s", name, fix.How)
		}
	}
}
