package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/site"
)

// A Contract is what an OpenAPI description declares about a product list.
type Contract struct {
	Exchange *evidence.Exchange
	// Documentation holds the descriptions of the API, the operation, its answer and its fields.
	Documentation []string

	root, schema *doctree.Node
	// enumerated holds the values of every enum in the answer's schema.
	enumerated []string
}

// apiSources returns the operations that list products, and need neither input nor credentials.
func apiSources(s *site.Site) []Source {
	var sources []Source
	for _, door := range s.Doors {
		if door.Kind != evidence.DoorOpenAPI || door.Status != evidence.DoorLive || len(door.Exchanges) == 0 {
			continue
		}
		exchange := s.Exchange(door.Exchanges[0])
		if exchange == nil {
			continue
		}
		root, _ := doctree.Parse(exchange.Body)
		schemas := doctree.NewSchemas(root)
		base := strings.TrimSuffix(cmp.Or(door.Endpoint, resolve(exchange.URL, "/")), "/")
		for _, operation := range door.Operations {
			path := schemas.Resolve(root.Get("paths", operation.Path))
			if listsProducts(operation) && !needsInput(schemas, path) {
				sources = append(sources, Source{URL: resolve(exchange.URL, base+operation.Path), Named: true, Contract: readContract(exchange, root, path.Get("get"))})
			}
		}
	}
	return sources
}

func listsProducts(operation evidence.Operation) bool {
	steps := slices.DeleteFunc(nameWords(operation.Path), func(word string) bool { return word == "json" || word == "xml" })
	return strings.EqualFold(operation.Method, "GET") && !operation.Secured && !strings.Contains(operation.Path, "{") &&
		len(steps) > 0 && isOne(steps[len(steps)-1], "listing")
}

func needsInput(schemas *doctree.Schemas, path *doctree.Node) bool {
	return slices.ContainsFunc(slices.Concat(path.Get("parameters").Items(), path.Get("get", "parameters").Items()), func(parameter *doctree.Node) bool {
		return schemas.Resolve(parameter).Get("required").Text() == "true"
	})
}

func readContract(exchange *evidence.Exchange, root, operation *doctree.Node) *Contract {
	schemas := doctree.NewSchemas(root)
	response := schemas.Resolve(operation.Get("responses", "200"))
	contract := &Contract{Exchange: exchange, root: root, schema: response.Get("schema")}
	for mediaType, content := range response.Get("content").Members() {
		if contract.schema == nil && strings.Contains(mediaType, "json") {
			contract.schema = content.Get("schema")
		}
	}
	contract.Documentation = []string{root.Get("info", "description").Text(), operation.Get("summary").Text()}
	seen := map[*doctree.Node]bool{}
	var describe func(*doctree.Node)
	describe = func(node *doctree.Node) {
		if node = schemas.Resolve(node); node == nil || seen[node] {
			return
		}
		seen[node] = true
		if text := node.Get("description").Text(); text != "" {
			contract.Documentation = append(contract.Documentation, text)
		}
		contract.enumerated = append(contract.enumerated, node.Get("enum").Texts(node.Get("enum").Len())...)
		for _, member := range node.Members() {
			describe(member)
		}
		for _, item := range node.Items() {
			describe(item)
		}
	}
	describe(operation)
	return contract
}

// mentions reports whether the documentation has any of some words.
func (c *Contract) mentions(wanted ...string) bool {
	return c != nil && slices.ContainsFunc(nameWords(strings.Join(c.Documentation, " ")), func(word string) bool { return slices.Contains(wanted, word) })
}

// Lists reports whether the contract, which may be nil, declares a value as one of a fixed list.
func (c *Contract) Lists(value string) bool { return c != nil && slices.Contains(c.enumerated, value) }
