package botauth

import (
	"crypto/ed25519"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/sharedtest"
)

func TestTheDraftsSignedDirectoryIsReproduced(t *testing.T) {
	var vectors struct {
		Key        struct{ X string }
		Thumbprint string
		Cases      []struct {
			Authority, Body string
			Base            string `json:"signature_base"`
			Headers         map[string]string
		}
	}
	if err := json.Unmarshal(sharedtest.Read(t, "specs/web-bot-auth/ed25519-signature-bases.json"), &vectors); err != nil {
		t.Fatal(err)
	}
	want := vectors.Cases[2]
	origin, created, expires := &url.URL{Scheme: "https", Host: want.Authority}, time.Unix(1735689600, 0), time.Unix(4889289600, 0)

	// The vectors hold only the public half, which decides all but the signature.
	published, _ := base64.RawURLEncoding.DecodeString(vectors.Key.X)
	header, body := NewSigner(slices.Concat(make([]byte, ed25519.SeedSize), published), Agent{}).Directory(origin, created, expires)
	if string(body) != want.Body || header.Get("Content-Digest") != want.Headers["Content-Digest"] || header.Get("Signature-Input") != want.Headers["Signature-Input"] {
		t.Errorf("got %v %s", header, body)
	}

	public, key, _ := ed25519.GenerateKey(nil)
	header, _ = NewSigner(key, Agent{}).Directory(origin, created, expires)
	base := strings.NewReplacer(want.Headers["Content-Digest"], header.Get("Content-Digest"), vectors.Thumbprint, thumbprint(public)).Replace(want.Base)
	if header.Get("Signature") != "binding=:"+base64.StdEncoding.EncodeToString(ed25519.Sign(key, []byte(base)))+":" {
		t.Errorf("the signature is not of %s", base)
	}
}
