package export

import (
	"encoding/base64"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// maxDepth keeps the work on a deeply nested record in step with its size. What lies deeper is searched as text.
const maxDepth = 32

// A Leaf is one single value of a record.
type Leaf struct {
	Pointer string
	// Path holds the folded names that lead to it, without the indexes of lists.
	Path []string
	Text string
}

// Name is the folded name that the value stands under.
func (l Leaf) Name() string {
	if len(l.Path) == 0 {
		return ""
	}
	return l.Path[len(l.Path)-1]
}

// Fold keeps a name's letters and digits, in lower case, so that "Client ID", client_id and clientId are one.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// Leaves lists a record's values in a fixed order. It opens bodies that are
// held as JSON, form or base64 text, and reads {name, value} pairs as members.
func Leaves(record map[string]any) []Leaf {
	var leaves []Leaf
	descend(record, Leaf{}, 0, &leaves)
	return leaves
}

var pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")

func (l Leaf) member(name string) Leaf {
	path := slices.Clip(l.Path)
	// A table writes nesting as request.body.email.
	for part := range strings.SplitSeq(name, ".") {
		path = append(path, Fold(part))
	}
	return Leaf{Pointer: l.Pointer + "/" + pointerEscaper.Replace(name), Path: path}
}

func descend(node any, at Leaf, depth int, leaves *[]Leaf) {
	if depth > maxDepth {
		at.Text = flatten(node)
		*leaves = append(*leaves, at)
		return
	}
	before := len(*leaves)
	switch node := opened(node, at.Name()).(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			descend(unpacked(node, key), at.member(key), depth+1, leaves)
		}
	case []any:
		for i, item := range node {
			pair, _ := item.(map[string]any)
			if name, named := pair["name"].(string); named && pair["value"] != nil {
				descend(pair["value"], at.member(name), depth+1, leaves)
			} else {
				descend(item, Leaf{Pointer: at.Pointer + "/" + strconv.Itoa(i), Path: at.Path}, depth+1, leaves)
			}
		}
	default:
		at.Text = strings.TrimSpace(jsonvalue.Text(node))
	}
	if len(*leaves) == before {
		*leaves = append(*leaves, at)
	}
}

// unpacked returns a member, decoded if it is a HAR's base64 text.
func unpacked(object map[string]any, key string) any {
	if text, isText := object[key].(string); isText && key == "text" && object["encoding"] == "base64" {
		if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
			return strings.ToValidUTF8(string(decoded), " ")
		}
	}
	return object[key]
}

// opened returns the document that a text holds, or else the node itself.
func opened(node any, name string) any {
	text, _ := node.(string)
	if text = strings.TrimSpace(text); text == "" {
		return node
	}
	if text[0] == '{' || text[0] == '[' {
		if document, isJSON := jsonvalue.Decode([]byte(text)); isJSON {
			return document
		}
	}
	mayBeForm := name == "text" || name == "query" || name == "querystring" || strings.HasSuffix(name, "body")
	if mayBeForm && strings.Contains(strings.TrimRight(text, "="), "=") && !strings.ContainsAny(text, " \n<") {
		if form, err := url.ParseQuery(strings.TrimPrefix(text, "?")); err == nil {
			members := make(map[string]any, len(form))
			for key, values := range form {
				members[key] = strings.Join(values, ", ")
			}
			return members
		}
	}
	return node
}

func flatten(node any) string {
	var text strings.Builder
	var write func(any)
	write = func(node any) {
		switch node := node.(type) {
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(node)) {
				text.WriteString(key + ": ")
				write(node[key])
			}
		case []any:
			for _, item := range node {
				write(item)
			}
		default:
			text.WriteString(jsonvalue.Text(node) + ", ")
		}
	}
	write(node)
	return text.String()
}
