// Package schemaorg reads JSON-LD, microdata and RDFa into one model, and
// knows the part of the schema.org type hierarchy that describes businesses.
package schemaorg

// Syntax is the markup that a thing was written in.
type Syntax string

// The three syntaxes.
const (
	JSONLD    Syntax = "json-ld"
	Microdata Syntax = "microdata"
	RDFa      Syntax = "rdfa"
)

// A Thing is one schema.org node. References by id are resolved within a page,
// so things may form cycles: use Walk to visit them.
type Thing struct {
	ID string
	// Types are bare names, such as "Bakery".
	Types []string
	// Properties are keyed by bare name, with superseded names replaced.
	Properties map[string][]Value
	Syntax     Syntax
}

// A Value is either text or another thing. Numbers and booleans are text.
type Value struct {
	Text  string
	Thing *Thing
}
