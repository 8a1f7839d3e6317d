package doctree

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

// maxMerged bounds the members that merge keys may copy in one document.
const maxMerged = 1 << 20

func parseYAML(content []byte) (*Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(content, &document); err != nil {
		return nil, fmt.Errorf("it is not valid YAML: %s%s", strings.TrimPrefix(err.Error(), "yaml: "), unseenSlip(content))
	}
	if len(document.Content) == 0 {
		return nil, errors.New("it is empty")
	}
	converter := yamlConverter{anchors: map[*yaml.Node]*Node{}}
	root := converter.convert(document.Content[0], 0)
	return root, converter.err
}

// A yamlConverter shares an anchor's node among its aliases, so the tree is
// never larger than the text.
type yamlConverter struct {
	anchors map[*yaml.Node]*Node
	merged  int
	err     error
}

func (c *yamlConverter) convert(source *yaml.Node, depth int) *Node {
	if depth > maxDepth {
		c.err = fmt.Errorf("it is nested more than %d levels deep", maxDepth)
	}
	if c.err != nil {
		return nil
	}
	var node *Node
	switch source.Kind {
	case yaml.AliasNode:
		// An alias inside its own anchor finds nothing here, which breaks the circle.
		return c.anchors[source.Alias]
	case yaml.MappingNode:
		node = c.mapping(source, depth)
	case yaml.SequenceNode:
		node = &Node{kind: array}
		for _, item := range source.Content {
			node.values = append(node.values, c.convert(item, depth+1))
		}
	default:
		if source.Tag != "!!null" {
			node = &Node{text: source.Value}
		}
	}
	if source.Anchor != "" {
		c.anchors[source] = node
	}
	return node
}

func (c *yamlConverter) mapping(source *yaml.Node, depth int) *Node {
	node := &Node{kind: object}
	for i := 0; i+1 < len(source.Content); i += 2 {
		key := c.convert(source.Content[i], depth+1).Text()
		value := c.convert(source.Content[i+1], depth+1)
		if key != "<<" {
			node.set(key, value)
			continue
		}
		c.merge(node, value)
		for _, item := range value.Items() {
			c.merge(node, item)
		}
	}
	return node
}

func (c *yamlConverter) merge(into, from *Node) {
	if c.merged += 1 + from.Len(); c.merged > maxMerged {
		c.err = errors.New("its YAML merge keys expand too far")
		return
	}
	for key, value := range from.Members() {
		if into.position(key) < 0 {
			into.set(key, value)
		}
	}
}
