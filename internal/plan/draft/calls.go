package draft

import (
	"cmp"
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/judge/operation"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A call is an API operation or a tool, with what the scan made of it.
type call struct {
	evidence.Operation
	// door tells the calls of one door from another's. address is its base or its MCP server, as the plan names it.
	door    int
	address string
	reading operation.Reading
	// change is nil for a call that only reads.
	change *api.Change

	parameters    []api.Parameter
	input, output shaped
}

// A shaped is a schema with the document that its references point into.
type shaped struct {
	document schema.Document
	schema.Located
}

func (s shaped) shape() schema.Shape { return s.document.Shape(s.Located) }

func (s shaped) at(part schema.Located) shaped { return shaped{s.document, part} }

// findCalls lists the operations of the site's APIs, and then its tools.
func findCalls(s *survey) []*call {
	var operations, tools []*call
	for i, door := range s.Doors {
		switch {
		case door.Status != evidence.DoorLive:
		case door.Kind == evidence.DoorOpenAPI && len(door.Exchanges) > 0:
			operations = append(operations, describe(s.classify(i), s.Exchange(door.Exchanges[0]))...)
		case door.Kind == evidence.DoorMCP:
			tools = append(tools, describeTools(s.classify(i), door)...)
		}
	}
	return append(operations, tools...)
}

func (s *survey) classify(index int) []*call {
	door := s.Doors[index]
	address, err := url.Parse(cmp.Or(door.Endpoint, door.URL))
	if err != nil || !slices.Contains([]string{"http", "https"}, address.Scheme) || address.Hostname() == "" {
		return nil
	}
	// The query is dropped, as it may hold a credential.
	reference := address.EscapedPath()
	if origin(address) != origin(s.target) || strings.HasPrefix(reference, "//") {
		reference = origin(address) + reference
	}
	var calls []*call
	for i, reading := range operation.Classify(door) {
		calls = append(calls, &call{Operation: door.Operations[i], door: index, address: cmp.Or(reference, "/"), reading: reading})
	}
	return calls
}

// describe fills in the calls that an API description has, and drops the others.
func describe(calls []*call, exchange *evidence.Exchange) []*call {
	if exchange == nil {
		return nil
	}
	description := api.Parse(exchange.Body)
	if description == nil {
		return nil
	}
	operations, changes := map[string]api.Operation{}, byName(description.Changes())
	for _, o := range description.Operations {
		operations[o.Label()] = o
	}
	var described []*call
	for _, c := range calls {
		o, found := operations[strings.ToUpper(c.Method)+" "+c.Path]
		if !found || !slices.Contains([]string{"GET", "POST", "PUT", "PATCH", "DELETE"}, o.Method) {
			continue
		}
		c.Method, c.change, c.parameters, c.input = o.Method, changes[o.Label()], o.Parameters, shaped{description.Document, o.Body}
		for _, success := range first(o.Successes(), 1) {
			c.output = c.input.at(success.Schema)
		}
		described = append(described, c)
	}
	return described
}

func describeTools(calls []*call, door evidence.Door) []*call {
	read := func(published json.RawMessage) shaped {
		root, _ := doctree.ParseJSON(published) // A tool need not have a schema.
		document := schema.NewDocument(root)
		return shaped{document, document.Top()}
	}
	changes := byName(api.ToolChanges(door.Operations))
	for _, c := range calls {
		c.change, c.input, c.output = changes[c.Name], read(c.InputSchema), read(c.OutputSchema)
		// Few tools say that they only read, so their verb has to.
		if c.ReadOnly == nil && slices.ContainsFunc(wordsOf(c.Name), func(word string) bool { return slices.Contains(readingVerbs, word) }) {
			c.change = nil
		}
	}
	return calls
}

var readingVerbs = []string{"get", "list", "search", "find", "track", "lookup", "check", "show", "browse", "status"}

func byName(changes []api.Change) map[string]*api.Change {
	named := map[string]*api.Change{}
	for i := range changes {
		named[changes[i].Name] = &changes[i]
	}
	return named
}

// wordsOf cuts a name or a path into lower-case words, at capitals too.
func wordsOf(name string) []string {
	var spaced strings.Builder
	previous := ' '
	for _, r := range name {
		if unicode.IsLower(previous) && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		previous = r
	}
	return strings.FieldsFunc(strings.ToLower(spaced.String()), func(r rune) bool { return !unicode.IsLetter(r) })
}

func (c *call) isTool() bool { return c.Method == "" }

func (c *call) gives(capability string) bool { return c.reading.Capabilities[capability].Halves() > 0 }

// subject returns the input that names the record which the call works on, or "".
func (c *call) subject() string {
	if open := strings.LastIndex(c.Path, "{"); open >= 0 {
		name, _, _ := strings.Cut(c.Path[open+1:], "}")
		return name
	}
	for _, name := range c.input.shape().Required {
		kind, isID := strings.CutSuffix(jsonvalue.Fold(name), "id")
		if (isID && (kind == "" || slices.Contains(recordKinds, kind))) || slices.Contains([]string{"reference", "ordernumber", "bookingreference"}, kind) {
			return name
		}
	}
	return ""
}

// recordKinds are the things that a purchase makes.
var recordKinds = []string{"order", "booking", "reservation", "appointment", "payment", "checkout", "cart", "session", "checkoutsession"}

// resource is the kind of record that the call is about, in the singular: its
// path's last name before an id, or the end of a tool's name.
func (c *call) resource() string {
	names := wordsOf(c.Name)
	if !c.isTool() {
		collection := c.Path
		if open := strings.LastIndex(collection, "{"); open >= 0 {
			collection = collection[:open]
		}
		names = wordsOf(collection)
	}
	resource := ""
	for _, name := range names {
		if name = strings.TrimSuffix(name, "s"); slices.Contains(recordKinds, name) || !slices.Contains(recordKinds, resource) {
			resource = name
		}
	}
	return resource
}
