package inbox

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

var base = &url.URL{Scheme: "https", Host: "inbox.shop.example"}

const document = `{"spec": "surfingdog-inbox/0", "instance": "/", "item_types": ["message", "signup"],
	"protocols": {"mcp": "/mcp", "mcp_owner": "/mcp/owner"}, "agent_policy": {}, "receipt_keys": {}, "review_services": [],
	"profile": {"name": "Spokes", "address": "nearby", "hours": {"weekly": {"mon": [["09:00", "17:00"]]}}, "services": [{"name": "Tune"}, 7]}}`

func TestParseDropsOnlyWhatIsWrong(t *testing.T) {
	want := evidence.Commerce{
		Declared:  []evidence.Declaration{{Name: "message"}},
		Services:  []evidence.Service{{Transport: "mcp", Endpoint: "https://inbox.shop.example/mcp"}},
		Catalogue: evidence.Catalogue{Items: 1},
		Business:  evidence.Business{Name: "Spokes", HasHours: true},
	}
	got, err := Parse([]byte(document), base)
	if err != nil || !reflect.DeepEqual(got.Commerce, want) || len(got.Faults) != 1 {
		t.Errorf("Parse = %+v, %v", got, err)
	}
}

func TestUnusableManifestsNameTheCause(t *testing.T) {
	for removed, cause := range map[string]string{`"mcp": "/mcp", `: "protocols", "item_": "item_types", "surfingdog-": "spec"} {
		_, err := Parse([]byte(strings.Replace(document, removed, "", 1)), base)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("without %q: error = %v, want %q", removed, err, cause)
		}
	}
}

func TestManifestInRecord(t *testing.T) {
	for record, want := range map[string]string{
		"v=sdi1; manifest=https://inbox.example/m.json?a=b": "https://inbox.example/m.json?a=b",
		"v=spf1; manifest=https://inbox.example/m.json":     "",
		"v=sdi1; manifest=/m.json":                          "",
	} {
		if got := ManifestInRecord(record); got != want {
			t.Errorf("ManifestInRecord(%q) = %q, want %q", record, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(document)
	f.Add(`{"spec": "surfingdog-inbox/0", "profile": [], "protocols": 1}`)
	f.Fuzz(func(t *testing.T, content string) {
		if got, err := Parse([]byte(content), base); err == nil && len(got.Commerce.Services) == 0 {
			t.Errorf("accepted %+v", got)
		}
	})
}
