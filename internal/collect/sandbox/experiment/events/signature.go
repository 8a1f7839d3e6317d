package events

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"hash"
	"maps"
	"net/http"
	"slices"
	"strings"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
)

// A signature is what came of verifying a delivery, and an altered copy of it.
type signature struct {
	// Scheme is empty for an unsigned delivery.
	Scheme   string `json:"scheme,omitempty"`
	Verified bool   `json:"verified"`
	// AlteredVerified is true when the signature also fits another body.
	AlteredVerified bool `json:"altered_verified"`
	// Lacking is what kept it from being tried: "secret", "key" or "scheme".
	Lacking string `json:"lacking,omitempty"`
	Problem string `json:"problem,omitempty"`
}

// A lack is an error on the verifier's side, which says nothing against the signature.
type lack string

func (l lack) Error() string { return "the " + string(l) + " is not known" }

const (
	lacksSecret lack = "secret"
	lacksKey    lack = "key"
	lacksScheme lack = "scheme"
)

var errMismatch = errors.New("the signature does not match")

// A verifier holds what the plan and the merchant's profile give for checking signatures.
type verifier struct {
	secret string
	// header is the declared place of a plain HMAC.
	header string
	keys   []publicKey
}

func (v verifier) examine(delivery receiver.Delivery) *signature {
	scheme, verify := v.schemeOf(delivery.Header)
	if verify == nil {
		return &signature{}
	}
	err := verify(delivery)
	if err == nil {
		return &signature{Scheme: scheme, Verified: true, AlteredVerified: verify(altered(delivery)) == nil}
	}
	lacking, _ := errors.AsType[lack](err)
	return &signature{Scheme: scheme, Lacking: string(lacking), Problem: err.Error()}
}

// altered returns a copy with another body, and a digest to match, since a digest needs no key.
func altered(delivery receiver.Delivery) receiver.Delivery {
	delivery.Body, delivery.Header = append(bytes.Clone(delivery.Body), ' '), delivery.Header.Clone()
	if at := bytes.LastIndexAny(delivery.Body, "2345678"); at >= 0 {
		delivery.Body = delivery.Body[:len(delivery.Body)-1]
		delivery.Body[at]++
	}
	digest := sha256.Sum256(delivery.Body)
	delivery.Header.Set("Content-Digest", "sha-256=:"+base64.StdEncoding.EncodeToString(digest[:])+":")
	return delivery
}

func (v verifier) schemeOf(header http.Header) (string, func(receiver.Delivery) error) {
	has := func(name string) bool { return header.Get(name) != "" }
	hmacIn := func(name string, mismatch error) (string, func(receiver.Delivery) error) {
		return "an HMAC in " + name, func(d receiver.Delivery) error { return v.verifyHMAC(d.Header.Get(name), d.Body, mismatch) }
	}
	switch {
	case has("Signature-Input") && has("Signature"):
		return "RFC 9421", v.verifyMessage
	case has("Webhook-Signature") && has("Webhook-Id"):
		return "Standard Webhooks", v.verifyStandard
	case strings.Count(header.Get("Request-Signature"), ".") == 2:
		return "a detached JWS", v.verifyJWS
	case has(v.header):
		return hmacIn(v.header, errMismatch)
	case has("Merchant-Signature"):
		return hmacIn("Merchant-Signature", errMismatch)
	}
	for _, name := range slices.Sorted(maps.Keys(header)) {
		lower := strings.ToLower(name)
		signs := strings.Contains(lower, "hmac") || slices.ContainsFunc(strings.Split(lower, "-"), func(word string) bool { return word == "signature" || word == "sig" || word == "sign" })
		if signs && has(name) && !strings.Contains(lower, "timestamp") && !strings.Contains(lower, "algo") {
			// The scheme is only a guess here, so a mismatch proves nothing.
			return hmacIn(name, lacksScheme)
		}
	}
	return "", nil
}

func (v verifier) verifyStandard(delivery receiver.Delivery) error {
	switch {
	case !strings.Contains(delivery.Header.Get("Webhook-Signature"), "v1,"):
		return lacksScheme
	case v.secret == "":
		return lacksSecret
	}
	// Clocks may differ, and a retry may be old; neither is a fault of the signature.
	fits := func(hook *webhooks.Webhook, err error) bool {
		return err == nil && hook.VerifyIgnoringTimestamp(delivery.Body, delivery.Header) == nil
	}
	if fits(webhooks.NewWebhook(v.secret)) || fits(webhooks.NewWebhookRaw([]byte(v.secret))) {
		return nil
	}
	return errMismatch
}

// verifyHMAC takes "t=<time>,v1=<mac>" over "<time>.<body>", or a MAC of the
// body alone, in hex or base64, with or without a prefix such as "sha256=".
func (v verifier) verifyHMAC(value string, body []byte, mismatch error) error {
	if v.secret == "" {
		return lacksSecret
	}
	var offered []string
	for part := range strings.SplitSeq(value, ",") {
		part = strings.TrimSpace(part)
		name, rest, _ := strings.Cut(part, "=")
		if name == "t" {
			body = slices.Concat([]byte(rest+"."), body)
		}
		offered = append(offered, part, rest)
	}
	for _, algorithm := range []func() hash.Hash{sha256.New, sha512.New} {
		mac := hmac.New(algorithm, []byte(v.secret))
		mac.Write(body)
		sum := mac.Sum(nil)
		for _, text := range offered {
			bare := strings.TrimRight(text, "=")
			if strings.EqualFold(text, hex.EncodeToString(sum)) || bare == base64.RawStdEncoding.EncodeToString(sum) || bare == base64.RawURLEncoding.EncodeToString(sum) {
				return nil
			}
		}
	}
	return mismatch
}
