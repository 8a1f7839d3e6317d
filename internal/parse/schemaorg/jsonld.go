package schemaorg

import (
	"html"
	"strings"
)

// A jsonLD reads the values of one block into a graph.
type jsonLD struct {
	*graph
	flaws flaws
}

func readJSONLD(things *graph, script string) (flaws, error) {
	parser := &jsonParser{input: script}
	values, err := parser.document()
	if err != nil && len(values) == 0 && strings.Contains(script, "&") {
		decoded := &jsonParser{input: decodeEntities(script), flaws: flaws{"HTML entities in place of its punctuation"}}
		if repaired, stillWrong := decoded.document(); stillWrong == nil {
			parser, values, err = decoded, repaired, nil
		}
	}
	block := &jsonLD{graph: things, flaws: parser.flaws}
	for _, value := range values {
		block.topLevel(value, &scope{})
	}
	return block.flaws, err
}

// topLevel reads a value that is no schema.org property of anything.
func (j *jsonLD) topLevel(value jsonValue, names *scope) {
	j.values(value, names, func(found Value) {
		if found.Thing != nil {
			j.top = append(j.top, found.Thing)
		}
	})
}

// values yields what a JSON value holds, with arrays, lists and sets flattened.
func (j *jsonLD) values(value jsonValue, names *scope, yield func(Value)) {
	switch value.kind {
	case jsonText:
		yield(Value{Text: decodeEntities(value.text)})
	case jsonArray:
		for _, item := range value.members {
			j.values(item, names, yield)
		}
	case jsonObject:
		j.object(value, names, yield)
	case jsonNull:
	}
}

func (j *jsonLD) object(object jsonValue, names *scope, yield func(Value)) {
	for _, member := range object.members {
		if member.key == "@context" {
			names = withContext(names, member)
			break
		}
	}
	var id string
	for _, member := range object.members {
		switch keyName(member.key, names) {
		case "@value", "@list", "@set":
			j.values(member, names, yield)
			return
		case "@id":
			id = member.text
		}
	}
	thing := j.thing(id, JSONLD)
	if len(object.members) > 1 {
		thing.descriptions++
	}
	yield(Value{Thing: thing})
	j.describe(thing, object, names)
}

func (j *jsonLD) describe(thing *Thing, object jsonValue, names *scope) {
	for _, member := range object.members {
		switch name := keyName(member.key, names); {
		case name == "@type":
			j.types(thing, member, names)
		case name == "@reverse":
			j.reverse(thing, member, names)
		case name == "@nest":
			j.describe(thing, member, names)
		case name == "@graph" || name == "@included" || name == "":
			j.topLevel(member, names)
		case name[0] != '@':
			j.values(member, names, func(value Value) { j.add(thing, name, value) })
		}
	}
}

func (j *jsonLD) types(thing *Thing, types jsonValue, names *scope) {
	for _, term := range types.each() {
		name := names.name(strings.TrimSpace(term.text))
		if names.origin == unstated && name == term.text {
			// With no context, only a type that we know shows this to be schema.org.
			if vocabulary().lineage[name] == nil {
				continue
			}
			j.flaws.note(`no "@context" that names schema.org`)
		}
		j.addType(thing, name)
	}
}

func (j *jsonLD) reverse(thing *Thing, properties jsonValue, names *scope) {
	for _, member := range properties.members {
		property := names.name(member.key)
		j.values(member, names, func(subject Value) {
			if subject.Thing != nil && property != "" {
				j.add(subject.Thing, property, Value{Thing: thing})
				j.top = append(j.top, subject.Thing)
			}
		})
	}
}

// keyName also knows the two aliases that schema.org's context defines.
func keyName(key string, names *scope) string {
	name := names.name(key)
	if names.origin == schemaOrg && (name == "id" || name == "type") {
		return "@" + name
	}
	return name
}

// withContext applies an @context. Remote contexts are never fetched: one that
// is not schema.org's is foreign, unless schema.org's is listed beside it.
func withContext(outer *scope, context jsonValue) *scope {
	names := outer.inner()
	listsSchemaOrg := false
	for _, part := range context.each() {
		switch part.kind {
		case jsonNull:
			names, listsSchemaOrg = (&scope{origin: foreign}).inner(), false
		case jsonText:
			if !listsSchemaOrg {
				names.origin = originOf(part.text)
				listsSchemaOrg = names.origin == schemaOrg
			}
		case jsonObject:
			for _, definition := range part.members {
				define(names, definition)
			}
		case jsonArray:
		}
	}
	return names
}

func define(names *scope, definition jsonValue) {
	switch {
	case definition.key == "@vocab":
		if iri, found := names.lookup(strings.TrimSuffix(definition.text, ":")); found {
			definition.text = iri
		}
		names.origin = originOf(definition.text)
	case strings.HasPrefix(definition.key, "@"):
	case definition.kind == jsonObject:
		for _, member := range definition.members {
			if member.key == "@id" {
				names.terms[definition.key] = member.text
			}
		}
	default:
		names.terms[definition.key] = definition.text
	}
}

// decodeEntities undoes the HTML escaping that templates apply to JSON. It
// leaves entities without a semicolon, which are parts of a query: "&copy=1".
func decodeEntities(text string) string {
	const longestEntity = 10
	var decoded strings.Builder
	for {
		start := strings.IndexByte(text, '&')
		if start < 0 {
			break
		}
		decoded.WriteString(text[:start])
		text = text[start:]
		length := 1
		if end := strings.IndexAny(text[1:min(len(text), longestEntity)], ";&= "); end > 0 && text[end+1] == ';' {
			length = end + 2
		}
		decoded.WriteString(html.UnescapeString(text[:length]))
		text = text[length:]
	}
	if decoded.Len() == 0 {
		return text
	}
	return decoded.String() + text
}
