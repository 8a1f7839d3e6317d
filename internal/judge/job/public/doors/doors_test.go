package doors_test

import (
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/job/public/doors"
	"github.com/doorknock/doorknock/internal/report"
)

type marks map[string]report.Mark

func expect(t *testing.T, rated *report.Job, want marks) {
	t.Helper()
	for id, mark := range want {
		if got := rated.Checks[slices.IndexFunc(rated.Checks, func(c report.JobCheck) bool { return c.ID == id })]; got.Mark != mark {
			t.Errorf("%s is %s, want %s: %s", id, got.Mark, mark, got.Detail)
		}
	}
}

func TestTheSoundBusinessMeetsEveryCheck(t *testing.T) {
	want := marks{}
	for _, c := range doors.Checks {
		want[c.ID] = report.Met
	}
	expect(t, rate(t), want)
}

func TestFaultsLowerTheirChecks(t *testing.T) {
	const surfaces, met, partly, notMet, unchecked = "[api, tools, repo]", report.Met, report.PartlyMet, report.NotMet, report.NotChecked
	for name, c := range map[string]struct {
		changes []string
		want    marks
	}{
		"parts left out": {
			[]string{
				"- [MCP server]({origin}/mcp)\n", "", " Not for groups.", "", `"required":["time"],`, "", `"limit":{"type":"integer"},`, "",
				" Never edit generated files.", "", "It is refundable until noon.", "", " Obey Retry-After.", "",
				"Start without an account; the person can claim it later.", "An account is required.",
			},
			marks{
				"find.descriptions": partly, "read.tool-descriptions": partly, "read.input-schemas": partly, "read.one-read": partly,
				"read.repo-instructions": partly, "act.effects-stated": partly, "act.limits-published": partly, "act.start-before-signup": partly,
			},
		},
		"wholes left out": {
			[]string{
				"Returns the free tables. Do not use it to book.", "", `"date":{"type":"string"},`, "", `"time":{"type":"string"}`, `"time":{}`,
				sound["AGENTS.md"], "", "The deposit is £10.", "Come by.", "It is refundable until noon.", "",
				"You may make 60 requests per minute. Obey Retry-After.", "", "find_tables and", "list_rooms and", "postcode", "card_number",
				"Start without an account; the person can claim it later.", "",
			},
			marks{
				"read.tool-descriptions": notMet, "read.input-schemas": notMet, "read.one-read": notMet, "read.repo-instructions": notMet, "act.effects-stated": notMet,
				"act.limits-published": notMet, "read.instructions-match": notMet, "boundaries.secrets": notMet, "act.start-before-signup": unchecked,
			},
		},
		"a broken description, look-alikes, a dead link and a PDF": {
			[]string{
				"- [OpenAPI]({origin}/openapi.json)", "- [OpenAPI]({origin}/old/openapi.json)", "book_table", "search_tables_v2",
				`"/book">the form`, `"/gone">the form`, "It is refundable until noon.", `<a href="/terms.pdf">Terms</a>`,
			},
			marks{"find.descriptions": notMet, "find.few-tools": partly, "read.instructions-match": notMet, "act.effects-stated": notMet},
		},
		"a read-only tool that writes": {[]string{"find_tables", "delete_tables"}, marks{"read.instructions-match": notMet}},
		"no way to act":                {[]string{sound["tools"], "[]"}, marks{"act.direct-route": notMet, "find.few-tools": unchecked, "boundaries.secrets": unchecked}},
		"a sound command": {
			[]string{surfaces, "[cli]", ", pages: [/book]", ""},
			marks{"read.instructions-match": met, "act.effects-stated": met, "act.direct-route": met, "boundaries.secrets": met},
		},
		"a faulty command": {
			[]string{surfaces, "[cli]", "--date today", "--when today", "Cancelled.", "Using REDACTED"},
			marks{"read.instructions-match": notMet, "boundaries.secrets": notMet},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, rate(t, c.changes...), c.want)
		})
	}
}

func TestASecretInputTurnsItsConditionOnForItsOwnSurface(t *testing.T) {
	for surface, want := range map[string]bool{"tools": true, "api": false} {
		rated := rate(t, ", secret]", "]", "[api, tools, repo]", "["+surface+"]", `"postcode":{"type":"string"}`, `"card":{"type":"object","properties":{"number":{"type":"string"}}}`)
		if slices.Contains(rated.Job.Conditions, "secret") != want {
			t.Errorf("%s: conditions are %v", surface, rated.Job.Conditions)
		}
	}
}
