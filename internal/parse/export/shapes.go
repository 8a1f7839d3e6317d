package export

import (
	"bytes"
	"encoding/base64"
	"strings"
)

// isBasicPair reports whether a value is a user and password, as HTTP's Basic scheme writes them.
func isBasicPair(value string) bool {
	pair, err := base64.StdEncoding.DecodeString(value)
	return err == nil && bytes.Contains(pair, []byte(":"))
}

// privateKeys finds PEM blocks, each up to its closing line.
func privateKeys(text string) []span {
	const marker = "PRIVATE KEY-----"
	var found []span
	for at := 0; ; {
		offset := strings.Index(text[at:], marker)
		if offset < 0 {
			return found
		}
		start := at + offset
		at = len(text)
		if length := strings.Index(text[start+len(marker):], marker); length >= 0 {
			at = start + length + 2*len(marker)
		}
		found = append(found, span{start: start, end: at, kind: "private key"})
	}
}

// addressPasswords finds the password in scheme://user:password@host.
func addressPasswords(text string) []span {
	var found []span
	for at := 0; ; {
		offset := strings.Index(text[at:], "://")
		if offset < 0 {
			return found
		}
		at += offset + len("://")
		host := text[at:]
		if length := strings.IndexAny(host, "/?# \n\""); length >= 0 {
			host = host[:length]
		}
		if colon, sign := strings.IndexByte(host, ':'), strings.LastIndexByte(host, '@'); colon >= 0 && sign > colon+1 {
			found = append(found, span{start: at + colon + 1, end: at + sign, kind: "password", masked: isMask(host[colon+1 : sign])})
		}
	}
}

func emails(text string) []span {
	var found []span
	for at := 0; ; {
		offset := strings.IndexByte(text[at:], '@')
		if offset < 0 {
			return found
		}
		sign := at + offset
		start, end := sign, sign+1
		for start > at && (isWordByte(text[start-1]) || text[start-1] == '+') {
			start--
		}
		for end < len(text) && isWordByte(text[end]) {
			end++
		}
		host := strings.TrimRight(text[sign+1:end], ".")
		// A version, as in agent@1.2, does not end in letters.
		if dot := strings.LastIndexByte(host, '.'); start < sign && dot > 0 && len(host)-dot > 2 && !isDigit(host[dot+1]) {
			found = append(found, span{start: start, end: sign + 1 + len(host), kind: "email"})
		}
		at = end
	}
}
