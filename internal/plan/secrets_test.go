package plan

import (
	"slices"
	"strings"
	"testing"
)

func TestSecrets(t *testing.T) {
	parsed := mustParse(t, `version: 1
target: https://ann:pass%21word@${HOST}/shop?lang=en&access_token=target-token
sandbox: {authorized_by: Ann, origins: ["${BASE}"], expires: 2027-06-30}
principals:
  buyer: {headers: {Authorization: "Bearer ${TOKEN}", Accept: application/json}}
  other: {headers: {Cookie: "sid=cookie-value; a=1"}}
  narrow: {headers: {Authorization: Basic Ym9iOmJhc2ljLXB3}}
actions:
  commit:
    http:
      url: ${BASE}/orders/${ACCOUNT}?token={id}
      headers: {X-Api-Key: literal-key, Idempotency-Key: plain-1, X-Version: "2"}
      json: {card: ["${CARD}"], note: again literal-key, quantity: 1}
  cancel: {command: [bw, "--pin=${PIN}", "1"]}
`, Options{LookupEnv: environment(map[string]string{
		"HOST": "staging.example", "BASE": "https://api.example", "TOKEN": "buyer-token", "ACCOUNT": "acct-77", "CARD": `42"42`, "PIN": "1",
	})})
	before := asJSON(t, parsed)

	want := []string{"1", `42"42`, "Ym9iOmJhc2ljLXB3", "acct-77", "basic-pw", "buyer-token", "cookie-value", "literal-key", "pass!word", "pass%21word", "sid=cookie-value; a=1", "target-token"}
	if got := slices.Sorted(slices.Values(parsed.Secrets())); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	masked := asJSON(t, parsed.WithoutSecrets("#"))
	for _, part := range []string{
		`"https://ann:#@staging.example/shop?lang=en\u0026access_token=#"`, `"origins":["https://api.example"]`,
		`{"Accept":"application/json","Authorization":"#"}`, `{"Cookie":"#"}`, `"https://api.example/orders/#?token={id}"`,
		`{"Idempotency-Key":"plain-1","X-Api-Key":"#","X-Version":"2"}`, `{"card":["#"],"note":"again #","quantity":1}`, `["bw","--pin=#","1"]`,
	} {
		if !strings.Contains(masked, part) {
			t.Errorf("%s is not in %s", part, masked)
		}
	}
	if asJSON(t, parsed) != before {
		t.Error("masking changed the original")
	}
}

func TestSecretsOfATargetFromTheEnvironment(t *testing.T) {
	for target, want := range map[string][]string{
		"${URL}":                       {"env-password"},
		"${VALUE}.example/${VALUE}":    nil,
		"https://${VALUE}:x@a.example": {"staging", "x"},
		"a.example/?preview=${VALUE}":  {"staging"},
		"https://token@a.example":      {"token"},
	} {
		parsed := mustParse(t, "version: 1\ntarget: "+target, Options{LookupEnv: environment(map[string]string{"URL": "https://u:env-password@a.example", "VALUE": "staging"})})
		if got := parsed.Secrets(); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", target, got, want)
		}
	}
}
