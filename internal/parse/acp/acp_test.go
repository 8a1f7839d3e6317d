package acp

import (
	"net/url"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/manifest"
)

var base = &url.URL{Scheme: "https", Host: "shop.example"}

const document = `{"protocol": {"name": "acp", "version": "2026-04-17"}, "api_base_url": "/acp", "transports": ["rest"],
	"capabilities": {"services": ["checkout", "blog"], "extensions": [{"name": "delegate_payment"}]}}`

func TestParse(t *testing.T) {
	got, err := Parse([]byte(document), base)
	if err != nil || got.Endpoint != "https://shop.example/acp" || !got.Commerce.Declares("checkout") {
		t.Fatalf("Parse = %+v, %v", got, err)
	}
	if got.Commerce.Declares("blog", "delegate_payment") || len(got.Faults) != 1 {
		t.Errorf("an invented service or an extension passed for a service: %+v", got)
	}
}

func TestUnusableDocumentsNameTheCause(t *testing.T) {
	for _, test := range []struct{ old, new, cause string }{
		{"2026-04-17", "0.1.0", "protocol.version"},
		{`"checkout", `, "", "capabilities.services"},
		{"/acp", "", "api_base_url"},
		{"rest", "https", "transports"},
		{`"name": "acp"`, `"name": "other"`, "protocol.name"},
		{document, `{"ok": true}`, manifest.ErrUnrelated.Error()},
	} {
		_, err := Parse([]byte(strings.Replace(document, test.old, test.new, 1)), base)
		if err == nil || !strings.Contains(err.Error(), test.cause) {
			t.Errorf("with %q: error = %v, want %q", test.new, err, test.cause)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(document)
	f.Add(`{"protocol": {"name": "acp"}, "capabilities": {"services": [null], "extensions": [1]}}`)
	f.Fuzz(func(t *testing.T, content string) {
		if got, err := Parse([]byte(content), base); err == nil && (got.Endpoint == "" || len(got.Commerce.Declared) == 0) {
			t.Errorf("accepted %+v", got)
		}
	})
}
