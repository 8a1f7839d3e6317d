package demo

import (
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
)

func TestEachBusinessScoresAsItIsMeantTo(t *testing.T) {
	for id, want := range map[string]string{"shop": "shop B", "workshop": "trades B", "cafe": "food E"} {
		scan, _, err := audit.Scan(t.Context(), visit(t, id).origin, audit.Options{TrustTarget: true})
		if err != nil || scan.Score == nil {
			t.Fatalf("%s was not scored: %v", id, err)
		}
		t.Logf("%s scores %d", id, scan.Score.Value)
		if got := scan.Business.Profile + " " + scan.Score.Grade; got != want || len(scan.Problems) > 0 {
			t.Errorf("%s is %s, want %s; problems: %v; capabilities: %v", id, got, want, scan.Problems, scan.Capabilities)
		}
	}
}
