package owner

import (
	"net/netip"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/directory"
)

const (
	dnsLabel = "_doorknock."
	filePath = "/.well-known/doorknock-verification.txt"
)

// A domain is what can be claimed. It knows where a proof of it may be published.
type domain struct {
	key string
	// plainName is false for an IP address and for a host with a port.
	plainName bool
}

func parseDomain(key string) (domain, error) {
	address, err := audit.Target(key)
	if err != nil || strings.ContainsAny(key, "/?#@") {
		return domain{}, &directory.Error{Code: directory.CodeInvalid, Message: "That is not a domain. Give one such as shop.example, with no scheme or path."}
	}
	_, notIP := netip.ParseAddr(address.Hostname())
	return domain{directory.Key(address), notIP != nil && address.Port() == ""}, nil
}

// dnsName is empty where DNS proves nothing: a name's records do not say who runs one of its ports.
func (d domain) dnsName() string {
	if !d.plainName {
		return ""
	}
	return dnsLabel + d.key
}

// files lists where the file is looked for, in order.
func (d domain) files() []*url.URL {
	first := &url.URL{Scheme: "https", Host: d.key, Path: filePath}
	second := *first
	if d.plainName {
		second.Host = "www." + d.key
	} else {
		second.Scheme = "http"
	}
	return []*url.URL{first, &second}
}

// owns reports whether a redirect still leads to this domain's own file.
func (d domain) owns(address *url.URL) bool {
	return directory.Key(address) == d.key && address.Path == filePath && address.User == nil &&
		(address.Scheme == "https" || address.Scheme == "http" && !d.plainName)
}
