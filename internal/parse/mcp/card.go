package mcp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// maxEndpoints bounds the endpoints taken for one server.
const maxEndpoints = 8

// A Card is what a server card says of one server.
type Card struct {
	Name, Description string
	// Endpoints may be relative. One that needs a value from the user is left out.
	Endpoints []string
	Tools     []evidence.Operation
}

// ParseCards reads a server card of any draft; some describe several servers.
// It returns nothing when the document does not have the shape of one.
func ParseCards(root *doctree.Node) []Card {
	if root.Get("skills") != nil || root.Get("openapi") != nil || root.Get("swagger") != nil {
		return nil
	}
	var cards []Card
	for _, key := range []string{"servers", "mcpServers"} {
		for _, server := range children(root.Get(key)) {
			if card := readCard(server); len(card.Endpoints) > 0 {
				cards = append(cards, card)
			}
		}
	}
	card := readCard(root)
	if len(cards) > 0 && len(card.Endpoints) == 0 {
		return cards
	}
	if isCard(root, card) {
		cards = append(cards, card)
	}
	return cards
}

// isCard keeps out the JSON that a site gives for every path, which may well
// have a name and a url.
func isCard(root *doctree.Node, card Card) bool {
	if strings.Contains(root.FirstText("$schema"), "modelcontextprotocol") || len(card.Tools) > 0 {
		return true
	}
	marked := slices.ContainsFunc([]string{"remotes", "transport", "transports", "serverInfo", "protocolVersion", "mcp", "mcp_version"},
		func(key string) bool { return root.Get(key) != nil })
	return slices.ContainsFunc(card.Endpoints, func(endpoint string) bool {
		return marked || !strings.Contains(endpoint, ".well-known") && strings.Contains(endpoint, "mcp") ||
			card.Name != "" && root.Get("endpoint") != nil
	})
}

func readCard(node *doctree.Node) Card {
	card := Card{
		Name:        cmp.Or(node.FirstText("title", "name"), node.Get("serverInfo").FirstText("title", "name")),
		Description: cmp.Or(node.FirstText("description", "instructions"), node.Get("serverInfo").FirstText("description")),
	}
	var list ToolList
	list.Add(node.Get("tools"))
	card.Tools = list.Tools

	places := slices.Concat(children(node.Get("remotes")), children(node.Get("transports")),
		[]*doctree.Node{node.Get("transport"), node.Get("mcp"), node.Get("endpoint")}, node.Get("endpoints").Items())
	for name, place := range node.Get("endpoints").Members() {
		// The same map often holds documentation, health and sign-in addresses.
		if slices.ContainsFunc([]string{"mcp", "http", "sse", "rpc", "stream"}, func(word string) bool { return strings.Contains(strings.ToLower(name), word) }) {
			places = append(places, place)
		}
	}
	for _, place := range places {
		card.addEndpoint(place)
	}
	if len(card.Endpoints) == 0 {
		card.addEndpoint(node) // Beside a transport, a plain url is the web site.
	}
	return card
}

func (c *Card) addEndpoint(place *doctree.Node) {
	address := cmp.Or(place.Text(), place.FirstText("endpoint", "url", "serverUrl", "server_url"))
	variables := place.Get("variables")
	for range maxEndpoints {
		before, rest, _ := strings.Cut(address, "{")
		name, after, _ := strings.Cut(rest, "}")
		value := variables.Get(name).FirstText("value", "default")
		if value == "" {
			break
		}
		address = before + value + after
	}
	usable := (strings.HasPrefix(address, "http") && strings.Contains(address, "://") ||
		strings.Contains(address, "/") && !strings.Contains(address, ":")) && !strings.ContainsAny(address, "{} ")
	if usable && len(c.Endpoints) < maxEndpoints && !slices.Contains(c.Endpoints, address) {
		c.Endpoints = append(c.Endpoints, address)
	}
}

// children returns an array's items or an object's values.
func children(node *doctree.Node) []*doctree.Node {
	values := slices.Clip(node.Items())
	for _, value := range node.Members() {
		values = append(values, value)
	}
	return values
}
