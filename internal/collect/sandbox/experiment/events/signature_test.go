package events

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"testing"

	"github.com/yaronf/httpsign"

	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
	"github.com/doorknock/doorknock/internal/evidence"
)

func TestSignatures(t *testing.T) {
	const address = "https://agent.example/hook/events?v=1"
	body := []byte(`{"id":"o1","total":250}`)
	encode := base64.RawURLEncoding.EncodeToString

	curved, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	point, _ := curved.PublicKey.Bytes()
	edPublic, edPrivate, _ := ed25519.GenerateKey(rand.Reader)
	profile := fmt.Sprintf(`{"ucp":{},"signing_keys":[{"kid":"p","crv":"P-256","x":%q,"y":%q},{"kid":"e","crv":"Ed25519","x":%q}]}`,
		encode(point[1:33]), encode(point[33:]), encode(edPublic))
	keyed := verifier{keys: publishedKeys([]*evidence.Exchange{{URL: "https://shop.example/.well-known/ucp", Status: 200, Body: []byte(profile)}})}

	// Another implementation signs the messages, so that ours is not checked against itself.
	message := func(keyID string, digested []byte, covered ...string) http.Header {
		request, _ := http.NewRequest(http.MethodPost, address, bytes.NewReader(body))
		digest := sha256.Sum256(digested)
		request.Header.Set("Content-Digest", "sha-256=:"+base64.StdEncoding.EncodeToString(digest[:])+":")
		config := httpsign.NewSignConfig().SetKeyID(keyID).SignAlg(false)
		fields := httpsign.Headers(append(covered, "@method", "@authority", "@path", "@query")...)
		signer, _ := httpsign.NewP256Signer(*curved, config, fields)
		if keyID == "e" {
			signer, _ = httpsign.NewEd25519Signer(edPrivate, config, fields)
		}
		input, signed, err := httpsign.SignRequest("sig1", *signer, request)
		if err != nil {
			t.Fatal(err)
		}
		request.Header.Set("Signature-Input", input)
		request.Header.Set("Signature", signed)
		return request.Header
	}
	jws := func(header, payload string, der bool) http.Header {
		digest := sha256.Sum256([]byte(encode([]byte(header)) + "." + payload))
		r, s, _ := ecdsa.Sign(rand.Reader, curved, digest[:])
		signed := append(r.FillBytes(make([]byte, 32)), s.FillBytes(make([]byte, 32))...)
		if der {
			signed, _ = ecdsa.SignASN1(rand.Reader, curved, digest[:])
		}
		return http.Header{"Request-Signature": {encode([]byte(header)) + ".." + encode(signed)}}
	}
	mac := func(prefix string) []byte {
		sum := hmac.New(sha256.New, []byte("shh"))
		sum.Write(append([]byte(prefix), body...))
		return sum.Sum(nil)
	}
	shared, wrong, inBase64 := verifier{secret: "shh"}, verifier{secret: "other"}, base64.StdEncoding.EncodeToString
	standard := http.Header{"Webhook-Id": {"m1"}, "Webhook-Timestamp": {"17"}, "Webhook-Signature": {"v1," + inBase64(mac("m1.17."))}}
	timed := http.Header{"Merchant-Signature": {fmt.Sprintf("t=17,v1=%x", mac("17."))}}
	plain := http.Header{"X-Shop-Hmac-Sha256": {inBase64(mac(""))}}

	for name, c := range map[string]struct {
		verifier verifier
		header   http.Header
		want     string
	}{
		"unsigned":               {shared, http.Header{"Content-Type": {"application/json"}}, "unsigned"},
		"P-256 message":          {keyed, message("p", body, "content-digest"), "sound"},
		"Ed25519 message":        {keyed, message("e", body, "content-digest"), "sound"},
		"body not covered":       {keyed, message("p", body), "alterable"},
		"another body's digest":  {keyed, message("p", nil, "content-digest"), "wrong"},
		"unpublished key":        {keyed, message("x", body, "content-digest"), "wrong"},
		"no profile":             {shared, message("p", body, "content-digest"), "key"},
		"malformed message":      {keyed, http.Header{"Signature": {"sig1=1"}, "Signature-Input": {"sig1=2"}}, "wrong"},
		"unencoded JWS":          {keyed, jws(`{"alg":"ES256","kid":"p","b64":false}`, string(body), false), "sound"},
		"encoded JWS":            {keyed, jws(`{"alg":"ES256","kid":"p"}`, encode(body), false), "sound"},
		"JWS in DER":             {keyed, jws(`{"alg":"ES256","kid":"p"}`, encode(body), true), "wrong"},
		"standard":               {verifier{secret: "whsec_" + inBase64([]byte("shh"))}, standard, "sound"},
		"standard, wrong secret": {wrong, standard, "wrong"},
		"standard, no secret":    {keyed, standard, "secret"},
		"ACP":                    {shared, timed, "sound"},
		"ACP, wrong secret":      {wrong, timed, "wrong"},
		"plain":                  {shared, plain, "sound"},
		"guessed scheme":         {wrong, plain, "scheme"},
		"declared scheme":        {verifier{secret: "other", header: "X-Shop-Hmac-Sha256"}, plain, "wrong"},
	} {
		seen := c.verifier.examine(receiver.Delivery{Method: http.MethodPost, URL: address, Header: c.header, Body: body})
		got := "wrong"
		switch {
		case seen.Scheme == "":
			got = "unsigned"
		case seen.Lacking != "":
			got = seen.Lacking
		case seen.AlteredVerified:
			got = "alterable"
		case seen.Verified:
			got = "sound"
		}
		if got != c.want {
			t.Errorf("%s: %s, want %s: %+v", name, got, c.want, seen)
		}
	}
}
