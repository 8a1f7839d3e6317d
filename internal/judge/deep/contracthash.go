package deep

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

type contractHashKey struct{}

// contractHash is a digest of what the site's doors promise. Their addresses,
// their order and the order of keys do not count. It is empty when nothing could be read.
func contractHash(in *check.Input) string {
	return check.Shared(in, contractHashKey{}, func(in *check.Input) string {
		var contracts []string
		for _, door := range in.Doors {
			switch {
			// Tools in a page are found only as far as the crawl and a browser go.
			case door.Kind == evidence.DoorWebMCP:
			case door.Status == evidence.DoorLive || door.Status == evidence.DoorAuthRequired:
				contracts = append(contracts, contractOf(in, door))
			}
		}
		if len(contracts)+len(in.Readable) == 0 {
			return ""
		}
		slices.Sort(contracts)
		digest := sha256.Sum256([]byte(strings.Join(slices.Compact(contracts), "\n")))
		return fmt.Sprintf("sha256:%x", digest[:16])
	})
}

func contractOf(in *check.Input, door evidence.Door) string {
	var parts []string
	add := func(value any) {
		encoded, _ := json.Marshal(value)
		node, _ := doctree.ParseJSON(encoded)
		parts = append(parts, canonical(node))
	}
	if document := description(in, door); document != nil {
		parts = append(parts, canonical(document))
	} else {
		for _, operation := range door.Operations {
			operation.Inputs = slices.Sorted(slices.Values(operation.Inputs))
			add(operation)
		}
	}
	for _, extension := range door.Extensions {
		add(extension)
	}
	if commerce := door.Commerce; commerce != nil {
		for _, declaration := range commerce.Declared {
			add(declaration)
		}
		for _, service := range commerce.Services {
			add([]string{service.Name, service.Transport})
		}
		for _, handler := range commerce.PaymentHandlers {
			add([]any{handler.Name, handler.Network, handler.NeedsPerson})
		}
	}
	slices.Sort(parts)
	contract := string(door.Kind) + " " + door.Version + " " + strings.Join(parts, ",")
	for _, address := range []string{door.URL, in.Home, in.Target} {
		if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
			contract = strings.NewReplacer("https://"+parsed.Host, "", "http://"+parsed.Host, "").Replace(contract)
		}
	}
	return contract
}

// description returns an OpenAPI door's whole document, since its operations alone do not hold the schemas.
func description(in *check.Input, door evidence.Door) *doctree.Node {
	if door.Kind != evidence.DoorOpenAPI || len(door.Exchanges) == 0 || in.Exchange(door.Exchanges[0]) == nil {
		return nil
	}
	document, _ := doctree.Parse(in.Exchange(door.Exchanges[0]).Body)
	return document
}

// canonical writes a value with its keys sorted, and without its lists of servers.
func canonical(root *doctree.Node) string {
	var text strings.Builder
	// YAML aliases can make a small document stand for an endless one.
	const mostValues, deepest = 2_000_000, 200
	written := 0
	var write func(node *doctree.Node, depth int)
	write = func(node *doctree.Node, depth int) {
		if written++; written > mostValues || depth > deepest {
			return
		}
		if !node.IsObject() && !node.IsArray() {
			fmt.Fprintf(&text, "%q,", node.Text())
			return
		}
		text.WriteByte('{')
		for _, item := range node.Items() {
			write(item, depth+1)
		}
		members, keys := map[string]*doctree.Node{}, []string{}
		for key, member := range node.Members() {
			if key != "servers" || !member.IsArray() {
				members[key], keys = member, append(keys, key)
			}
		}
		slices.Sort(keys)
		for _, key := range keys {
			fmt.Fprintf(&text, "%q:", key)
			write(members[key], depth+1)
		}
		text.WriteByte('}')
	}
	write(root, 0)
	return text.String()
}
