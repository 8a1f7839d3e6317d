// Package jsonl writes results as JSON, one value a line.
package jsonl

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/doorknock/doorknock/internal/show"
	"github.com/doorknock/doorknock/internal/show/inert"
)

// ReadRow reads back a line that holds the result for an entry of a list. ok is
// false for any other line.
func ReadRow(line string) (row show.Row, ok bool) {
	err := json.Unmarshal([]byte(line), &row)
	return row, err == nil && row.Input != ""
}

// Write writes value as one line, in one call to w.
func Write(w io.Writer, value any) error {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	// JSON lets C1 controls and bidi overrides through, and a terminal obeys them.
	var escaped bytes.Buffer
	escaped.Grow(encoded.Len())
	for _, r := range encoded.String() {
		if r > '~' && inert.Active(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	_, err := w.Write(escaped.Bytes())
	return err
}
