// Package inbox reads the manifest of an agent inbox, and the DNS record that
// points to one.
package inbox

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

const specPrefix = "surfingdog-inbox/"

// Parse reads the manifest served at base. Each of its protocols becomes a
// service whose transport is the protocol's name.
func Parse(content []byte, base *url.URL) (manifest.Document, error) {
	var document manifest.Document
	root, err := manifest.Decode(content, specPrefix)
	if err != nil {
		return document, err
	}
	spec := root.Get("spec").Text()
	if !strings.HasPrefix(spec, specPrefix) {
		if root.Get("item_types").Exists() {
			return document, fmt.Errorf(`its spec is %s, not "%s0"`, manifest.Quote(spec), specPrefix)
		}
		return document, manifest.ErrUnrelated
	}

	document.Version = strings.TrimPrefix(spec, specPrefix)
	document.Endpoint = root.Get("instance").Address(base)
	readItemTypes(&document, root.Get("item_types").Texts())
	readProfile(&document.Commerce, root.Get("profile"))
	// The owner's own doors, such as mcp_owner, are not for customers.
	for _, protocol := range []string{"rest", "openapi", "mcp", "a2a", "ucp", "acp"} {
		if endpoint := root.Get("protocols", protocol).Address(base); endpoint != "" {
			document.Commerce.Services = append(document.Commerce.Services, evidence.Service{Transport: protocol, Endpoint: endpoint})
		}
	}
	for _, member := range []string{"instance", "agent_policy", "receipt_keys", "review_services"} {
		if !root.Get(member).Exists() {
			document.Fault("the required member %s is missing", member)
		}
	}

	switch {
	case !root.Get("item_types").IsList():
		return document, errors.New("it has no item_types list")
	case len(document.Commerce.Services) == 0:
		return document, errors.New("its protocols give no web address that a customer's agent could call")
	}
	return document, nil
}

func readItemTypes(document *manifest.Document, names []string) {
	var unknown []string
	for _, name := range names {
		switch name {
		case "message", "quote_request", "booking", "order", "refund", "stay":
			if !document.Commerce.Declares(name) {
				document.Commerce.Declared = append(document.Commerce.Declared, evidence.Declaration{Name: name})
			}
		default:
			unknown = append(unknown, name)
		}
	}
	if len(unknown) > 0 {
		document.Fault("an inbox has no item type called %s", manifest.Quote(unknown...))
	}
}

func readProfile(commerce *evidence.Commerce, profile manifest.Value) {
	_, hasLatitude := profile.Get("geo", "latitude").Number()
	_, hasLongitude := profile.Get("geo", "longitude").Number()
	hasAddress := slices.ContainsFunc([]string{"streetAddress", "addressLocality", "postalCode"}, func(part string) bool {
		return profile.Get("address", part).Text() != ""
	})
	commerce.Business = evidence.Business{
		Name:     profile.Get("name").Text(),
		HasPlace: hasAddress || (hasLatitude && hasLongitude),
		HasHours: hasHours(profile.Get("hours", "weekly")),
		Payments: profile.Get("payments").Texts(),
	}
	for _, service := range profile.Get("services").Objects() {
		if service.Get("name").Text() != "" {
			commerce.Catalogue.Items++
		}
	}
}

func hasHours(weekly manifest.Value) bool {
	for _, day := range []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"} {
		for _, span := range weekly.Get(day).List() {
			if len(span.Texts()) == 2 {
				return true
			}
		}
	}
	return false
}

// ManifestInRecord returns the address in a TXT record of the form
// "v=sdi1; manifest=<url>", or "".
func ManifestInRecord(record string) string {
	fields := map[string]string{}
	for field := range strings.SplitSeq(record, ";") {
		name, value, _ := strings.Cut(field, "=")
		fields[strings.ToLower(strings.TrimSpace(name))] = strings.TrimSpace(value)
	}
	if fields["v"] != "sdi1" {
		return ""
	}
	return manifest.Address(fields["manifest"], &url.URL{})
}
