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

// Every leaf carries the way to it, so bounding that keeps the work on a record
// in step with its size. The values themselves are searched at any depth.
const (
	maxPath    = 32
	maxName    = 256
	maxPointer = 1024
)

// A Leaf is one single value of a record.
type Leaf struct {
	// Pointer leads to the value or, if that is too long, to what holds it.
	Pointer string
	// Path holds the folded names that lead to it, without the indexes of lists. A long one loses its middle.
	Path []string
	Text string

	// shortened is true once Pointer has stopped short.
	shortened bool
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
	descend(record, Leaf{}, &leaves)
	return leaves
}

func (l Leaf) member(name string) Leaf {
	path := slices.Clip(l.Path)
	// A table writes nesting as request.body.email.
	for part := range strings.SplitSeq(name, ".") {
		// It is the end of a name that says what it holds.
		path = append(path, Fold(part[max(0, len(part)-maxName):]))
	}
	if len(path) > maxPath {
		path = slices.Concat(path[:maxPath/2], path[len(path)-maxPath/2:])
	}
	l.Path = path
	return l.below(jsonvalue.PointerToken(name))
}

func (l Leaf) below(token string) Leaf {
	if l.shortened = l.shortened || len(l.Pointer)+len(token) >= maxPointer; !l.shortened {
		l.Pointer += "/" + token
	}
	return l
}

func descend(node any, at Leaf, leaves *[]Leaf) {
	before := len(*leaves)
	switch node := opened(node, at.Name()).(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			descend(unpacked(node, key), at.member(key), leaves)
		}
	case []any:
		for i, item := range node {
			pair, _ := item.(map[string]any)
			if name, named := pair["name"].(string); named && pair["value"] != nil {
				descend(pair["value"], at.member(name), leaves)
			} else {
				descend(item, at.below(strconv.Itoa(i)), leaves)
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
