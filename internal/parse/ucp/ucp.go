// Package ucp reads a Universal Commerce Protocol business profile. Profiles
// often claim one release and have the shape of another, so the shape decides.
package ucp

import (
	"bytes"
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

// firstRelease is the only one that lists its capabilities and keys a service
// by transport. Every later release keys capabilities and lists transports.
const firstRelease = "2026-01-11"

// Parse reads the profile served at base.
func Parse(content []byte, base *url.URL) (manifest.Document, error) {
	var profile manifest.Document
	root, err := manifest.Decode(content, `"ucp"`)
	if err != nil {
		return profile, err
	}
	body := root.Get("ucp")
	switch {
	case body.IsObject():
	case body.Exists():
		return profile, errors.New(`its "ucp" member is not an object with version, services and capabilities`)
	case bytes.Contains(content, []byte(`"dev.ucp.`)):
		return profile, errors.New(`it has no "ucp" member to hold its version, services and capabilities`)
	default:
		return profile, manifest.ErrUnrelated
	}

	readVersion(&profile, body)
	readServices(&profile, body.Get("services"), base)
	readCapabilities(&profile, body.Get("capabilities"))
	readHandlers(&profile, root)
	commerce := &profile.Commerce
	commerce.Business.Name = cmp.Or(body.Get("merchant", "name").Text(), root.Get("merchant", "name").Text())
	if madeByShopify(commerce) {
		commerce.Platform = evidence.PlatformShopify
	}

	switch {
	case len(commerce.Services) == 0:
		return profile, errors.New("it declares no service with an endpoint")
	case len(commerce.Declared) == 0 && len(profile.Faults) > 0:
		return profile, errors.New("it declares no capability that an agent would know")
	}
	return profile, nil
}

func readVersion(profile *manifest.Document, body manifest.Value) {
	profile.Version = body.Get("version").Text()
	listed := body.Get("capabilities").IsList()
	switch {
	case !manifest.IsRelease(profile.Version):
		profile.Fault("ucp.version is %s, not the date of a release", manifest.Quote(profile.Version))
	case listed && profile.Version > firstRelease:
		profile.Fault("it claims version %s but lists its capabilities as %s did, and was read as that", profile.Version, firstRelease)
	case body.Get("capabilities").IsObject() && profile.Version == firstRelease:
		profile.Fault("it claims version %s but keys its capabilities by name, as later releases do", firstRelease)
	}
}

func readServices(profile *manifest.Document, services manifest.Value, base *url.URL) {
	transports := []string{evidence.ServiceREST, evidence.ServiceMCP, evidence.ServiceA2A, evidence.ServiceEmbedded}
	add := func(name, transport string, binding manifest.Value) {
		service := evidence.Service{Name: name, Transport: transport, Endpoint: binding.Get("endpoint").Address(base)}
		switch {
		case !slices.Contains(transports, transport):
			profile.Fault("service %s has the unknown transport %s", manifest.Quote(name), manifest.Quote(transport))
		case service.Endpoint == "" && transport != evidence.ServiceEmbedded:
			profile.Fault("service %s has no web address as its %s endpoint", manifest.Quote(name), transport)
		default:
			profile.Commerce.Services = append(profile.Commerce.Services, service)
		}
	}
	for _, name := range services.Names() {
		for _, entry := range services.Get(name).Objects() {
			if transport := entry.Get("transport"); transport.Exists() {
				add(name, transport.Text(), entry)
				continue
			}
			for _, transport := range transports {
				if binding := entry.Get(transport); binding.IsObject() {
					add(name, transport, binding)
				}
			}
			if entry.Get("capabilities").Exists() {
				profile.Fault("service %s holds capabilities, which agents read only from ucp.capabilities", manifest.Quote(name))
			}
		}
	}
}

// madeByShopify looks for what only the platform's own profiles have. Shop Pay
// is no sign, since any shop may accept it.
func madeByShopify(commerce *evidence.Commerce) bool {
	return slices.ContainsFunc(commerce.Services, func(service evidence.Service) bool {
		endpoint, err := url.Parse(service.Endpoint)
		return err == nil && strings.HasSuffix(endpoint.Hostname(), ".myshopify.com")
	}) || slices.ContainsFunc(commerce.PaymentHandlers, func(handler evidence.PaymentHandler) bool {
		return handler.Name == "dev.shopify.card"
	}) || commerce.Declares("dev.shopify.catalog")
}
