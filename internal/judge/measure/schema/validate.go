package schema

import (
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// "file" is Swagger 2's own.
var knownTypes = []string{"string", "number", "integer", "boolean", "object", "array", "null", "file"}

var numericKeywords = []string{"minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"}

// Validate returns the ways in which one schema's own keywords are malformed or cannot be met.
func (d Document) Validate(schema Located) []Fault {
	var faults []Fault
	for _, name := range typesOf(schema.Node) {
		if !slices.Contains(knownTypes, name) {
			faults = append(faults, schema.Child("type").Fault("a JSON Schema type", "the type %.80q", name))
		}
	}
	for keyword, value := range schema.Members() {
		if expected := malformed(keyword, value); expected != "" {
			faults = append(faults, schema.Child(keyword).Fault(expected, "%s has another kind of value", keyword))
		}
	}
	for _, property := range schema.Child("properties").Values() {
		if property.Node != nil && !property.IsObject() && property.Bool() == nil {
			faults = append(faults, property.Fault("a schema", "the bare value %.80q", property.Text()))
		}
	}
	for i := 0; i < len(numericKeywords); i += 2 {
		low, hasLow := number(schema.Get(numericKeywords[i]))
		high, hasHigh := number(schema.Get(numericKeywords[i+1]))
		if hasLow && hasHigh && low > high {
			faults = append(faults, schema.Child(numericKeywords[i]).Fault("bounds that some value can meet", "%s is %v and %s is %v", numericKeywords[i], low, numericKeywords[i+1], high))
		}
	}
	return faults
}

// malformed returns what a keyword's value should have been, or "" if it is that.
func malformed(keyword string, value *doctree.Node) string {
	_, isNumber := number(value)
	switch {
	case value == nil:
	case keyword == "properties" && !value.IsObject():
		return "an object"
	case (keyword == "required" || keyword == "enum" || slices.Contains(combiners, keyword)) && !value.IsArray():
		return "a list"
	case keyword == "type" && value.IsObject():
		return "a type's name"
	case slices.Contains(numericKeywords, keyword) && !isNumber:
		return "a number"
	}
	return ""
}

func number(node *doctree.Node) (float64, bool) {
	value, err := strconv.ParseFloat(node.Text(), 64)
	return value, err == nil
}

// References sorts the references of a document.
type References struct {
	// Broken are the local ones that lead nowhere, or only to further references.
	Broken []Fault
	// External are those to other documents, which are never fetched.
	External []string
}

// dataKeywords hold values, in which a "$ref" is only a word.
var dataKeywords = []string{"example", "default", "const", "enum", "value"}

// namingKeywords hold members with freely chosen names, which are not keywords.
var namingKeywords = []string{"properties", "responses", "schemas", "definitions", "$defs", "headers", "parameters"}

// References finds every reference in the document.
func (d Document) References() References {
	var found References
	seen := map[*doctree.Node]bool{}
	var walk func(l Located, named bool)
	walk = func(l Located, named bool) {
		if l.Len() == 0 || seen[l.Node] {
			return
		}
		seen[l.Node] = true
		d.sortReference(l, &found)
		for key, value := range l.Members() {
			isData := slices.Contains(dataKeywords, key) || strings.HasPrefix(key, "x-") || key == "examples" && value.IsArray()
			if value.Len() > 0 && (named || !isData) {
				walk(l.Child(key), !named && slices.Contains(namingKeywords, key))
			}
		}
		for _, element := range l.Elements() {
			walk(element, false)
		}
	}
	walk(d.Top(), false)
	return found
}

func (d Document) sortReference(l Located, found *References) {
	reference := l.Get("$ref").Text()
	if reference == "" {
		return
	}
	switch _, ends := d.follow(l); {
	case !ends:
		found.Broken = append(found.Broken, l.Child("$ref").Fault("a reference that resolves", "%.200s leads only to further references", reference))
	case reference != "#" && !strings.HasPrefix(reference, "#/"):
		found.External = append(found.External, reference)
	case d.Target(l).Node == nil:
		found.Broken = append(found.Broken, l.Child("$ref").Fault("a reference that resolves", "nothing is at %.200s", reference))
	}
}
