package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// A Value is any JSON value. Asking it for something that it is not gives the
// zero answer, so that one odd member does not discard the rest.
type Value struct{ data any }

// Decode reads UTF-8 JSON. Content that does not parse is ErrUnrelated, unless
// it opens as JSON does and holds the mark, which shows what it was meant to be.
func Decode(content []byte, mark string) (Value, error) {
	var data any
	err := json.Unmarshal(content, &data)
	if err == nil {
		return Value{data}, nil
	}
	if doctree.OpensAsJSON(content) && bytes.Contains(content, []byte(mark)) {
		return Value{}, cmp.Or(doctree.SyntaxError(content), fmt.Errorf("it is not valid JSON (%w)", err))
	}
	return Value{}, ErrUnrelated
}

// Get returns the member at a path of names.
func (v Value) Get(path ...string) Value {
	for _, name := range path {
		object, _ := v.data.(map[string]any)
		v = Value{object[name]}
	}
	return v
}

// Exists reports whether the value is there and not null.
func (v Value) Exists() bool { return v.data != nil }

// IsObject reports whether the value is an object.
func (v Value) IsObject() bool {
	_, ok := v.data.(map[string]any)
	return ok
}

// IsList reports whether the value is an array.
func (v Value) IsList() bool {
	_, ok := v.data.([]any)
	return ok
}

// Names returns an object's member names, sorted.
func (v Value) Names() []string {
	object, _ := v.data.(map[string]any)
	return slices.Sorted(maps.Keys(object))
}

// List returns an array's items.
func (v Value) List() []Value {
	items, _ := v.data.([]any)
	list := make([]Value, len(items))
	for i, item := range items {
		list[i] = Value{item}
	}
	return list
}

// Objects returns the objects in an array, or an object that stands alone.
func (v Value) Objects() []Value {
	if v.IsObject() {
		return []Value{v}
	}
	return slices.DeleteFunc(v.List(), func(item Value) bool { return !item.IsObject() })
}

// Text returns a string, trimmed.
func (v Value) Text() string {
	text, _ := v.data.(string)
	return strings.TrimSpace(text)
}

// Texts returns an array's strings that are not empty.
func (v Value) Texts() []string {
	var texts []string
	for _, item := range v.List() {
		if text := item.Text(); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Bool returns a boolean, and whether the value is one.
func (v Value) Bool() (value, ok bool) {
	value, ok = v.data.(bool)
	return value, ok
}

// True reports whether the value is the boolean true.
func (v Value) True() bool { return v.data == true }

// Number returns a number, which may be written as a string.
func (v Value) Number() (float64, bool) {
	if number, ok := v.data.(float64); ok {
		return number, true
	}
	text := v.Text()
	number, err := strconv.ParseFloat(text, 64)
	// ParseFloat also takes "Inf", "NaN" and hexadecimal.
	return number, err == nil && strings.Trim(text, "-.0123456789") == ""
}

// Address returns a string as an absolute web address, or "".
func (v Value) Address(base *url.URL) string { return Address(v.Text(), base) }

// Address resolves a full HTTP address or a rooted path. Anything else, such as
// a placeholder or a mailto link, gives "".
func Address(text string, base *url.URL) string {
	reference, err := url.Parse(text)
	if err != nil || (!reference.IsAbs() && !strings.HasPrefix(text, "/")) {
		return ""
	}
	address := base.ResolveReference(reference)
	if (address.Scheme != "http" && address.Scheme != "https") || address.Host == "" {
		return ""
	}
	return address.String()
}
