// Package stated reads the input of `doorknock score`: businesses whose
// capabilities someone has stated in JSON.
package stated

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/report"
)

const sample = `{"profile": "shop", "capabilities": {"order": "yes"}}`

// A Business is one object of the input.
type Business struct {
	// Line is where the object starts.
	Line    int
	Name    string
	Profile string
	// SellsGoods is nil when it is not stated.
	SellsGoods   *bool
	Capabilities map[string]report.State
	// Incomplete is true for the report of a scan that may have missed something.
	Incomplete bool
}

// Parse reads objects that follow one another, or stand in arrays. An error
// names the line.
func Parse(content []byte) ([]Business, error) {
	content = withoutRemarks(textenc.ToUTF8(content, ""))
	r := &reader{content: content, decoder: json.NewDecoder(bytes.NewReader(content)), line: 1}
	for r.peek() != 0 {
		read := r.object
		if r.peek() == '[' {
			read = r.array
		}
		if err := read(); err != nil {
			return nil, fmt.Errorf("line %d: %w", r.line, err)
		}
	}
	if len(r.businesses) == 0 {
		return nil, errors.New("there is nothing to score; give an object such as " + sample)
	}
	return r.businesses, nil
}

// withoutRemarks empties comment lines and Markdown fences, and drops the byte
// order marks that joined files leave. Every line keeps its number.
func withoutRemarks(content []byte) []byte {
	kept := make([]byte, 0, len(content))
	for line := range bytes.Lines(content) {
		line = bytes.TrimPrefix(line, []byte("\ufeff"))
		start := bytes.TrimLeft(line, " \t")
		if bytes.HasPrefix(start, []byte("#")) || bytes.HasPrefix(start, []byte("//")) || bytes.HasPrefix(start, []byte("```")) {
			line = bytes.TrimLeftFunc(line, func(r rune) bool { return r != '\r' && r != '\n' })
		}
		kept = append(kept, line...)
	}
	return kept
}

type reader struct {
	content    []byte
	decoder    *json.Decoder
	businesses []Business
	// line is the number of the line that holds offset.
	offset, line int
}

// peek moves to the start of the next value and returns its first byte, or 0
// at the end.
func (r *reader) peek() byte {
	rest := bytes.TrimLeft(r.content[r.decoder.InputOffset():], ", \t\r\n")
	if len(rest) == 0 {
		return 0
	}
	r.advanceTo(len(r.content) - len(rest))
	return max(rest[0], 1)
}

func (r *reader) advanceTo(offset int) {
	for ; r.offset < offset; r.offset++ {
		if rest := r.content[r.offset:]; rest[0] == '\n' || rest[0] == '\r' && !bytes.HasPrefix(rest, []byte("\r\n")) {
			r.line++
		}
	}
}

func (r *reader) array() error {
	if _, err := r.decoder.Token(); err != nil {
		return r.notJSON(err)
	}
	for r.decoder.More() {
		r.peek()
		if err := r.object(); err != nil {
			return err
		}
	}
	if _, err := r.decoder.Token(); err != nil {
		return r.notJSON(err)
	}
	return nil
}

func (r *reader) object() error {
	var raw json.RawMessage
	if err := r.decoder.Decode(&raw); err != nil {
		return r.notJSON(err)
	}
	business, err := readBusiness(raw)
	business.Line = r.line
	r.businesses = append(r.businesses, business)
	return err
}

// notJSON keeps the line where the value starts: a missing brace only shows up
// on a later line, which is itself sound.
func (r *reader) notJSON(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the JSON that starts here never ends; look for a missing bracket or quote")
	}
	return fmt.Errorf("what starts here is not valid JSON (%w); give objects such as %s", err, sample)
}
