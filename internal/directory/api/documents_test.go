package api_test

import (
	"crypto/ed25519"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/collect/botauth"
	"github.com/doorknock/doorknock/internal/directory/work"
)

func TestTheDescriptionPassesOurOwnChecks(t *testing.T) {
	s := start(t, work.Config{})
	s.mux.HandleFunc("GET /", cafe)
	assessment := deeptest.Assess(t, s.mux, "", false)
	for _, id := range []string{"CHK-04", "TOOL-01"} {
		if check := deeptest.Result(assessment, id); check.Result != "pass" {
			t.Errorf("%+v", check)
		}
	}
}

func TestRulesAreServedByVersion(t *testing.T) {
	s := start(t, work.Config{RulesVersion: 4})
	for query, want := range map[string]int{"": 4, "?version=3": 3, "?version=4": 4} {
		if got := decode[struct{ Version int }](t, s.call("GET /v1/score-rules"+query, ""), http.StatusOK); got.Version != want {
			t.Errorf("%q gave version %d, want %d", query, got.Version, want)
		}
	}
}

func TestTheRubricsArePublished(t *testing.T) {
	s := start(t, work.Config{})
	for path, want := range map[string][2]string{
		"/rubric.json":        {"application/json", `"CHK-04"`},
		"/rubric.schema.json": {"application/json", `"deep_score"`},
		"/job-rubric.json":    {"application/json", `"act.safe-retry"`},
		"/agent-guide.md":     {"text/markdown; charset=utf-8", "/rubric.schema.json"},
		"/openapi.json":       {"application/json", `"security":[{"ownerToken":[]}]`},
	} {
		w := s.call("GET "+path, "")
		if w.Code != http.StatusOK || w.Header().Get("Content-Type") != want[0] || !strings.Contains(w.Body.String(), want[1]) {
			t.Errorf("%s: got %d %v %.200s", path, w.Code, w.Header(), w.Body)
		}
	}
}

func TestTheKeyDirectoryIsSignedByTheCrawlersKey(t *testing.T) {
	w := start(t, work.Config{}).call("GET "+botauth.DirectoryPath, "")
	key := decode[struct{ Keys []map[string]string }](t, w, http.StatusOK).Keys[0]
	if _, private := key["d"]; private || w.Header().Get("Content-Type") != "application/http-message-signatures-directory+json" {
		t.Errorf("got %v %s", w.Header(), w.Body)
	}

	public, _ := base64.RawURLEncoding.DecodeString(key["x"])
	signature, _ := base64.StdEncoding.DecodeString(strings.Split(w.Header().Get("Signature"), ":")[1])
	base := "\"@authority\";req: directory.example\n\"content-digest\": " + w.Header().Get("Content-Digest") +
		"\n\"@signature-params\": " + strings.TrimPrefix(w.Header().Get("Signature-Input"), "binding=")
	if !ed25519.Verify(public, []byte(base), signature) {
		t.Errorf("the signature is not of %s", base)
	}

	signer, err := botauth.FromEnvironment()
	if err != nil {
		t.Fatal(err)
	}
	crawl := &http.Request{Host: "shop.example", Header: http.Header{}, URL: &url.URL{}}
	signer.Sign(crawl)
	if input := crawl.Header.Get("Signature-Input"); !strings.Contains(input, `keyid="`+key["kid"]+`"`) {
		t.Errorf("the directory has key %s, and the crawler sends %s", key["kid"], input)
	}
}
