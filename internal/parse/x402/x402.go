// Package x402 reads x402 payment challenges, and the lists of paid resources
// that sites publish.
package x402

import (
	"cmp"
	"encoding/base64"
	"errors"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

const paymentRequired = 402

// Challenge reads an HTTP 402 answer: version 2 from its PAYMENT-REQUIRED
// header, or version 1 from its body.
func Challenge(exchange *evidence.Exchange) (manifest.Document, error) {
	if exchange.Status != paymentRequired {
		return manifest.Document{}, manifest.ErrUnrelated
	}
	header := exchange.Header.Get("Payment-Required")
	if header == "" {
		return readChallenge(exchange.Body)
	}
	if document, err := readChallenge(decodeBase64(header)); !errors.Is(err, manifest.ErrUnrelated) {
		return document, err
	}
	if document, err := readChallenge(exchange.Body); err == nil {
		return document, nil
	}
	return manifest.Document{}, errors.New("its PAYMENT-REQUIRED header is not a challenge in base64 JSON")
}

// decodeBase64 takes either alphabet, padded or not, and gives nil for neither.
func decodeBase64(text string) []byte {
	text = strings.NewReplacer("-", "+", "_", "/").Replace(strings.TrimRight(text, "="))
	content, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil {
		return nil
	}
	return content
}

func readChallenge(content []byte) (manifest.Document, error) {
	var document manifest.Document
	root, err := manifest.Decode(content, "x402Version")
	if err != nil {
		return document, err
	}
	version, stated := root.Get("x402Version").Number()
	if !stated {
		return document, manifest.ErrUnrelated
	}
	document.Version = strconv.FormatFloat(version, 'g', -1, 64)
	for _, offer := range root.Get("accepts").List() {
		handler := evidence.PaymentHandler{Name: offer.Get("scheme").Text(), Network: offer.Get("network").Text()}
		amount := cmp.Or(offer.Get("amount").Text(), offer.Get("maxAmountRequired").Text())
		priced := amount != "" && strings.Trim(amount, "0123456789") == ""
		if priced && handler.Name != "" && handler.Network != "" && offer.Get("payTo").Text() != "" && offer.Get("asset").Text() != "" {
			document.Commerce.PaymentHandlers = append(document.Commerce.PaymentHandlers, handler)
		}
	}
	if len(document.Commerce.PaymentHandlers) == 0 {
		return document, errors.New("its accepts list has no entry with a scheme, network, amount, asset and payTo")
	}
	return document, nil
}
