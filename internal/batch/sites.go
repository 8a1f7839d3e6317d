package batch

import (
	"crypto/sha256"
	"net/url"
	"strings"

	"golang.org/x/net/idna"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/show/inert"
)

// Sites is a set of sites, however each was spelt.
type Sites map[digest]struct{}

type digest [16]byte

// add reports whether the site is new to the set.
func (s Sites) add(input string) bool {
	before := len(s)
	s[digestOf(input)] = struct{}{}
	return len(s) > before
}

func (s Sites) has(input string) bool {
	_, found := s[digestOf(input)]
	return found
}

func digestOf(input string) digest {
	sum := sha256.Sum256([]byte(identity(input)))
	return digest(sum[:len(digest{})])
}

// identity is the same for spellings of an address that differ only in http or
// https, the host's case, a default port, a last slash, a fragment or a secret.
// It holds no secret, since files are named after it.
func identity(input string) string {
	input = audit.WithoutSecrets(inert.Line(input))
	if !strings.Contains(input, "://") {
		input = "https://" + input
	}
	address, err := url.Parse(input)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" {
		return input
	}
	host := strings.ToLower(strings.TrimSuffix(address.Hostname(), "."))
	if ascii, err := idna.ToASCII(host); err == nil {
		host = ascii
	}
	if port := address.Port(); port != "" && address.Scheme+":"+port != "http:80" && address.Scheme+":"+port != "https:443" {
		host += ":" + port
	}
	if address.RawQuery != "" {
		return host + address.Path + "?" + strings.ReplaceAll(address.RawQuery, " ", "%20")
	}
	return host + strings.TrimRight(address.Path, "/")
}
