// Package doctree reads JSON and YAML into one ordered tree. Its accessors
// give zero values for what is missing or of the wrong type, so one bad member
// of a stranger's document never spoils the rest.
package doctree

import (
	"encoding/json"
	"iter"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// indexFrom is the size at which an object's keys get a map, to keep look-ups constant.
const indexFrom = 16

type kind uint8

const (
	scalar kind = iota
	object
	array
)

// A Node is one value. A nil Node stands for null or a missing value.
type Node struct {
	kind   kind
	cut    bool
	text   string
	keys   []string
	values []*Node
	index  map[string]int
	raw    []byte
}

// IsObject reports whether the node is an object.
func (n *Node) IsObject() bool { return n != nil && n.kind == object }

// IsArray reports whether the node is an array.
func (n *Node) IsArray() bool { return n != nil && n.kind == array }

// Len returns the number of members or items.
func (n *Node) Len() int {
	if n == nil {
		return 0
	}
	return len(n.values)
}

// Get follows keys down through objects.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		at := n.position(key)
		if at < 0 {
			return nil
		}
		n = n.values[at]
	}
	return n
}

// Text returns a string, number or boolean as it was written.
func (n *Node) Text() string {
	if n == nil {
		return ""
	}
	return n.text
}

// FirstText returns the first of the named members that has any text, trimmed.
func (n *Node) FirstText(keys ...string) string {
	for _, key := range keys {
		if text := strings.TrimSpace(n.Get(key).Text()); text != "" {
			return text
		}
	}
	return ""
}

// Texts returns the text of an array's first items, up to limit.
func (n *Node) Texts(limit int) []string {
	var texts []string
	items := n.Items()
	for _, item := range items[:min(limit, len(items))] {
		if text := item.Text(); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// Bool returns nil unless the node says true or false.
func (n *Node) Bool() *bool {
	if text := n.Text(); text == "true" || text == "false" {
		return new(text == "true")
	}
	return nil
}

// Items returns an array's items.
func (n *Node) Items() []*Node {
	if !n.IsArray() {
		return nil
	}
	return n.values
}

// Members yields an object's members in document order.
func (n *Node) Members() iter.Seq2[string, *Node] {
	return func(yield func(string, *Node) bool) {
		if n == nil {
			return
		}
		for i, key := range n.keys {
			if !yield(key, n.values[i]) {
				return
			}
		}
	}
}

// Raw returns the source of an object that was read from JSON.
func (n *Node) Raw() json.RawMessage {
	if n == nil {
		return nil
	}
	return n.raw
}

// Pointer follows a JSON Pointer in URI fragment form, such as "#/a/0". Any
// other reference gives nil.
func (n *Node) Pointer(reference string) *Node {
	if reference == "#" {
		return n
	}
	pointer, local := strings.CutPrefix(reference, "#/")
	if !local {
		return nil
	}
	for token := range strings.SplitSeq(pointer, "/") {
		if decoded, err := url.PathUnescape(token); err == nil {
			token = decoded
		}
		token = strings.ReplaceAll(strings.ReplaceAll(token, "~1", "/"), "~0", "~")
		if at, err := strconv.Atoi(token); err == nil && at >= 0 && at < len(n.Items()) {
			n = n.values[at]
		} else {
			n = n.Get(token)
		}
	}
	return n
}

func (n *Node) position(key string) int {
	if n == nil {
		return -1
	}
	if n.index == nil {
		return slices.Index(n.keys, key)
	}
	if at, found := n.index[key]; found {
		return at
	}
	return -1
}

// set adds a member. The last of a repeated key wins, as in most parsers.
func (n *Node) set(key string, value *Node) {
	if at := n.position(key); at >= 0 {
		n.values[at] = value
		return
	}
	n.keys, n.values = append(n.keys, key), append(n.values, value)
	if n.index != nil {
		n.index[key] = len(n.keys) - 1
	} else if len(n.keys) >= indexFrom {
		n.index = make(map[string]int)
		for i, known := range n.keys {
			n.index[known] = i
		}
	}
}
