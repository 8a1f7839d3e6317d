package outline

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"
)

const (
	maxDepth = 512
	// With its aliases written out, a tree may weigh this much more than its text.
	growthAllowance = 4 << 20
	growthFactor    = 16
	nodeWeight      = 8
)

const quotedStyles = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle | yaml.LiteralStyle | yaml.FoldedStyle

var tooDeep = Fault{Cause: fmt.Sprintf("values are nested more than %d levels deep", maxDepth), Suggestion: "flatten them"}

// A builder turns the YAML library's nodes into ours.
type builder struct {
	anchors map[*yaml.Node]*Node
	budget  int
	faults  []Fault
	// stopped is set when the tree cannot be trusted.
	stopped bool
}

func (b *builder) stop(line int, fault Fault) {
	fault.Line = line
	b.faults, b.stopped = append(b.faults, fault), true
}

func (b *builder) build(source *yaml.Node, depth int) *Node {
	node := &Node{Line: source.Line, weight: nodeWeight + len(source.Value), height: 1}
	switch {
	case b.budget < 0:
		return node
	case depth > maxDepth:
		b.exhaust(source.Line, tooDeep)
		return node
	case source.Style&yaml.TaggedStyle != 0 && !slices.Contains(knownTags, source.Tag):
		b.stop(source.Line, Fault{Cause: "a value that starts with ! is a YAML tag, which is not read here", Suggestion: "put the value in quotes, or remove the tag"})
	}
	switch source.Kind {
	case yaml.AliasNode:
		return b.alias(source, depth)
	case yaml.MappingNode:
		b.mapping(node, source, depth)
	case yaml.SequenceNode:
		node.Kind = List
		for _, item := range source.Content {
			node.Items = append(node.Items, b.child(node, item, depth))
		}
	default:
		b.scalar(node, source)
	}
	if source.Anchor != "" {
		b.anchors[source] = node
	}
	return node
}

var knownTags = []string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!map", "!!seq", "!!merge", "!!timestamp"}

// exhaust stops all further work.
func (b *builder) exhaust(line int, fault Fault) {
	b.stop(line, fault)
	b.budget = -1
}

func (b *builder) child(parent *Node, source *yaml.Node, depth int) *Node {
	node := b.build(source, depth+1)
	parent.weight += node.weight
	parent.height = max(parent.height, node.height+1)
	return node
}

func (b *builder) alias(source *yaml.Node, depth int) *Node {
	node := b.anchors[source.Alias]
	switch {
	case node == nil:
		b.stop(source.Line, Fault{Cause: "an alias is used inside its own anchor", Suggestion: "write the value out"})
	case depth+node.height-1 > maxDepth:
		b.exhaust(source.Line, tooDeep)
	case node.weight > b.budget:
		b.exhaust(source.Line, Fault{Cause: "the aliases expand to far more than the file holds", Suggestion: "use fewer aliases of aliases"})
	default:
		b.budget -= node.weight
		return node
	}
	return &Node{Line: source.Line}
}

func (b *builder) scalar(node *Node, source *yaml.Node) {
	node.Kind, node.Text = Scalar, source.Value
	node.Quoted = source.Style&quotedStyles != 0 || source.Style&yaml.TaggedStyle != 0 && source.Tag == "!!str"
	if node.Quoted {
		return
	}
	switch node.Text {
	case "", "~", "null", "Null", "NULL":
		node.Kind = Null
	}
	if fault, found := pastedScalar(node.Text); found {
		b.stop(source.Line, fault)
	}
}

func (b *builder) mapping(node *Node, source *yaml.Node, depth int) {
	node.Kind = Mapping
	lines := map[string]int{}
	var merged []*Node
	for pair := range slices.Chunk(source.Content, 2) {
		key, value, line := b.child(node, pair[0], depth), b.child(node, pair[1], depth), pair[0].Line
		switch first, repeated := lines[key.Text]; {
		case b.budget < 0:
			return
		case key.Kind == List || key.Kind == Mapping:
			b.stop(line, Fault{Cause: "a list or a mapping stands where a key should", Suggestion: "put a value that starts with { or [ in quotes"})
		case !key.Quoted && opensComment(key.Text):
			b.stop(line, slashComment)
		case key.Text == "<<" && !key.Quoted && value.Kind == List:
			merged = append(merged, value.Items...)
		case key.Text == "<<" && !key.Quoted:
			merged = append(merged, value)
		case repeated:
			b.faults = append(b.faults, Fault{line, fmt.Sprintf("duplicate key %s, first given on line %d", Mention(key.Text), first), "remove one, or join their values"})
		default:
			lines[key.Text] = line
			node.Members = append(node.Members, Member{key.Text, line, value})
		}
	}
	// A mapping's own keys win over merged ones, and earlier merges over later.
	for _, from := range merged {
		if from.Kind != Mapping && !b.stopped {
			b.stop(source.Line, Fault{Cause: "<< merges something that is not a mapping", Suggestion: "give it an alias of a mapping, as in <<: *defaults"})
		}
		for _, member := range from.Members {
			if _, has := lines[member.Key]; !has {
				lines[member.Key] = member.Line
				node.Members = append(node.Members, member)
			}
		}
	}
}
