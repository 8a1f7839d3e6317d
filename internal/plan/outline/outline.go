// Package outline reads hand-written YAML or JSON into a tree that keeps each
// value's line and spelling, and names the slips that editors and word
// processors bring in. Its messages never quote the text, which may hold secrets.
package outline

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// A Kind is the shape of a node.
type Kind int

// The kinds of node.
const (
	Null Kind = iota
	Scalar
	List
	Mapping
)

// A Node is one value. Aliases share their anchor's node, and merge keys are resolved.
type Node struct {
	Kind Kind
	Line int
	// Text is a scalar or a null as it was written, less any quotes.
	Text string
	// Quoted is true for a scalar that can only be text.
	Quoted  bool
	Items   []*Node
	Members []Member

	// weight and height measure the node with its aliases written out.
	weight, height int
}

// A Member is one key of a mapping, with the key's line.
type Member struct {
	Key   string
	Line  int
	Value *Node
}

// Get returns the value of a key, or nil.
func (n *Node) Get(key string) *Node {
	for _, member := range n.Members {
		if member.Key == key {
			return member.Value
		}
	}
	return nil
}

// A Fault is something wrong on one line, and what to do about it.
type Fault struct {
	Line       int
	Cause      string
	Suggestion string
}

// Read returns the tree and its faults. The tree is nil when a fault makes the rest unreadable.
func Read(content []byte) (*Node, []Fault) {
	text := textenc.ToUTF8(content, "")
	text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	if fault, found := controlCharacter(text); found {
		return nil, []Fault{fault}
	}
	read := readYAML
	if json.Valid(text) {
		read = readJSON
	}
	source, faults := read(text)
	if source == nil {
		return nil, faults
	}
	b := builder{anchors: map[*yaml.Node]*Node{}, budget: growthAllowance + growthFactor*len(text)}
	root := b.build(source, 1)
	if b.stopped {
		return nil, b.faults
	}
	return root, b.faults
}

func readYAML(text []byte) (*yaml.Node, []Fault) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	root := &yaml.Node{Kind: yaml.ScalarNode, Line: 1}
	for seen := false; ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, syntaxFaults(text, err)
		case len(document.Content) == 0 || document.Content[0].Kind == yaml.ScalarNode && document.Content[0].Value == "":
		case seen:
			return nil, []Fault{{document.Line, "a second YAML document starts here", "remove the --- line, or move what follows to another file"}}
		default:
			root, seen = document.Content[0], true
		}
	}
}
