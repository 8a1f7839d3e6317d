package audit

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"

	"github.com/doorknock/doorknock/internal/collect/guard"
)

// aroundAddress is what comes along when an address is pasted.
const aroundAddress = " \t\r\n\u00a0\ufeff<>\"'"

// A target is what the user typed, understood.
type target struct {
	// candidates are the addresses that it may mean, likeliest first.
	candidates []*url.URL
	// user holds credentials that were written into the address.
	user *url.Userinfo
}

// Target reads a bare domain or any URL as the address that is tried first.
func Target(input string) (*url.URL, error) {
	parsed, err := parseTarget(input)
	if err != nil {
		return nil, err
	}
	return parsed.candidates[0], nil
}

func parseTarget(input string) (target, error) {
	text := strings.TrimPrefix(strings.Trim(input, aroundAddress), "//")
	if text == "" {
		return target{}, errors.New("the address is empty; give a domain or a URL, such as shop.example")
	}
	if hasUnescapedPassword(text) {
		return target{}, fmt.Errorf("cannot read %.200q: its password has a /, ? or #; write these as %%2F, %%3F and %%23, or an @ in its path as %%40", WithoutSecrets(input))
	}
	scheme, _, found := strings.Cut(text, "://")
	bare := !found || strings.ContainsAny(scheme, "/?.")
	if bare {
		text = "https://" + text
	}
	address, err := url.Parse(text)
	if err == nil {
		err = normalise(address, bare)
	} else {
		err = errors.New("it is not a domain or a URL")
	}
	if err != nil {
		return target{}, fmt.Errorf("cannot read %.200q: %w; give one such as shop.example or https://shop.example/", WithoutSecrets(input), err)
	}
	parsed := target{candidates: []*url.URL{address}, user: address.User}
	address.User = nil
	if bare {
		parsed.candidates = guesses(address)
	}
	return parsed, nil
}

func normalise(address *url.URL, bare bool) error {
	if address.Scheme != "http" && address.Scheme != "https" {
		return fmt.Errorf("only http and https are read, not %s", address.Scheme)
	}
	if bare && address.User != nil {
		if _, hasPassword := address.User.Password(); !hasPassword || strings.EqualFold(address.User.Username(), "mailto") {
			return errors.New("it looks like an e-mail address")
		}
	}
	host, port := strings.TrimSuffix(strings.ToLower(address.Hostname()), "."), address.Port()
	if number, err := strconv.Atoi(port); port != "" && (err != nil || number < 1 || number > 65535) {
		return errors.New("its port is not between 1 and 65535")
	}
	if ip, err := netip.ParseAddr(host); err != nil {
		// Lookup's rules, less the ban on underscores, which container and staging names use.
		host, err = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false), idna.VerifyDNSLength(true)).ToASCII(host)
		if err != nil || host == "http" || host == "https" || strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_") != "" {
			return errors.New("it has no valid host name")
		}
	} else if ip.Is6() {
		host = "[" + host + "]"
	}
	address.Host = host
	if port != "" {
		address.Host += ":" + port
	}
	if !bare || port == "443" {
		_, address.Host, _ = strings.Cut(guard.Origin(address), "://")
	}
	address.Path = cmp.Or(address.Path, "/")
	address.Fragment, address.RawFragment = "", ""
	return nil
}

// guesses lists what an address without a scheme may mean. A development
// server is tried without TLS first; some businesses answer only under www.
func guesses(secure *url.URL) []*url.URL {
	plain, www := *secure, *secure
	plain.Scheme, plain.Host = "http", strings.TrimSuffix(secure.Host, ":80")
	www.Host = "www." + secure.Host

	host, port := secure.Hostname(), secure.Port()
	_, notIP := netip.ParseAddr(host)
	local := notIP == nil || !strings.Contains(host, ".") || strings.HasSuffix(host, ".localhost")
	switch {
	case strings.HasSuffix(port, "443"):
		return []*url.URL{secure, &plain}
	case local || port != "":
		return []*url.URL{&plain, secure}
	case strings.HasPrefix(host, "www."):
		return []*url.URL{secure, &plain}
	default:
		return []*url.URL{secure, &plain, &www}
	}
}

// origins returns the origins that count as the one typed: each candidate on
// the typed host, and the same host's HTTPS, to which sites redirect.
func (t target) origins() []*url.URL {
	var origins []*url.URL
	for _, candidate := range t.candidates {
		if candidate.Hostname() != t.candidates[0].Hostname() {
			continue
		}
		origins = append(origins, candidate)
		if candidate.Scheme == "http" && candidate.Port() == "" {
			origins = append(origins, &url.URL{Scheme: "https", Host: candidate.Host})
		}
	}
	return origins
}
