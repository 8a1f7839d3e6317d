package doctree

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

func parseYAML(content []byte) (*Node, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(content, &document); err != nil {
		if strings.Contains(err.Error(), "max depth") {
			return nil, errTooDeep
		}
		return nil, fmt.Errorf("it is not valid YAML: %s%s", strings.TrimPrefix(err.Error(), "yaml: "), unseenSlip(content))
	}
	if len(document.Content) == 0 {
		return nil, errors.New("it is empty")
	}
	converter := yamlConverter{anchors: map[*yaml.Node]*anchor{}}
	root := converter.convert(document.Content[0])
	if converter.err != nil {
		return nil, converter.err
	}
	return root, nil
}

// A yamlConverter shares an anchor's node among its aliases. It measures the
// tree as a walk would meet it, with every alias written out.
type yamlConverter struct {
	anchors map[*yaml.Node]*anchor
	// path leads to the value in hand, and deepest is the longest so far within the innermost anchor.
	path    []string
	deepest int
	// size is that of the values so far, and growth the part of it that aliases added.
	size, growth int
	err          error
}

type anchor struct {
	node                *Node
	whole               bool
	depth, height, size int
}

// valueSize is about what a value's punctuation and indentation take.
const valueSize = 8

func (c *yamlConverter) convert(source *yaml.Node) *Node {
	if source.Kind == yaml.AliasNode {
		return c.alias(c.anchors[source.Alias])
	}
	if source.Anchor == "" {
		return c.value(source)
	}
	a := &anchor{depth: len(c.path)}
	c.anchors[source] = a
	deepest, size := c.deepest, c.size
	c.deepest = a.depth
	a.node = c.value(source)
	a.whole, a.height, a.size = true, c.deepest-a.depth, c.size-size
	c.deepest = max(c.deepest, deepest)
	return a.node
}

func (c *yamlConverter) alias(a *anchor) *Node {
	switch {
	case a == nil || c.err != nil:
		return nil
	case !a.whole:
		return c.referenceTo(c.path[:a.depth])
	}
	c.grow(a.size)
	c.reach(len(c.path) + a.height)
	return a.node
}

// referenceTo stands for an alias inside its own anchor, which is how YAML
// writes a recursive schema. A $ref says the same, and leaves no circle in the tree.
func (c *yamlConverter) referenceTo(path []string) *Node {
	var pointer strings.Builder
	for _, key := range path {
		pointer.WriteString("/" + url.PathEscape(jsonvalue.PointerToken(key)))
	}
	c.grow(pointer.Len())
	reference := &Node{kind: object}
	reference.set("$ref", &Node{text: "#" + pointer.String()})
	return reference
}

func (c *yamlConverter) grow(size int) {
	if c.size, c.growth = c.size+size, c.growth+size; c.growth > maxGrowth {
		c.err = errAliasGrowth
	}
}

func (c *yamlConverter) reach(depth int) {
	if c.deepest = max(c.deepest, depth); depth > maxDepth {
		c.err = errTooDeep
	}
}

func (c *yamlConverter) value(source *yaml.Node) *Node {
	c.size += valueSize + len(source.Value)
	switch {
	case c.err != nil || source.Kind == yaml.ScalarNode && source.Tag == "!!null":
		return nil
	case source.Kind == yaml.MappingNode:
		return c.mapping(source)
	case source.Kind == yaml.SequenceNode:
		node := &Node{kind: array}
		for i, item := range source.Content {
			node.values = append(node.values, c.child(strconv.Itoa(i), item))
		}
		return node
	}
	return &Node{text: source.Value}
}

func (c *yamlConverter) child(key string, source *yaml.Node) *Node {
	c.path = append(c.path, key)
	c.reach(len(c.path))
	node := c.convert(source)
	c.path = c.path[:len(c.path)-1]
	return node
}

func (c *yamlConverter) mapping(source *yaml.Node) *Node {
	node := &Node{kind: object}
	for i := 0; i+1 < len(source.Content) && c.err == nil; i += 2 {
		key := c.child("", source.Content[i]).Text()
		value := c.child(key, source.Content[i+1])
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
	c.grow(valueSize * from.Len())
	for key, value := range from.Members() {
		if into.position(key) < 0 {
			into.set(key, value)
		}
	}
}
