package exports

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/theory/jsonpath"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/export"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

//go:embed fields.json
var fieldsJSON []byte

// A field is one value that checks read from a record.
type field struct {
	// Keep says what is stored of it: see keeper.keep.
	Keep string `json:"keep"`
	// Names are its usual names, the likeliest first. One that starts with * is a header of the request.
	Names []string `json:"names"`

	name   string
	path   *jsonpath.Path
	mapped bool
}

var usualFields = sync.OnceValue(func() map[evidence.ExportKind]map[string]field {
	var fields map[evidence.ExportKind]map[string]field
	if err := json.Unmarshal(fieldsJSON, &fields); err != nil {
		panic("exports: fields.json: " + err.Error())
	}
	return fields
})

// fieldsOf returns the fields of a kind of export, with folded names, under the plan's mapping.
func fieldsOf(kind evidence.ExportKind, mapping map[string]string) ([]field, error) {
	usual := usualFields()[kind]
	names := slices.Sorted(maps.Keys(usual))
	for _, name := range slices.Sorted(maps.Keys(mapping)) {
		if !slices.Contains(names, name) {
			return nil, fmt.Errorf("fields: %q is not a field of %s; choose from %s", name, kind, strings.Join(names, ", "))
		}
	}
	fields := make([]field, len(names))
	for i, name := range names {
		f, spellings := field{Keep: usual[name].Keep, name: name}, usual[name].Names
		if given := mapping[name]; given != "" {
			f.mapped, spellings = true, []string{given}
			if strings.HasPrefix(given, "$") {
				var err error
				if f.path, err = jsonpath.Parse(given); err != nil {
					return nil, fmt.Errorf("fields.%s is not a valid JSONPath; write one such as $.client.id, or a column's name", name)
				}
			}
		}
		for _, spelling := range spellings {
			header := ""
			if strings.HasPrefix(spelling, "*") {
				header = "*"
			}
			f.Names = append(f.Names, header+export.Fold(spelling))
		}
		fields[i] = f
	}
	return fields, nil
}

func columnsOf(fields []field) []string {
	var columns []string
	for _, f := range fields {
		for _, name := range f.Names {
			columns = append(columns, strings.TrimPrefix(name, "*"))
		}
	}
	return columns
}

// An index holds a record's values by their folded dotted names. Under the
// name and a dot it holds the first value inside a list or an object.
type index map[string]string

func indexOf(leaves []export.Leaf) index {
	const deepest = 5
	values := make(index, 2*len(leaves))
	note := func(name, text string) {
		if values[name] == "" {
			values[name] = text
		}
	}
	for _, leaf := range leaves {
		name := ""
		for i, part := range leaf.Path[:min(len(leaf.Path), deepest)] {
			if name += part; i == len(leaf.Path)-1 {
				note(name, leaf.Text)
			} else {
				note(name+".", leaf.Text)
			}
		}
		// Only a session's cookie is a credential.
		if leaf.Name() == "cookie" && strings.Contains(leaf.Text, "=") && len(export.Secrets(leaf)) == 0 {
			continue
		}
		// A request's id is often given only in its answer's header.
		isHeader := len(leaf.Path) == 1 || isInHeaders(leaf)
		if isHeader && (partOf(leaf) != evidence.PartAnswer || strings.HasSuffix(leaf.Name(), "requestid")) {
			note("*"+leaf.Name(), leaf.Text)
		}
	}
	return values
}

// read returns a field's value, and whether the record has a place for it.
func (f field) read(row export.Row, values index) (text string, present bool) {
	if f.path != nil {
		found := f.path.Select(row.Value)
		if len(found) == 0 {
			return "", false
		}
		if leaves := export.Leaves(map[string]any{"": found[0]}); f.Keep == keepPresence {
			return leaves[0].Text, true
		}
		return strings.TrimSpace(jsonvalue.Text(found[0])), true
	}
	for _, name := range f.Names {
		text, found := values[name]
		if !found && f.Keep == keepPresence {
			text, found = values[name+"."]
		}
		if present = present || found; !isBlank(text) {
			return text, true
		}
	}
	return "", present
}

// isBlank is true of the ways in which logs and spreadsheets write "no value".
func isBlank(text string) bool {
	return len(text) <= len("undefined") && slices.Contains([]string{"", "-", "null", "nil", "none", "n/a", "#n/a", "undefined", `\n`}, strings.ToLower(text))
}
