package events

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/sha512"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/dunglas/httpsfv"

	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
)

var errMalformed = errors.New("the Signature or Signature-Input field is malformed")

// verifyMessage checks an HTTP message signature (RFC 9421). One that verifies is enough.
func (v verifier) verifyMessage(delivery receiver.Delivery) error {
	inputs, badInput := httpsfv.UnmarshalDictionary(delivery.Header.Values("Signature-Input"))
	signatures, badSignature := httpsfv.UnmarshalDictionary(delivery.Header.Values("Signature"))
	if badInput != nil || badSignature != nil {
		return errMalformed
	}
	if err := verifyDigest(delivery); err != nil {
		return err
	}
	err := errMalformed
	for _, label := range inputs.Names() {
		member, _ := inputs.Get(label)
		if input, isList := member.(httpsfv.InnerList); isList {
			if err = v.verifyInput(delivery, input, bytesAt(signatures, label)); err == nil {
				break
			}
		}
	}
	return err
}

func bytesAt(dictionary *httpsfv.Dictionary, name string) []byte {
	member, _ := dictionary.Get(name)
	item, _ := member.(httpsfv.Item)
	content, _ := item.Value.([]byte)
	return content
}

// verifyDigest checks Content-Digest where there is one. Without it no signature covers the body, which the altered copy shows.
func verifyDigest(delivery receiver.Delivery) error {
	fields := delivery.Header.Values("Content-Digest")
	if len(fields) == 0 {
		return nil
	}
	short, long := sha256.Sum256(delivery.Body), sha512.Sum512(delivery.Body)
	digests, err := httpsfv.UnmarshalDictionary(fields)
	if err != nil || !bytes.Equal(bytesAt(digests, "sha-256"), short[:]) && !bytes.Equal(bytesAt(digests, "sha-512"), long[:]) {
		return errors.New("its Content-Digest is not that of the body")
	}
	return nil
}

func (v verifier) verifyInput(delivery receiver.Delivery, input httpsfv.InnerList, signed []byte) error {
	var base bytes.Buffer
	for _, item := range input.Items {
		name, _ := item.Value.(string)
		if len(item.Params.Names()) > 0 {
			return lacksScheme
		}
		value, err := component(delivery, name)
		if err != nil {
			return err
		}
		fmt.Fprintf(&base, "%q: %s\n", name, value)
	}
	parameters, err := httpsfv.Marshal(httpsfv.List{input})
	if err != nil {
		return errMalformed
	}
	base.WriteString(`"@signature-params": ` + parameters)

	if algorithm, _ := input.Params.Get("alg"); algorithm == "hmac-sha256" {
		if v.secret == "" {
			return lacksSecret
		}
		mac := hmac.New(sha256.New, []byte(v.secret))
		mac.Write(base.Bytes())
		if !hmac.Equal(mac.Sum(nil), signed) {
			return errMismatch
		}
		return nil
	}
	parameter, _ := input.Params.Get("keyid")
	id, _ := parameter.(string)
	return v.verifyWithKey(id, base.Bytes(), signed)
}

func component(delivery receiver.Delivery, name string) (string, error) {
	address, err := url.Parse(delivery.URL)
	if err != nil {
		return "", lacksScheme
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	derived := map[string]string{
		"@method": delivery.Method, "@target-uri": delivery.URL, "@scheme": address.Scheme, "@request-target": address.RequestURI(),
		"@authority": strings.ToLower(strings.TrimSuffix(address.Host, defaultPort)), "@path": address.EscapedPath(), "@query": "?" + address.RawQuery,
		"host": address.Host, "content-length": strconv.Itoa(len(delivery.Body)),
	}
	if value, known := derived[name]; known {
		return value, nil
	}
	if values := delivery.Header.Values(name); len(values) > 0 {
		return strings.Join(values, ", "), nil
	}
	return "", fmt.Errorf("the signature covers %.60q, which the request lacks", name)
}
