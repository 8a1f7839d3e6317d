package plan

import (
	"reflect"
	"strings"
	"sync"
)

// A field is one key of the plan file, as its struct tags describe it. The
// parser, the masking of secrets and the JSON Schema all work from these, so a
// new key needs only its struct field:
//
//	json:"name"        the key; the fields of an embedded struct are inlined
//	required:"true"    it must be given, and not be empty
//	enum:"a,b"         the allowed text
//	format:"url"       the kind of text: see formats
//	keys:"jsonpath"    the format of a map's keys
//	oneof:"transport"  exactly one field of the named group must be given
//	unique:"name"      a list's items differ in this key
//	example:"1"        shown when it is missing
//	secret:"true"      its values are credentials; "named" if only those under a credential's name are
//	sandbox:"true"     only a sandbox run uses it
//
// On a list or a map, enum, format and secret describe the values. A rule that
// tags cannot express goes in a method Validate() error, on any type. It runs
// once the value is otherwise sound; its message gives the cause and the next
// step, and quotes no value.
type field struct {
	name  string
	index []int
	tag   reflect.StructTag
}

func (f field) is(flag string) bool { return f.tag.Get(flag) == "true" }

func (f field) enum() []string {
	return strings.FieldsFunc(f.tag.Get("enum"), func(char rune) bool { return char == ',' })
}

// fieldCache maps a struct type to its []field.
var fieldCache sync.Map

func fieldsOf(structure reflect.Type) []field {
	if cached, found := fieldCache.Load(structure); found {
		return cached.([]field)
	}
	var fields []field
	for _, declared := range reflect.VisibleFields(structure) {
		name, _, _ := strings.Cut(declared.Tag.Get("json"), ",")
		if declared.IsExported() && name != "" && name != "-" {
			fields = append(fields, field{name, declared.Index, declared.Tag})
		}
	}
	fieldCache.Store(structure, fields)
	return fields
}

func namesOf(fields []field) []string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.name
	}
	return names
}

// A choice is a group of keys of which exactly one must be given.
type choice struct {
	name string
	keys []string
}

func choicesOf(fields []field) []choice {
	var choices []choice
	positions := map[string]int{}
	for _, f := range fields {
		name := f.tag.Get("oneof")
		if name == "" {
			continue
		}
		if _, known := positions[name]; !known {
			positions[name], choices = len(choices), append(choices, choice{name: name})
		}
		group := &choices[positions[name]]
		group.keys = append(group.keys, f.name)
	}
	return choices
}
