package guard

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"code.dny.dev/ssrf"
)

// A Policy says which private addresses may be reached. The zero value allows none.
type Policy struct {
	// Origins may resolve to any address, because the user typed them.
	Origins []*url.URL
	// Ranges may be reached under any name.
	Ranges []netip.Prefix
}

var publicOnly = sync.OnceValue(func() *ssrf.Guardian { return ssrf.New(ssrf.WithAnyPort()) })

// ParseRange reads a range in CIDR form, or a single address.
func ParseRange(text string) (netip.Prefix, error) {
	text = strings.TrimSpace(text)
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return address.Prefix(address.BitLen())
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return netip.Prefix{}, fmt.Errorf("%q is not an address range; write it as 10.0.0.0/8 or 127.0.0.1", text)
	}
	return prefix.Masked(), nil
}

func (p Policy) trusts(hostPort string) bool {
	return slices.ContainsFunc(p.Origins, func(origin *url.URL) bool {
		return strings.EqualFold(HostPort(origin), hostPort)
	})
}

func (p Policy) checkAddress(address netip.Addr) error {
	address = address.Unmap().WithZone("")
	listed := slices.ContainsFunc(p.Ranges, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
	if listed || publicOnly().SafeAddr(address) == nil {
		return nil
	}
	return &Error{Code: CodePrivate, Message: fmt.Sprintf(
		"refused: %s is a private address; to read it, list its range with --allow-private %s/%d",
		address, address, address.BitLen())}
}

// dial applies the policy to the address that is really connected to, so that
// neither a redirect nor a changing DNS answer can get round it.
func (p Policy) dial(ctx context.Context, network, hostPort string) (net.Conn, error) {
	dialer := net.Dialer{Timeout: DefaultPatience}
	if !p.trusts(hostPort) {
		dialer.Control = func(_, resolved string, _ syscall.RawConn) error {
			address, err := netip.ParseAddrPort(resolved)
			if err != nil {
				return err
			}
			return p.checkAddress(address.Addr())
		}
	}
	return dialer.DialContext(ctx, network, hostPort)
}

// Check resolves an address and applies the policy, where a proxy takes the dial
// out of our hands or an early answer is wanted. A public-looking name that does not resolve is let through.
func (p Policy) Check(ctx context.Context, target *url.URL) error {
	host := strings.TrimSuffix(strings.ToLower(target.Hostname()), ".")
	if p.trusts(HostPort(target)) {
		return nil
	}
	if address, err := netip.ParseAddr(host); err == nil {
		return p.checkAddress(address)
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	addresses, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	for _, address := range addresses {
		if err := p.checkAddress(address); err != nil {
			return err
		}
	}
	if len(addresses) == 0 && looksInternal(host) {
		return &Error{Code: CodePrivate, Message: "refused: " + host + " is a private name, and its address cannot be checked behind a proxy"}
	}
	return nil
}

// looksInternal also catches addresses in disguise, such as 0x7f.1, whose last label is a number.
func looksInternal(host string) bool {
	dot := strings.LastIndexByte(host, '.')
	last := host[dot+1:]
	return dot < 0 || last == "" || (last[0] >= '0' && last[0] <= '9') ||
		slices.Contains([]string{"localhost", "local", "internal", "lan", "arpa"}, last)
}

// HostPort returns an address's host with its port, the default one included.
func HostPort(address *url.URL) string {
	port := address.Port()
	switch {
	case port != "":
	case address.Scheme == "https":
		port = "443"
	default:
		port = "80"
	}
	return net.JoinHostPort(strings.ToLower(address.Hostname()), port)
}

// Origin returns an address's scheme and host in one spelling, without a default port.
func Origin(address *url.URL) string {
	host := strings.ToLower(address.Host)
	if address.Scheme == "https" {
		return "https://" + strings.TrimSuffix(host, ":443")
	}
	return address.Scheme + "://" + strings.TrimSuffix(host, ":80")
}
