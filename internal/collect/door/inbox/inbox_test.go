package inbox

import (
	"context"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/evidence"
)

type leadRecorder struct {
	door.Visit
	leads []door.Lead
}

func (r *leadRecorder) Follow(lead door.Lead) { r.leads = append(r.leads, lead) }

func TestDNSRecordNamesTheManifest(t *testing.T) {
	var asked []string
	lookup := func(_ context.Context, name string) []string {
		asked = append(asked, name)
		return []string{"v=spf1 -all", "v=sdi1; manifest=https://inbox.shop.example/m.json"}
	}
	var visit leadRecorder
	followRecords(t.Context(), &visit, "https://www.shop.example", lookup)
	want := []door.Lead{{Kind: evidence.DoorInbox, URL: "https://inbox.shop.example/m.json", NamedBy: "dns:_agent-inbox.shop.example"}}
	if !slices.Equal(visit.leads, want) || !slices.Equal(asked, []string{"_agent-inbox.shop.example"}) {
		t.Errorf("asked for %v and followed %v", asked, visit.leads)
	}
}
