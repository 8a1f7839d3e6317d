package schemaorg

import "strings"

// origin is the vocabulary that bare names belong to.
type origin int

const (
	unstated origin = iota
	schemaOrg
	foreign
)

func originOf(iri string) origin {
	if _, found := localName(iri); found {
		return schemaOrg
	}
	return foreign
}

// A scope says what names mean: a JSON-LD context, or RDFa's vocab and prefix.
type scope struct {
	outer  *scope
	origin origin
	// terms maps prefixes and aliases to IRIs or keywords.
	terms map[string]string
}

func (s *scope) inner() *scope { return &scope{outer: s, origin: s.origin, terms: map[string]string{}} }

func (s *scope) lookup(term string) (string, bool) {
	for ; s != nil; s = s.outer {
		if meaning, found := s.terms[term]; found {
			return meaning, true
		}
	}
	return "", false
}

// name returns the schema.org name or the JSON-LD keyword that a term stands
// for, and "" for a term of another vocabulary.
func (s *scope) name(term string) string {
	if meaning, found := s.lookup(term); found {
		term = meaning
	}
	if strings.HasPrefix(term, "@") {
		return term
	}
	if name, found := localName(term); found {
		return name
	}
	prefix, name, prefixed := strings.Cut(term, ":")
	if !prefixed {
		if s.origin == foreign {
			return ""
		}
		return term
	}
	// Both RDFa and schema.org's own context predefine the schema prefix.
	if iri, found := s.lookup(prefix); found && originOf(iri) == schemaOrg || !found && prefix == "schema" {
		return name
	}
	return ""
}
