package html_test

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/html"
	"github.com/doorknock/doorknock/internal/show/inert"
)

// inOrder checks that the page's body has each part, after the one before.
func inOrder(t *testing.T, page string, parts ...string) {
	t.Helper()
	_, rest, _ := strings.Cut(page, "<body>")
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order", part)
		}
	}
}

func lacks(t *testing.T, page string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(page, part) {
			t.Errorf("the page has %q", part)
		}
	}
}

func TestScanGoesFromVerdictToFixesToEvidence(t *testing.T) {
	page := drawScan(t, sampleScan())
	inOrder(t, page, "Tea &amp; Cups", "An AI agent can order here", "Grade C, 52 out of 100", "1 of 2 live",
		"2 of 6 steps by itself, and 1 in part", "Under rules version 2", "Let agents change", "&lt;form&gt;\n  &lt;input", "Let agents pay",
		"the tool place_order", "A person must approve.", "See fix 4", "not scored", "Vouchers",
		"It places an order.", "It is for staff.", "Say that customers", "It asks for a token.",
		"The page took too long.", "shuts out GPTBot", "not a certification", "Surfing Dog")
	lacks(t, page, "Incomplete")
}

func TestScanSaysWhatWasNotRead(t *testing.T) {
	scan := sampleScan()
	scan.Complete = false
	inOrder(t, drawScan(t, scan), "This scan is incomplete", "journey")

	scan.Score = nil
	page := drawScan(t, scan)
	inOrder(t, page, "could not be read", "The page took too long.", "not a certification")
	lacks(t, page, "Grade", "What to fix")
}

func TestDeepGoesFromCountsToFailuresToTheRest(t *testing.T) {
	assessment, attachments := sampleDeep(t)
	page := drawDeep(t, assessment, attachments)
	inOrder(t, page, "1 of 2 verified checks failed", "85 checks could not be settled, 63 of them", "22 dimensions", "CAT-01 Parseable products: Fail",
		"Give each product an id.", "main &gt; .sku", "an empty element", "data:image/png;base64,", "/items/3/id", "And 27 more",
		"valid ratio <b>0.25", "whole site <b>yes", "exchanges/7", "Still unknown", "Needs a sandbox", "tasks:\n  - id: buy",
		"What passed", "Prices never change.", "MCP 2025-06-18", "not a certification", "Agent Friendly")
	lacks(t, page, "Grade", "Incomplete", "No browser")
}

func TestDeepSaysWhatWasNotRead(t *testing.T) {
	assessment, _ := sampleDeep(t)
	assessment.Complete, assessment.Browser = false, ""
	inOrder(t, drawDeep(t, assessment, nil), "assessment is incomplete", "No browser was used", "dimensions")

	unread := &report.Deep{Target: home, Problems: []report.Problem{{URL: home, Message: "The name does not resolve."}}}
	inOrder(t, drawDeep(t, unread, nil), "could not be read", "The name does not resolve.")
}

func TestEveryLinkInThePageHasOneTarget(t *testing.T) {
	assessment, _ := sampleDeep(t)
	for page, want := range map[string]int{drawScan(t, sampleScan()): 6 + 4, drawDeep(t, assessment, nil): 88 + 4} {
		links := regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(page, -1)
		if len(links) != want {
			t.Errorf("%d links, want %d", len(links), want)
		}
		for _, link := range links {
			if n := strings.Count(page, ` id="`+link[1]+`"`); n != 1 {
				t.Errorf("#%s has %d targets", link[1], n)
			}
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	for name, page := range hostilePages(t) {
		inOrder(t, page, "&lt;img id=planted")
		lacks(t, page, "<img id", "<script>window", `href="javascript`, "ZgotmplZ")
		if !utf8.ValidString(page) || strings.ContainsFunc(page, func(r rune) bool { return r != '\n' && inert.Active(r) }) {
			t.Errorf("%s keeps a control character or a broken one", name)
		}
	}
}

func TestOnlyPlainWebAddressesBecomeLinks(t *testing.T) {
	for address, want := range map[string]bool{
		"https://shop.example/a?b=c":         true,
		"http://shop.example/":               true,
		"data:text/html,hello":               false,
		"//shop.example/":                    false,
		"https://shop.example@else.example/": false,
		"https://shop.example/\u202egnp.exe": false,
	} {
		if linked := strings.Contains(drawScan(t, &report.Scan{Target: address}), `<a class="address"`); linked != want {
			t.Errorf("%q: linked = %v", address, linked)
		}
	}
}

func TestScreenshotsAreBounded(t *testing.T) {
	picture := func(size int, fill byte) []byte {
		return append([]byte("\x89PNG\r\n\x1a\n"), bytes.Repeat([]byte{fill}, size)...)
	}
	const large = 900 << 10
	for name, test := range map[string]struct {
		checks [][][]byte
		want   int
	}{
		"the same one twice":    {[][][]byte{{picture(9, 1), picture(9, 1)}}, 1},
		"many in a check":       {[][][]byte{{picture(9, 1), picture(9, 2), picture(9, 3), picture(9, 4)}}, 3},
		"too large":             {[][][]byte{{picture(2<<20, 1)}}, 0},
		"too many in all":       {[][][]byte{{picture(large, 1), picture(large, 2)}, {picture(large, 3), picture(large, 4)}}, 3},
		"not what its name has": {[][][]byte{{[]byte("<svg></svg>")}}, 0},
	} {
		assessment, attachments := &report.Deep{}, evidence.Attachments{}
		for _, contents := range test.checks {
			check := report.Check{Result: report.Fail}
			for _, content := range contents {
				check.Failures = append(check.Failures, report.Failure{Screenshot: attachments.Add(content, ".png")})
			}
			assessment.Checks = append(assessment.Checks, check)
		}
		page := drawDeep(t, assessment, attachments)
		if got := strings.Count(page, "<img "); got != test.want {
			t.Errorf("%s: %d pictures, want %d", name, got, test.want)
		}
		for path := range attachments {
			inOrder(t, page, path)
		}
	}
}

func TestLongListsSayWhatTheyLeaveOut(t *testing.T) {
	scan := sampleScan()
	scan.Doors[0].Operations = append(make([]report.Operation, 150), scan.Doors[0].Operations...)
	inOrder(t, drawScan(t, scan), "152 operations", "It places an order.", "And 52 more")

	assessment, _ := sampleDeep(t)
	assessment.Checks[0].Artifacts = make([]string, 20)
	inOrder(t, drawDeep(t, assessment, nil), "and 8 more")
}

func TestAFailedWriteIsReported(t *testing.T) {
	reader, writer := io.Pipe()
	reader.Close()
	if err := html.Scan(writer, sampleScan()); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("error = %v", err)
	}
}
