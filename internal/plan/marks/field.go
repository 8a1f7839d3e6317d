package marks

import (
	"encoding/json"
	"strings"
)

// A field is an entry to write. Its value is a string, a word, a []field or a block.
type field struct {
	name  string
	value any
}

// A word needs no quotes in YAML.
type word string

// A block is a mapping whose entries get a line each, where the file's style allows.
type block []field

func (f field) inline(asJSON bool) string {
	return render(word(f.name), asJSON) + ": " + render(f.value, asJSON)
}

// lines writes the entry for a block mapping, without its indentation.
func (f field) lines() []string {
	entries, isBlock := f.value.(block)
	if !isBlock {
		return []string{f.inline(false)}
	}
	lines := []string{f.name + ":"}
	for _, nested := range entries {
		lines = append(lines, "  "+nested.inline(false))
	}
	return lines
}

func render(value any, asJSON bool) string {
	switch value := value.(type) {
	case word:
		if !asJSON {
			return string(value)
		}
	case block:
		return render([]field(value), asJSON)
	case []field:
		entries := make([]string, len(value))
		for i, nested := range value {
			entries[i] = nested.inline(asJSON)
		}
		return "{" + strings.Join(entries, ", ") + "}"
	}
	// A JSON string is a YAML string too, and encoding one cannot fail.
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
	return strings.TrimSuffix(quoted.String(), "\n")
}
