package feature

import (
	"errors"
	"slices"

	"go.yaml.in/yaml/v4"
)

// mergeText merges a YAML mapping into whole. It works on nodes, so that a plan keeps its order and comments.
func mergeText(whole *yaml.Node, fragment string) error {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(fragment), &document); err != nil || len(document.Content) == 0 {
		return err
	}
	if document.Content[0].Kind != yaml.MappingNode {
		return errors.New("a fragment must be a mapping")
	}
	merge(whole, document.Content[0])
	return nil
}

func merge(into, from *yaml.Node) {
	switch {
	case into.Kind == yaml.MappingNode && from.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(from.Content, 2) {
			if value := member(into, pair[0].Value); value != nil {
				merge(value, pair[1])
			} else {
				into.Content = append(into.Content, pair...)
			}
		}
	case into.Kind == yaml.SequenceNode && from.Kind == yaml.SequenceNode:
		for _, item := range from.Content {
			repeats := func(other *yaml.Node) bool { return other.Kind == yaml.ScalarNode && other.Value == item.Value }
			if item.Kind != yaml.ScalarNode || !slices.ContainsFunc(into.Content, repeats) {
				into.Content = append(into.Content, item)
			}
		}
	default:
		*into = *from
	}
}

func member(mapping *yaml.Node, key string) *yaml.Node {
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Value == key {
			return pair[1]
		}
	}
	return nil
}
