package markdown

import (
	"errors"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

func TestSiteTextStaysText(t *testing.T) {
	for _, c := range [][2]string{
		{text("a | b\n# c"), `a \| b \# c`},
		{text("<img src=x> &amp;"), "&lt;img src=x&gt; &amp;amp;"},
		{text("![a](https://x.example/p)"), "!\\[a\\](`https://x.example/p`)"},
		{text("ask @team, see #12 or WWW.x.example."), "ask `@team`, see `#12` or `WWW.x.example`."},
		{text("`@a|@b`"), "&#96;`@a`\\|`@b`&#96;"},
		{text("- *a* \x1b[31m_b_"), `\- \*a\* \_b\_`},
		{text("1. ~~a~~"), `1\. \~\~a\~\~`},
		{code("a`` b\nc`"), "``` a`` b c` ```"},
		{fenced("yaml", "a\n```\nb\n"), "````yaml\na\n```\nb\n````"},
		{shellWord("https://a.example/x"), "https://a.example/x"},
		{shellWord("https://a.example/?a=$(b)&c='"), `'https://a.example/?a=$(b)&c='\'''`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestEveryReportEscapesWhatItQuotes(t *testing.T) {
	const odd = "x\n# <b>|"
	failures := []report.Failure{{URL: "https://a.example/p", Selector: "#buy", Expected: odd, Observed: odd}}
	problems := []report.Problem{{Message: odd}}
	var out strings.Builder
	err := errors.Join(
		Deep(&out, &report.Deep{Merchant: odd, Target: "https://a.example/", Profile: "commerce", Readable: true, Browser: odd, Problems: problems, Checks: []report.Check{
			{ID: "CAT-01", Result: report.Fail, Detail: odd, NextStep: odd, Failures: failures},
			{ID: "CAT-02", Result: report.Unknown, Detail: odd, NextStep: odd, PlanLines: "prompts: []"},
			{ID: "CAT-03", Result: report.NotApplicable, ScopeReason: odd},
		}}, "my plan.yaml"),
		Scan(&out, &report.Scan{
			Business: report.Business{Name: odd}, Problems: problems, Doors: []report.Door{{URL: odd, Detail: odd}},
			Capabilities: map[string]report.Capability{"book": {Sources: []report.Source{{URL: odd, Detail: odd}}, Notes: []string{odd}}},
			Score:        &report.Score{Applicable: []string{"book"}, Fixes: []report.Fix{{Capabilities: []string{"book"}, Title: odd, How: odd}}},
		}),
		Diff(&out, &report.Diff{Sites: []report.SiteDiff{{
			New: &report.Side{Target: odd}, Inconclusive: odd, Regressed: []report.Change{{Title: odd, Old: odd, Detail: odd, NextStep: odd, Failures: failures}},
		}}}),
	)
	if err != nil || strings.Contains(out.String(), "<b>") {
		t.Errorf("%v\n%s", err, &out)
	}
	for _, want := range []string{"At `https://a.example/p`, selector `#buy`", "--plan 'my plan.yaml'", "```yaml\nprompts: []\n```", "`capabilities.book.state` is `yes`", "### Regressed"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}
