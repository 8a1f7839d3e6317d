// Package a2a reads Agent2Agent cards of versions 0.2, 0.3 and 1.0, and the
// answer that shows an agent to be there.
package a2a

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// The bindings that can be reached over plain HTTP.
const (
	JSONRPC  = "JSONRPC"
	HTTPJSON = "HTTP+JSON"
)

const (
	maxSkills = 5000
	maxTags   = 50
)

// A Card is an agent card.
type Card struct {
	// Door has no address or status yet.
	Door evidence.Door
	// Interfaces come in the card's order of preference.
	Interfaces []Interface
	// Missing names the fields that the card cannot be used without.
	Missing []string
	// skipped counts the entries among its skills that have no id or name.
	skipped int
	cut     bool
}

// An Interface is one way to reach the agent.
type Interface struct {
	URL, Binding, Version, Tenant string
}

// IsCard reports whether a document has the shape of an agent card, whole or not.
func IsCard(root *doctree.Node) bool {
	if root.Get("supportedInterfaces").IsArray() || root.Get("defaultInputModes").IsArray() {
		return true
	}
	return root.Get("skills").IsArray() && root.FirstText("name", "url") != ""
}

// Parse reads a card by its shape, whatever version it claims.
func Parse(root *doctree.Node) Card {
	card := Card{Interfaces: interfaces(root), Door: evidence.Door{
		Kind:        evidence.DoorA2A,
		Name:        root.FirstText("name"),
		Description: root.FirstText("description"),
	}}
	if card.Door.Name == "" {
		card.Missing = append(card.Missing, "name")
	}
	if len(card.Interfaces) == 0 {
		card.Missing = append(card.Missing, "supportedInterfaces or url")
	} else {
		card.Use(card.Interfaces[0])
	}
	if !root.Get("skills").IsArray() {
		card.Missing = append(card.Missing, "skills")
	}
	for _, skill := range root.Get("skills").Items() {
		if name := skill.FirstText("id", "name"); name == "" {
			card.skipped++
		} else if len(card.Door.Operations) < maxSkills {
			card.Door.Operations = append(card.Door.Operations, evidence.Operation{
				Name: name, Title: skill.FirstText("name"), Description: skill.FirstText("description"),
				Tags: skill.Get("tags").Texts(maxTags),
			})
		} else {
			card.cut = true
		}
	}
	for _, extension := range root.Get("capabilities", "extensions").Items() {
		if uri := extension.FirstText("uri"); uri != "" {
			card.Door.Extensions = append(card.Door.Extensions, evidence.Extension{URI: uri, Roles: extension.Get("params", "roles").Texts(maxTags)})
		}
	}
	return card
}

// Use makes an interface the one that the card's door describes.
func (c *Card) Use(way Interface) {
	c.Door.Endpoint, c.Door.Transport, c.Door.Version = way.URL, way.Binding, way.Version
}

// Fault says what the card lacks, or "" when it is usable.
func (c *Card) Fault() string {
	if len(c.Missing) == 0 {
		return ""
	}
	return fmt.Sprintf("the agent card lacks required fields: %s", strings.Join(c.Missing, ", "))
}

// Problems says what was left out of the card at an address.
func (c *Card) Problems(address string) []evidence.Problem {
	var problems []evidence.Problem
	if c.skipped > 0 {
		problems = append(problems, evidence.Problem{Code: "skill_malformed", URL: address,
			Message: fmt.Sprintf("Entries with no id or name were left out of the card's skills (%d). Make every skill an object with both.", c.skipped)})
	}
	if c.cut {
		problems = append(problems, evidence.Problem{Code: "operations_cut", URL: address, Hides: true,
			Message: fmt.Sprintf("Only the first %d skills were read. Offer customers' agents a shorter list.", maxSkills)})
	}
	return problems
}

func interfaces(root *doctree.Node) []Interface {
	var found []Interface
	add := func(node *doctree.Node, version string) {
		if address := node.FirstText("url"); address != "" {
			found = append(found, Interface{
				URL:     address,
				Binding: binding(node.FirstText("protocolBinding", "preferredTransport", "transport")),
				Version: cmp.Or(node.FirstText("protocolVersion"), version),
				Tenant:  node.FirstText("tenant"),
			})
		}
	}
	for _, node := range root.Get("supportedInterfaces").Items() {
		add(node, "1.0")
	}
	add(root, "0.2")
	for _, node := range root.Get("additionalInterfaces").Items() {
		add(node, cmp.Or(root.FirstText("protocolVersion"), "0.3"))
	}
	return found
}

func binding(written string) string {
	switch name := strings.ToUpper(written); name {
	case "", "JSON-RPC":
		return JSONRPC
	case "REST", "HTTP_JSON":
		return HTTPJSON
	default:
		return name
	}
}
