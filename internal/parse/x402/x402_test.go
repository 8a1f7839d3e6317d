package x402

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

var base = &url.URL{Scheme: "https", Host: "a.example"}

const (
	version1 = `{"x402Version": 1, "accepts": [{"scheme": "exact", "network": "base", "maxAmountRequired": "100", "asset": "0x1", "payTo": "0x2"}]}`
	version2 = `{"x402Version": 2, "accepts": [{"scheme": "exact", "network": "eip155:8453", "amount": "100", "asset": "0x1", "payTo": "0x2"}]}`
)

func answer(status int, header, body string) *evidence.Exchange {
	return &evidence.Exchange{Status: status, Header: evidence.Header{"Payment-Required": {header}}, Body: []byte(body)}
}

func TestChallenge(t *testing.T) {
	for name, test := range map[string]struct {
		exchange *evidence.Exchange
		version  string
	}{
		"body":             {answer(402, "", version1), "1"},
		"header":           {answer(402, base64.StdEncoding.EncodeToString([]byte(version2)), "<html>"), "2"},
		"unpadded header":  {answer(402, base64.RawURLEncoding.EncodeToString([]byte(version2)), "{}"), "2"},
		"not a 402":        {answer(200, "", version1), ""},
		"unpaid hosting":   {answer(402, "", "<h1>This store is unavailable</h1>"), ""},
		"garbled header":   {answer(402, "!!", "{}"), ""},
		"nothing accepted": {answer(402, "", `{"x402Version": 1, "accepts": []}`), ""},
		"price in words":   {answer(402, "", strings.Replace(version1, "100", "ten", 1)), ""},
		"no payee":         {answer(402, "", strings.Replace(version1, "0x2", "", 1)), ""},
	} {
		got, err := Challenge(test.exchange)
		if valid := test.version != ""; (err == nil) != valid || (valid && got.Version != test.version) {
			t.Errorf("%s: Challenge = %+v, %v", name, got, err)
		}
	}
}

func TestResourcesAreThoseOpenToAGet(t *testing.T) {
	for _, listing := range []string{
		`{"resources": ["POST /write", "/item/{id}", "https://a.example/paid"]}`,
		`{"items": [{"resource": "/write", "method": "POST"}, {"resource": {"url": "/paid"}}]}`,
		`{"routes": {"GET /paid": {"price": "1"}, "POST /write": {}}}`,
		`[{"path": "/paid"}]`,
	} {
		if got := Resources([]byte(listing), base); !slices.Equal(got, []string{"https://a.example/paid"}) {
			t.Errorf("Resources(%s) = %v", listing, got)
		}
	}
}

func TestMentioned(t *testing.T) {
	text := "# Weather\n- [About](/about)\n- [Forecast](/forecast): paid with x402\n- POST /alerts (x402)\n" +
		"## Paid by x402\n- GET https://a.example/history.\n## Other\n- /free\n"
	if got := Mentioned(text, base); !slices.Equal(got, []string{"https://a.example/forecast", "https://a.example/history"}) {
		t.Errorf("Mentioned = %v", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("", version1)
	f.Add(base64.StdEncoding.EncodeToString([]byte(version2)), `{"resources": ["GET /x402"]}`)
	f.Fuzz(func(t *testing.T, header, body string) {
		if got, err := Challenge(answer(402, header, body)); err == nil && len(got.Commerce.PaymentHandlers) == 0 {
			t.Error("a challenge without a way to pay was accepted")
		}
		for _, address := range append(Resources([]byte(body), base), Mentioned(body, base)...) {
			if !strings.HasPrefix(address, "http") {
				t.Errorf("%q is no web address", address)
			}
		}
	})
}
