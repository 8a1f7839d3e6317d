package outline

import (
	"bytes"
	"encoding/json"
	"fmt"

	"go.yaml.in/yaml/v4"
)

// readJSON reads valid JSON. YAML is not quite a superset: it refuses surrogate pairs and long keys.
func readJSON(text []byte) (*yaml.Node, []Fault) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	document := &yaml.Node{}
	open := []*yaml.Node{document}
	line, counted := 1, int64(0)
	for {
		token, err := decoder.Token()
		if err != nil {
			return document.Content[0], nil
		}
		line += bytes.Count(text[counted:decoder.InputOffset()], []byte("\n"))
		counted = decoder.InputOffset()

		parent, node := open[len(open)-1], &yaml.Node{Kind: yaml.ScalarNode, Line: line}
		switch token {
		case json.Delim('}'), json.Delim(']'):
			open = open[:len(open)-1]
			continue
		case json.Delim('{'):
			node.Kind, open = yaml.MappingNode, append(open, node)
		case json.Delim('['):
			node.Kind, open = yaml.SequenceNode, append(open, node)
		case nil:
			node.Value = "null"
		default:
			node.Value = fmt.Sprint(token)
			if _, isString := token.(string); isString {
				node.Style = yaml.DoubleQuotedStyle
			}
		}
		parent.Content = append(parent.Content, node)
	}
}
