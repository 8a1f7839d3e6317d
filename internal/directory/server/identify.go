package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/directory/request"
)

// subscriberBits is the part of an IPv6 address that one subscriber cannot change at will.
const subscriberBits = 64

// identify tells the handlers who is calling, and at which public address.
func identify(config Config, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		peer := parseAddress(r.RemoteAddr)
		next.ServeHTTP(w, request.With(r, clientName(config.caller(r, peer)), config.origin(r, peer)))
	})
}

// caller walks X-Forwarded-For back from the peer. What lies beyond the first
// address that is not a trusted proxy was written by the caller, and is ignored.
func (c Config) caller(r *http.Request, peer netip.Addr) netip.Addr {
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !c.trusts(peer) || !earlier.IsValid() {
			break
		}
		peer = earlier
	}
	return peer
}

func (c Config) origin(r *http.Request, peer netip.Addr) string {
	switch {
	case c.PublicOrigin != "":
		return c.PublicOrigin
	case r.TLS != nil, c.trusts(peer) && strings.EqualFold(r.Header.Get("X-Forwarded-Proto"), "https"):
		return "https://" + r.Host
	default:
		return "http://" + r.Host
	}
}

func (c Config) trusts(peer netip.Addr) bool {
	return slices.ContainsFunc(c.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(peer) })
}

// parseAddress reads an address with or without a port. Anything else gives the zero address.
func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

func clientName(address netip.Addr) string {
	if address.Is6() {
		return netip.PrefixFrom(address, subscriberBits).Masked().String()
	}
	return address.String()
}
