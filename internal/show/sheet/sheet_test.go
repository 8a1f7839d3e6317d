package sheet

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show"
)

func written(t *testing.T, row show.Row) (line string, cell func(string) string) {
	t.Helper()
	var out strings.Builder
	if err := Write(&out, row); err != nil {
		t.Fatal(err)
	}
	records, err := csv.NewReader(strings.NewReader(Header() + out.String())).ReadAll()
	if err != nil || strings.Count(out.String(), "\n") != 1 {
		t.Fatalf("not one CSV line: %q, %v", out.String(), err)
	}
	return out.String(), func(name string) string { return records[1][slices.Index(records[0], name)] }
}

func TestCellsAreNeverFormulas(t *testing.T) {
	for name, want := range map[string]string{
		`=HYPERLINK("x")`: `'=HYPERLINK("x")`, "\t +1": "'+1", "-2": "'-2", "\r@SUM(A1)": "'@SUM(A1)",
		"Fish, \"Chips\"\nand more": `Fish, "Chips" and more`, "": "",
	} {
		line, cell := written(t, show.Row{Input: "a.example", Scan: &report.Scan{
			Complete: true, Business: report.Business{Name: name}, Score: &report.Score{Value: 72, Grade: "B"},
			Capabilities: map[string]report.Capability{"book": {State: report.Partial}},
		}})
		if cell("name") != want || cell("score") != "72" || cell("book") != "partial" {
			t.Errorf("name %q gave %q", name, line)
		}
		if row, ok := ReadRow(line); !ok || row.Input != "a.example" || row.Score.Value != 72 || !row.Complete {
			t.Errorf("%q read back as %+v", line, row)
		}
	}
}

func TestAnUnreadSiteClaimsNothing(t *testing.T) {
	line, cell := written(t, show.Row{Input: "a.example", Error: "blocked", Scan: &report.Scan{
		Capabilities: map[string]report.Capability{"book": {State: report.No}},
	}})
	if cell("error") != "blocked" || cell("score")+cell("book")+cell("ai_opt_out") != "" {
		t.Errorf("got %q", line)
	}
	if row, ok := ReadRow(line); !ok || !row.Failed() {
		t.Errorf("read back as %+v, %v", row, ok)
	}
}
