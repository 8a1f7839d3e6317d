package doctree

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"

	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// Parse reads JSON or YAML in any common encoding: all of it, or none and an error.
func Parse(content []byte) (*Node, error) {
	content = textenc.ToUTF8(content, "")
	switch trimmed := bytes.TrimSpace(content); {
	case len(trimmed) == 0:
		return nil, errors.New("it is empty")
	case trimmed[0] == '<':
		return nil, errors.New("it is HTML or XML, not JSON or YAML")
	case OpensAsJSON(trimmed):
		root, err := ParseJSON(content)
		if err := cmp.Or(err, root.Cut()); err != nil {
			return nil, err
		}
		return root, nil
	}
	return parseYAML(content)
}

// ParseJSON reads JSON in UTF-8. It leaves out what is nested too deeply, so
// that one item of a list does not cost the rest; see [Node.Cut].
func ParseJSON(content []byte) (*Node, error) {
	if err := SyntaxError(content); err != nil {
		return nil, err
	}
	return (&jsonWalker{content: content}).value(0), nil
}

// A jsonWalker builds the tree of text that is known to be valid, which is
// several times faster than asking a json.Decoder for each token.
type jsonWalker struct {
	content []byte
	at      int
	cuts    int
}

func (w *jsonWalker) value(depth int) *Node {
	switch w.peek() {
	case '{', '[':
		if depth >= maxDepth {
			w.skipContainer()
			w.cuts++
			return nil
		}
		before := w.cuts
		node := w.container(depth)
		node.cut = w.cuts > before
		return node
	case '"':
		return &Node{text: w.string()}
	}
	rest := w.content[w.at:]
	if end := bytes.IndexAny(rest, ",]} \t\r\n"); end >= 0 {
		rest = rest[:end]
	}
	w.at += len(rest)
	if string(rest) == "null" {
		return nil
	}
	return &Node{text: string(rest)}
}

func (w *jsonWalker) container(depth int) *Node {
	start := w.at
	w.at++
	if w.content[start] == '[' {
		node := &Node{kind: array}
		for w.peek() != ']' {
			node.values = append(node.values, w.value(depth+1))
		}
		w.at++
		return node
	}
	node := &Node{kind: object}
	for w.peek() != '}' {
		key := w.string()
		node.set(key, w.value(depth+1))
	}
	w.at++
	node.raw = w.content[start:w.at:w.at]
	return node
}

// skipContainer passes over a value that is nested too deeply to keep.
func (w *jsonWalker) skipContainer() {
	w.at++
	for open := 1; open > 0; {
		switch w.peek() {
		case '"':
			w.string()
			continue
		case '{', '[':
			open++
		case '}', ']':
			open--
		}
		w.at++
	}
}

// peek passes white space and separators and returns the next byte.
func (w *jsonWalker) peek() byte {
	for ; ; w.at++ {
		if c := w.content[w.at]; c > ' ' && c != ',' && c != ':' {
			return c
		}
	}
}

func (w *jsonWalker) string() string {
	start, escaped := w.at, false
	for w.at++; w.content[w.at] != '"'; w.at++ {
		if w.content[w.at] == '\\' {
			escaped = true
			w.at++
		}
	}
	w.at++
	if !escaped {
		return string(w.content[start+1 : w.at-1])
	}
	var text string
	_ = json.Unmarshal(w.content[start:w.at], &text) // Already validated.
	return text
}
