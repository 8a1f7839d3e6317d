// Package jsonvalue reads and changes decoded JSON, by RFC 9535 JSONPath or by conventional names.
package jsonvalue

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/spec"
)

// Decode reads one JSON value, keeping numbers exact as json.Number.
func Decode(content []byte) (any, bool) {
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil || decoder.More() {
		return nil, false
	}
	return value, true
}

// Clone returns a deep copy of any value that JSON can hold, as maps and slices.
func Clone(value any) any {
	encoded, _ := json.Marshal(value)
	clone, _ := Decode(encoded)
	return clone
}

// Select returns the values at a path; none if the path is malformed.
func Select(document any, path string) []any {
	parsed, err := jsonpath.Parse(path)
	if err != nil {
		return nil
	}
	return parsed.Select(document)
}

// First returns the first value at a path, or nil.
func First(document any, path string) any {
	if found := Select(document, path); len(found) > 0 {
		return found[0]
	}
	return nil
}

// Set puts a value at a path of names and indexes, making objects on the way,
// and returns the document.
func Set(document any, path string, value any) (any, error) {
	parsed, err := jsonpath.Parse(path)
	if err != nil {
		return nil, fmt.Errorf("%s is not a JSONPath", path)
	}
	return set(document, parsed.Query().Segments(), value, path)
}

func set(node any, segments []*spec.Segment, value any, path string) (_ any, err error) {
	if len(segments) == 0 {
		return value, nil
	}
	list, isList := node.([]any)
	switch selector := segments[0].Selectors()[0].(type) {
	case spec.Name:
		object, isObject := node.(map[string]any)
		if !isObject {
			object = map[string]any{}
		}
		object[string(selector)], err = set(object[string(selector)], segments[1:], value, path)
		return object, err
	case spec.Index:
		at := int(selector)
		if at < 0 {
			at += len(list)
		}
		if at >= 0 && at < len(list) {
			list[at], err = set(list[at], segments[1:], value, path)
			return list, err
		}
	case spec.WildcardSelector:
		for i := 0; i < len(list) && err == nil; i++ {
			list[i], err = set(list[i], segments[1:], value, path)
		}
		if isList {
			return list, err
		}
	}
	return nil, fmt.Errorf("%s does not name a place in the payload", path)
}

// Text returns a string, number or boolean as text, and "" for anything else.
func Text(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case json.Number:
		return value.String()
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool, int, int64:
		return fmt.Sprint(value)
	default:
		return ""
	}
}

// Number returns a number, or text that is one.
func Number(value any) (float64, bool) {
	number, err := strconv.ParseFloat(Text(value), 64)
	return number, err == nil
}

// Member returns an object's first member of the given names that is not null.
// Names match whatever their case and separators: "order_id" finds "orderId".
func Member(document any, names ...string) any {
	object, _ := document.(map[string]any)
	for _, name := range names {
		if object[name] != nil {
			return object[name]
		}
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if object[key] != nil && Fold(key) == Fold(name) {
				return object[key]
			}
		}
	}
	return nil
}

// Find is Member at any depth; the shallowest match wins.
func Find(document any, names ...string) any {
	for level := []any{document}; len(level) > 0; {
		var next []any
		for _, node := range level {
			if found := Member(node, names...); found != nil {
				return found
			}
			next = append(next, children(node)...)
		}
		level = next
	}
	return nil
}

func children(node any) []any {
	list, _ := node.([]any)
	object, _ := node.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(object)) {
		list = append(list, object[key])
	}
	return list
}

// Walk visits every value in a fixed order, with its JSON Pointer and the name of the member that holds it.
func Walk(document any, visit func(pointer, name string, value any)) { walk("", "", document, visit) }

func walk(pointer, name string, node any, visit func(pointer, name string, value any)) {
	visit(pointer, name, node)
	switch node := node.(type) {
	case []any:
		for i, item := range node {
			walk(pointer+"/"+strconv.Itoa(i), name, item, visit)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			walk(pointer+"/"+PointerToken(key), key, node[key], visit)
		}
	}
}

// PointerToken spells a member's name as one step of a JSON Pointer.
func PointerToken(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, "~", "~0"), "/", "~1")
}

// Fold puts a member's name in lower case, without separators.
func Fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, "_", ""), "-", ""))
}
