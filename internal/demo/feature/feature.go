// Package feature builds an example business from independent parts, each with
// its own routes, defects, and share of the API description and of the plan.
package feature

import (
	"bytes"
	"fmt"
	"maps"
	"strings"

	"go.yaml.in/yaml/v4"
)

// A Feature is one area of a business. Kit is what that business's features share.
type Feature[Kit any] struct {
	Name string
	// Serve adds the feature's routes and tools. It may be nil.
	Serve   func(Kit) error
	Defects []Defect
	// OpenAPI and Plan are YAML fragments, merged with those of the other
	// features: mappings key by key and lists end to end, while a later scalar
	// replaces an earlier one. In both, and in Docs, {origin} stands for the site's address.
	OpenAPI, Plan string
	// Docs is HTML for the developer page, under headings of the second level.
	Docs string
	// Files are those that the plan names, by their path relative to it.
	Files map[string][]byte
	// Export makes those of the files that depend on the address or the defects. It may be nil.
	Export func(origin string, defects Switches) (map[string][]byte, error)
}

// A List is all of a business's features, in the order in which they are served.
type List[Kit any] []Feature[Kit]

// Serve serves every feature.
func (l List[Kit]) Serve(kit Kit) error {
	for _, feature := range l {
		if feature.Serve == nil {
			continue
		}
		if err := feature.Serve(kit); err != nil {
			return fmt.Errorf("%s: %w", feature.Name, err)
		}
	}
	return nil
}

// Defects lists the defects of every feature.
func (l List[Kit]) Defects() []Defect {
	var defects []Defect
	for _, feature := range l {
		defects = append(defects, feature.Defects...)
	}
	return defects
}

// Docs joins the sections of the developer page.
func (l List[Kit]) Docs() string {
	var docs strings.Builder
	for _, feature := range l {
		docs.WriteString(feature.Docs)
	}
	return docs.String()
}

// Files gathers the files that the plan names.
func (l List[Kit]) Files(origin string, defects Switches) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, feature := range l {
		maps.Copy(files, feature.Files)
		if feature.Export == nil {
			continue
		}
		exported, err := feature.Export(origin, defects)
		if err != nil {
			return nil, fmt.Errorf("the files of %s: %w", feature.Name, err)
		}
		maps.Copy(files, exported)
	}
	return files, nil
}

// OpenAPI joins the fragments of the API description.
func (l List[Kit]) OpenAPI() (map[string]any, error) {
	whole := &yaml.Node{Kind: yaml.MappingNode}
	for _, feature := range l {
		if err := mergeText(whole, feature.OpenAPI); err != nil {
			return nil, fmt.Errorf("the API description of %s: %w", feature.Name, err)
		}
	}
	var document map[string]any
	err := whole.Decode(&document)
	return document, err
}

// Plan joins the fragments of the plan, for a business that is served at origin.
func (l List[Kit]) Plan(origin string) (string, error) {
	whole := &yaml.Node{Kind: yaml.MappingNode}
	if err := mergeText(whole, "version: 1\ntarget: "+origin+"/\n"); err != nil {
		return "", err
	}
	for _, feature := range l {
		if err := mergeText(whole, strings.ReplaceAll(feature.Plan, "{origin}", origin)); err != nil {
			return "", fmt.Errorf("the plan of %s: %w", feature.Name, err)
		}
	}
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(whole); err != nil {
		return "", err
	}
	err := encoder.Close()
	return text.String(), err
}
