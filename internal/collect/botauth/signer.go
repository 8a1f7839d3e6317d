// Package botauth signs requests as Web Bot Auth describes, with HTTP message
// signatures (RFC 9421), so that a site can tell Doorknock from an impostor.
package botauth

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"time"
)

const (
	label = "sig1"
	// lifetime leaves room for a server whose clock runs ahead.
	lifetime = 5 * time.Minute
)

// A Signer signs requests with one Ed25519 key.
type Signer struct {
	key   ed25519.PrivateKey
	keyID string
	agent Agent
}

// An Agent says where the public key is published. The zero value sends no
// Signature-Agent field.
type Agent struct {
	// Origin serves the key directory.
	Origin string
	// Dictionary chooses the draft's form of the field over the older string
	// form, which is the only one that some verifiers accept.
	Dictionary bool
}

// NewSigner returns a signer for a key.
func NewSigner(key ed25519.PrivateKey, agent Agent) *Signer {
	return &Signer{key: key, keyID: thumbprint(key.Public().(ed25519.PublicKey)), agent: agent}
}

// thumbprint is the key's JWK thumbprint (RFC 7638), which serves as its id.
func thumbprint(key ed25519.PublicKey) string {
	digest := sha256.Sum256(fmt.Appendf(nil, `{"crv":"Ed25519","kty":"OKP","x":"%s"}`, base64.RawURLEncoding.EncodeToString(key)))
	return base64.RawURLEncoding.EncodeToString(digest[:])
}

// Sign adds the signature fields to a request. A redirected request is signed anew.
func (s *Signer) Sign(request *http.Request) {
	nonce := make([]byte, 64)
	_, _ = rand.Read(nonce)
	now := time.Now()
	base, input := s.signatureBase(authority(request), now, now.Add(lifetime), base64.StdEncoding.EncodeToString(nonce))

	switch {
	case s.agent.Origin == "":
	case s.agent.Dictionary:
		request.Header.Set("Signature-Agent", fmt.Sprintf("%s=%q", label, s.agent.Origin))
	default:
		request.Header.Set("Signature-Agent", fmt.Sprintf("%q", s.agent.Origin))
	}
	request.Header.Set("Signature-Input", label+"="+input)
	request.Header.Set("Signature", label+"=:"+base64.StdEncoding.EncodeToString(ed25519.Sign(s.key, []byte(base)))+":")
}

// signatureBase returns the text to sign, and its last line's value for Signature-Input.
func (s *Signer) signatureBase(authority string, created, expires time.Time, nonce string) (base, input string) {
	components := `"@authority"`
	base = `"@authority": ` + authority + "\n"
	if s.agent.Origin != "" {
		component := `"signature-agent"`
		if s.agent.Dictionary {
			component += `;key="` + label + `"`
		}
		components += " " + component
		base += fmt.Sprintf("%s: %q\n", component, s.agent.Origin)
	}
	input = fmt.Sprintf(`(%s);created=%d;keyid=%q;alg="ed25519";expires=%d;nonce=%q;tag="web-bot-auth"`,
		components, created.Unix(), s.keyID, expires.Unix(), nonce)
	return base + `"@signature-params": ` + input, input
}

func authority(request *http.Request) string {
	host := request.Host
	if host == "" {
		host = request.URL.Host
	}
	defaultPort := ":80"
	if request.URL.Scheme == "https" {
		defaultPort = ":443"
	}
	return strings.TrimSuffix(strings.ToLower(host), defaultPort)
}
