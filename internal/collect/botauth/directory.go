package botauth

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"
	"net/url"
	"time"
)

// DirectoryPath is where a verifier looks for a crawler's public keys.
const DirectoryPath = "/.well-known/http-message-signatures-directory"

// Directory returns the key directory as it is served at an origin: the public
// key as a JWKS, and the fields that prove that its holder published it there.
func (s *Signer) Directory(origin *url.URL, created, expires time.Time) (http.Header, []byte) {
	body := fmt.Appendf(nil, `{"keys":[{"kty":"OKP","crv":"Ed25519","kid":%q,"x":%q,"use":"sig"}]}`,
		s.keyID, base64.RawURLEncoding.EncodeToString(s.key.Public().(ed25519.PublicKey)))
	sum := sha256.Sum256(body)
	digest := "sha-256=:" + base64.StdEncoding.EncodeToString(sum[:]) + ":"
	input := fmt.Sprintf(`("@authority";req "content-digest");created=%d;expires=%d;keyid=%q;tag="http-message-signatures-directory"`,
		created.Unix(), expires.Unix(), s.keyID)
	base := `"@authority";req: ` + authority(&http.Request{URL: origin}) + "\n" +
		`"content-digest": ` + digest + "\n" +
		`"@signature-params": ` + input
	return http.Header{
		"Content-Type":    {"application/http-message-signatures-directory+json"},
		"Content-Digest":  {digest},
		"Signature-Input": {"binding=" + input},
		"Signature":       {"binding=:" + base64.StdEncoding.EncodeToString(ed25519.Sign(s.key, []byte(base))) + ":"},
	}, body
}
