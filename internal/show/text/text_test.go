package text

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rivo/uniseg"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/inert"
)

// salon is a report in which every text that a site controls ends in extra.
func salon(extra string) *report.Scan {
	seen := func(state report.State, evidence, url, detail string, notes ...string) report.Capability {
		return report.Capability{State: state, Evidence: evidence, Notes: notes, Sources: []report.Source{{URL: url + extra, Detail: detail + extra}}}
	}
	return &report.Scan{
		Target: "https://salon.example/", Home: "https://salon.example/", Pages: []string{"/", "/prices"},
		CheckedAt: time.Date(2027, 1, 5, 10, 0, 0, 0, time.UTC),
		Business: report.Business{
			Name: "Cut Above" + extra, Profile: "appointments", ProfileReason: "schema.org type HairSalon" + extra,
			Readiness: report.Bookable, AIOptOut: true, AIOptOutReasons: []string{"robots.txt bars GPTBot" + extra},
		},
		Score: &report.Score{
			RulesVersion: 3, Value: 51, Grade: "C", CanTransact: report.Yes,
			Applicable: []string{"find", "book", "signup", "pay", "cancel"}, Either: [][]string{{"book", "signup"}},
			Fixes: []report.Fix{
				{Capabilities: []string{"cancel"}, Points: 16, Title: "Let agents cancel", How: "Add a tool." + extra,
					Example: "{\n  \"name\": \"cancel_booking" + extra + "\"\n}", ExampleLanguage: "json"},
				{Capabilities: []string{"pay"}, Points: 1, Title: "Take payment", How: "Add another."},
			},
		},
		Capabilities: map[string]report.Capability{
			"find":     seen(report.Yes, report.Declared, "https://salon.example/", "name, address and hours"),
			"book":     seen(report.Yes, report.Tested, "https://salon.example/mcp", "tool create_booking"),
			"pay":      seen(report.Partial, report.Declared, "https://pay.example/x", "a payment link", "A person pays."+extra),
			"waitlist": seen(report.Yes, report.Tested, "https://salon.example/mcp", "tool join_waitlist"),
		},
		Doors: []report.Door{
			{Kind: "mcp", URL: "https://salon.example/mcp" + extra, Status: "live", Operations: []report.Operation{
				{Name: "create_booking" + extra, Capabilities: map[string]report.State{"book": report.Yes}, Reason: "It creates a booking." + extra},
				{Name: "drop", Reason: "It names no object.", Hint: "Say what it cancels." + extra},
			}},
			{Kind: "openapi", URL: "https://salon.example/api.json", Status: "unreachable", Detail: "It answered 503." + extra},
		},
		Access:   map[string]bool{"GPTBot": false, "ClaudeBot": false, "ChatGPT-User": true},
		Problems: []report.Problem{{URL: "https://salon.example/api.json" + extra, Message: "The server answered 503." + extra}},
	}
}

func drawAll(t *testing.T, scan *report.Scan, style Style) string {
	t.Helper()
	var out strings.Builder
	for _, err := range []error{
		Scan(&out, scan, style), Door(&out, scan.Doors[0], style), Score(&out, scan.Business.Name, *scan.Score, style),
		Row(&out, show.Row{Input: "salon.example", Scan: scan}, style),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

func TestSiteTextFitsAndIsInert(t *testing.T) {
	for _, extra := range []string{
		strings.Repeat("東京の美容室", 40), strings.Repeat("/long-path", 60), strings.Repeat("👩‍👩‍👧 e\u0301", 70),
		"\x1b[2J\x1b]8;;x\x07\u009b1m\u202e\r\n\tGrade A\b\x00\xff",
	} {
		for columns, limit := range map[int]int{0: 80, 200: 80, 60: 60} {
			for line := range strings.SplitSeq(drawAll(t, salon(extra), Style{Columns: columns}), "\n") {
				if uniseg.StringWidth(line) > limit && !strings.HasPrefix(line, "C  51") || strings.ContainsFunc(line, inert.Active) {
					t.Fatalf("at %d columns: %q", columns, line)
				}
			}
		}
	}
}

func TestColourOnlyAddsEscapes(t *testing.T) {
	coloured, uncoloured := drawAll(t, salon(""), Style{Color: true}), drawAll(t, salon(""), Style{})
	if stripped := regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""); coloured == uncoloured || stripped != uncoloured {
		t.Errorf("coloured output:\n%s", coloured)
	}
}

func TestAnUnreadSiteHasACauseAndNoGrade(t *testing.T) {
	var out strings.Builder
	scan := &report.Scan{Target: "https://a.example/", Problems: []report.Problem{{Message: "A challenge page blocked the read."}}}
	if err := Scan(&out, scan, Style{}); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); !strings.Contains(got, "challenge page") || strings.Contains(got, "Grade") || strings.Contains(got, "fix") {
		t.Errorf("got:\n%s", got)
	}
}

func TestWrappedJSONStaysValid(t *testing.T) {
	lines, intact := wrapCode(`  {"a": "one two \" three", "b": ["four five", "six seven"], "c": true}`, "json", 30)
	if !intact || len(lines) < 3 || !json.Valid([]byte(strings.Join(lines, "\n"))) {
		t.Errorf("intact %v: %q", intact, lines)
	}
	if _, intact := wrapCode(`"`+strings.Repeat("word ", 20)+`"`, "json", 30); intact {
		t.Error("a cut string was called intact")
	}
}

func TestRowReadsBack(t *testing.T) {
	var out strings.Builder
	if err := Row(&out, show.Row{Input: "salon.example/a b", Scan: salon("")}, Style{}); err != nil {
		t.Fatal(err)
	}
	if row, ok := ReadRow(out.String()); !ok || row.Input != "salon.example/a%20b" || row.Score.Value != 51 || row.Complete {
		t.Errorf("%q read back as %+v", out.String(), row)
	}
}

func TestProgressIsOneInertLineThatIsErased(t *testing.T) {
	var out strings.Builder
	progress := NewProgress(&out, Style{Columns: 20})
	progress.Show("\x1b[2Jreading\nhttps://salon.example/")
	progress.Clear()
	progress.Clear()
	if want := eraseLine + "reading https://..." + eraseLine; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
