package score

import (
	"encoding/json"
	"maps"
	"net/url"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/content"
	"github.com/doorknock/doorknock/internal/judge/doors"
	"github.com/doorknock/doorknock/internal/parse/doordoc"
	"github.com/doorknock/doorknock/internal/parse/inbox"
	"github.com/doorknock/doorknock/internal/parse/ucp"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

const home = "https://business.example/"

func TestPastedExamplesGiveTheirCapability(t *testing.T) {
	eachFix(t, func(door evidence.Door, fix report.Fix) {
		var findings []capability.Finding
		var found evidence.Door
		if fix.ExampleLanguage == "html" {
			pages := pageWith(fix.Example)
			findings = content.Read(pages).Findings
			found = evidence.Door{Kind: evidence.DoorWebMCP, Operations: pages.Readable[0].Tools}
		} else {
			found = doorWith(t, door, fix)
		}
		found.URL, found.Status = home, evidence.DoorLive
		verdict := doors.Judge([]evidence.Door{found}, doors.Context{Home: home, SiteSells: true})
		for _, version := range Versions() {
			given := capability.Merge(append(verdict.Under(mustLoad(t, version).Standard).Findings, findings...))
			if step := fix.Capabilities[0]; given[step].State != report.Yes {
				t.Errorf("version %d: %s is not given by\n%s", version, step, fix.Example)
			}
		}
	})
}

func pageWith(example string) *site.Site {
	body := "<!doctype html><html lang=en><title>Home</title><main><h1>Welcome</h1>" + example + "</main></html>"
	return site.Read(&evidence.Bundle{
		Home:      home,
		Pages:     []evidence.Page{{URL: home, Status: evidence.PageRead, Exchange: 1}},
		Exchanges: []*evidence.Exchange{{ID: 1, Method: "GET", URL: home, Status: 200, Body: []byte(body)}},
	}, nil)
}

// doorWith pastes an example into the smallest document of its kind.
func doorWith(t *testing.T, door evidence.Door, fix report.Fix) evidence.Door {
	t.Helper()
	base, _ := url.Parse(home)
	document := `{"tools": [` + fix.Example + `]}`
	switch {
	case strings.HasPrefix(fix.Example, `{"ucp"`):
		services := `{"ucp": {"version": "2026-04-08", "services": {"dev.ucp.shopping": [{"version": "2026-04-08", "transport": "rest", "endpoint": "` + home + `ucp"}]},`
		profile, err := ucp.Parse([]byte(strings.Replace(fix.Example, `{"ucp": {`, services, 1)), base)
		if err != nil {
			t.Fatal(err)
		}
		return evidence.Door{Kind: evidence.DoorUCP, Version: profile.Version, Commerce: &profile.Commerce}
	case strings.HasPrefix(fix.Example, `{"item_types"`):
		members := map[string]any{"spec": "surfingdog-inbox/0", "instance": home, "protocols": map[string]any{"rest": home + "v1"}}
		var pasted map[string]any
		if err := json.Unmarshal([]byte(fix.Example), &pasted); err != nil {
			t.Fatal(err)
		}
		maps.Copy(members, pasted)
		encoded, _ := json.Marshal(members)
		manifest, err := inbox.Parse(encoded, base)
		if err != nil {
			t.Fatal(err)
		}
		return evidence.Door{Kind: evidence.DoorInbox, Commerce: &manifest.Commerce}
	case door.Kind == evidence.DoorOpenAPI:
		format := map[string]string{"2.0": "swagger", "3.1.0": "openapi"}[door.Version]
		document = format + `: "` + door.Version + "\"\ninfo: {title: Us, version: one}\npaths:\n  " + strings.ReplaceAll(fix.Example, "\n", "\n  ")
	case door.Kind == evidence.DoorA2A:
		document = `{"name": "Us", "protocolVersion": "0.3.0", "url": "` + home + `a2a", "capabilities": {}, "skills": [` + fix.Example + `]}`
	}
	found, _, err := doordoc.Parse([]byte(document))
	if err != nil {
		t.Fatalf("%v in\n%s", err, document)
	}
	return found
}
