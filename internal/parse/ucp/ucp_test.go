package ucp

import (
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

var base = &url.URL{Scheme: "https", Host: "shop.example"}

const (
	listedProfile = `{"ucp": {"version": "2026-01-11",
		"services": {"dev.ucp.shopping": {"rest": {"endpoint": "/ucp"}, "embedded": {}}},
		"capabilities": [{"name": "dev.ucp.shopping.order"}]},
		"payment": {"handlers": [{"id": "card", "name": "example.psp.card"}]}}`
	keyedProfile = `{"ucp": {"version": "2026-04-08",
		"services": {"dev.ucp.shopping": [{"transport": "rest", "endpoint": "/ucp"}, {"transport": "embedded"}]},
		"capabilities": {"dev.ucp.shopping.order": [{"version": "2026-01-23"}, {"version": "2026-04-08"}]},
		"payment_handlers": {"example.psp.card": [{"id": "card"}], "example.none": []}}}`
)

func TestShapeDecidesTheRelease(t *testing.T) {
	for _, test := range []struct {
		content, release string
		faults           int
	}{
		{listedProfile, "2026-01-11", 0},
		{keyedProfile, "2026-04-08", 0},
		{strings.Replace(listedProfile, "2026-01-11", "2026-08-25", 1), "2026-01-11", 1},
	} {
		want := evidence.Commerce{
			Declared: []evidence.Declaration{{Name: "dev.ucp.shopping.order", Version: test.release}},
			Services: []evidence.Service{
				{Name: "dev.ucp.shopping", Transport: "rest", Endpoint: "https://shop.example/ucp"},
				{Name: "dev.ucp.shopping", Transport: "embedded"},
			},
			PaymentHandlers: []evidence.PaymentHandler{{Name: "example.psp.card", ID: "card"}},
		}
		got, err := Parse([]byte(test.content), base)
		if err != nil || !reflect.DeepEqual(got.Commerce, want) || len(got.Faults) != test.faults {
			t.Errorf("Parse = %+v, %v; want %+v with %d faults", got, err, want, test.faults)
		}
	}
}

func TestUnusableProfilesNameTheCause(t *testing.T) {
	for content, cause := range map[string]string{
		`{"ucp": "1.0"}`: "not an object",
		`{"capabilities": ["dev.ucp.shopping.checkout"]}`: `no "ucp" member`,
		keyedProfile[:60]:                    "not valid JSON",
		`{"ucp": {"version": "2026-04-08"}}`: "no service",
		strings.Replace(keyedProfile, "shopping.order", "shopping.teleport", 1): "no UCP release defines",
		`{"ok": true, "path": "/.well-known/ucp"}`:                              manifest.ErrUnrelated.Error(),
	} {
		if got, err := Parse([]byte(content), base); err == nil || !strings.Contains(fmt.Sprint(err, got.Faults), cause) {
			t.Errorf("Parse(%.50q) = %v %v, want %q", content, err, got.Faults, cause)
		}
	}
}

func TestShopPayAloneIsNotShopify(t *testing.T) {
	for handler, want := range map[string]string{"dev.shopify.shop_pay": "", "dev.shopify.card": evidence.PlatformShopify} {
		got, _ := Parse([]byte(strings.Replace(keyedProfile, "example.psp.card", handler, 1)), base)
		if got.Commerce.Platform != want {
			t.Errorf("platform with %s = %q, want %q", handler, got.Commerce.Platform, want)
		}
	}
}

func TestStandardNamesAreSortedAndReserved(t *testing.T) {
	names := standardNames()
	if !slices.IsSorted(names) || slices.ContainsFunc(names, func(name string) bool { return !strings.HasPrefix(name, "dev.ucp.") }) {
		t.Errorf("capabilities.txt = %v", names)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(listedProfile)
	f.Add(keyedProfile)
	f.Add(`{"ucp": {"services": {"": [null, {"transport": 1}]}, "capabilities": [1, {}]}}`)
	f.Fuzz(func(t *testing.T, content string) {
		got, err := Parse([]byte(content), base)
		if err == nil && len(got.Commerce.Services) == 0 {
			t.Error("a profile without a service was accepted")
		}
		if errors.Is(err, manifest.ErrUnrelated) && len(got.Commerce.Declared) > 0 {
			t.Error("unrelated content declared something")
		}
	})
}
