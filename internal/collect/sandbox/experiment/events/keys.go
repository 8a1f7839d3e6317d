package events

import (
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A publicKey is a JSON Web Key that the merchant publishes.
type publicKey struct {
	id, curve string
	x, y      []byte
}

// publishedKeys returns the keys in the UCP profile that the public read found.
func publishedKeys(exchanges []*evidence.Exchange) []publicKey {
	var keys []publicKey
	for _, exchange := range exchanges {
		if !exchange.OK() || !strings.Contains(exchange.MediaType(), "json") && !strings.HasSuffix(exchange.URL, "/.well-known/ucp") {
			continue
		}
		profile, _ := jsonvalue.Decode(exchange.Body)
		if jsonvalue.Member(profile, "ucp") == nil {
			continue
		}
		for _, jwk := range slices.Concat(jsonvalue.Select(profile, "$.signing_keys[*]"), jsonvalue.Select(profile, "$.keys[*]")) {
			member := func(name string) string { return jsonvalue.Text(jsonvalue.Member(jwk, name)) }
			keys = append(keys, publicKey{id: member("kid"), curve: member("crv"), x: fromBase64URL(member("x")), y: fromBase64URL(member("y"))})
		}
	}
	return keys
}

// fromBase64URL returns nil for malformed text, which then verifies nothing.
func fromBase64URL(text string) []byte {
	decoded, err := base64.RawURLEncoding.DecodeString(strings.TrimRight(text, "="))
	if err != nil {
		return nil
	}
	return decoded
}

// verifyWithKey checks a signature against the published key of that id, or any when none is named.
func (v verifier) verifyWithKey(id string, message, signed []byte) error {
	if len(v.keys) == 0 {
		return lacksKey
	}
	err := fmt.Errorf("the profile publishes no key %.60q", id)
	for _, key := range v.keys {
		if id == "" || key.id == id {
			if err = key.verify(message, signed); err == nil {
				break
			}
		}
	}
	return err
}

func (k publicKey) verify(message, signed []byte) error {
	switch k.curve {
	case "P-256":
		digest := sha256.Sum256(message)
		return k.verifyECDSA(elliptic.P256(), digest[:], signed)
	case "P-384":
		digest := sha512.Sum384(message)
		return k.verifyECDSA(elliptic.P384(), digest[:], signed)
	case "Ed25519":
		if len(k.x) != ed25519.PublicKeySize || !ed25519.Verify(k.x, message, signed) {
			return errMismatch
		}
		return nil
	default:
		return lacksScheme
	}
}

func (k publicKey) verifyECDSA(curve elliptic.Curve, digest, signed []byte) error {
	key, err := ecdsa.ParseUncompressedPublicKey(curve, slices.Concat([]byte{4}, k.x, k.y))
	size := len(k.x)
	switch {
	case err != nil:
		return errors.New("the published key is not a point of its curve")
	case ecdsa.VerifyASN1(key, digest, signed):
		return errors.New("the signature is in DER, where raw r||s is required")
	case len(signed) != 2*size || !ecdsa.Verify(key, digest, new(big.Int).SetBytes(signed[:size]), new(big.Int).SetBytes(signed[size:])):
		return errMismatch
	}
	return nil
}

// verifyJWS checks a detached JWS over the body, encoded or not (RFC 7797).
func (v verifier) verifyJWS(delivery receiver.Delivery) error {
	parts := strings.Split(delivery.Header.Get("Request-Signature"), ".")
	header, isJSON := jsonvalue.Decode(fromBase64URL(parts[0]))
	if !isJSON {
		return errors.New("the JWS header cannot be read")
	}
	member := func(name string) string { return jsonvalue.Text(jsonvalue.Member(header, name)) }
	if member("alg") == "none" {
		return errors.New("the JWS has the algorithm none")
	}
	payload := base64.RawURLEncoding.EncodeToString(delivery.Body)
	if member("b64") == "false" {
		payload = string(delivery.Body)
	}
	return v.verifyWithKey(member("kid"), []byte(parts[0]+"."+payload), fromBase64URL(parts[2]))
}
