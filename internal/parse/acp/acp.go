// Package acp reads the discovery document of the Agentic Commerce Protocol.
package acp

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

// Parse reads the document served at base. An extension is declared under its
// name with the prefix "extension:", so that it cannot pass for a service.
func Parse(content []byte, base *url.URL) (manifest.Document, error) {
	var document manifest.Document
	root, err := manifest.Decode(content, `"acp"`)
	if err != nil {
		return document, err
	}
	protocol := root.Get("protocol")
	if !strings.EqualFold(protocol.Get("name").Text(), "acp") {
		if strings.EqualFold(protocol.Text(), "acp") || (root.Get("api_base_url").Exists() && root.Get("capabilities").Exists()) {
			return document, errors.New(`its protocol.name is not "acp"`)
		}
		return document, manifest.ErrUnrelated
	}

	document.Version = protocol.Get("version").Text()
	document.Endpoint = root.Get("api_base_url").Address(base)
	for _, transport := range []string{evidence.ServiceREST, evidence.ServiceMCP} {
		if document.Endpoint != "" && slices.Contains(root.Get("transports").Texts(), transport) {
			document.Commerce.Services = append(document.Commerce.Services, evidence.Service{Transport: transport, Endpoint: document.Endpoint})
		}
	}
	readServices(&document, root.Get("capabilities", "services").Texts())
	hasService := len(document.Commerce.Declared) > 0
	for _, extension := range root.Get("capabilities", "extensions").List() {
		if name := cmp.Or(extension.Get("name").Text(), extension.Text()); name != "" {
			document.Commerce.Declared = append(document.Commerce.Declared, evidence.Declaration{Name: "extension:" + name})
		}
	}

	switch {
	case !manifest.IsRelease(document.Version):
		return document, fmt.Errorf("its protocol.version is %s, not the date of a release", manifest.Quote(document.Version))
	case !hasService:
		return document, errors.New("its capabilities.services names none of checkout, orders, delegate_payment and carts")
	case document.Endpoint == "":
		return document, errors.New("its api_base_url is not a web address")
	case len(document.Commerce.Services) == 0:
		return document, errors.New(`its transports name neither "rest" nor "mcp"`)
	}
	return document, nil
}

func readServices(document *manifest.Document, names []string) {
	var invented []string
	for _, name := range names {
		switch name {
		case "checkout", "orders", "delegate_payment", "carts":
			if !document.Commerce.Declares(name) {
				document.Commerce.Declared = append(document.Commerce.Declared, evidence.Declaration{Name: name})
			}
		default:
			invented = append(invented, name)
		}
	}
	if len(invented) > 0 {
		document.Fault("ACP has no service called %s", manifest.Quote(invented...))
	}
}
