package schema

import (
	"slices"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// maxRules bounds the schemas that one value is held to, and with it the work of validating.
const maxRules = 200

// A rule is a schema with its references written out, so that validating meets
// no circle and no address. What it leaves out only makes it accept more, so a
// refusal is always the schema's too. A nil rule accepts everything.
type rule struct {
	*constraints
	items      *rule
	properties map[string]*rule
	all        []*rule
	// choices holds the alternatives of oneOf and of anyOf. One of each list must accept.
	choices [][]*rule
}

func (d Document) rule(schema *doctree.Node, budget *int) *rule {
	if *budget--; *budget < 0 || !schema.IsObject() {
		return nil
	}
	r := &rule{constraints: d.constraintsOf(schema), properties: map[string]*rule{}}
	if reference := schema.Get("$ref").Text(); reference != "" {
		r.all = append(r.all, d.rule(d.Root.Pointer(reference), budget))
	}
	if items := schema.Get("items"); items.IsObject() && schema.Get("prefixItems") == nil {
		r.items = d.rule(items, budget)
	}
	for name, property := range schema.Get("properties").Members() {
		if r.properties[name] = d.rule(property, budget); *budget < 0 {
			break
		}
	}
	for _, keyword := range combiners {
		var parts []*rule
		for _, part := range schema.Get(keyword).Items() {
			spent := *budget <= 0
			// Once the budget is spent, one nil rule stands for all the parts that are left.
			if parts = append(parts, d.rule(part, budget)); spent {
				break
			}
		}
		if keyword == "allOf" {
			r.all = append(r.all, parts...)
		} else if len(parts) > 0 {
			r.choices = append(r.choices, parts)
		}
	}
	return r
}

// accepts takes a value as encoding/json decodes it.
func (r *rule) accepts(value any) bool {
	if r == nil || value == nil && r.nullable {
		return true
	}
	acceptedBy := func(part *rule) bool { return part.accepts(value) }
	for _, alternatives := range r.choices {
		if !slices.ContainsFunc(alternatives, acceptedBy) {
			return false
		}
	}
	for _, part := range r.all {
		if !acceptedBy(part) {
			return false
		}
	}
	return r.allow(value) && r.acceptsContents(value)
}

func (r *rule) acceptsContents(value any) bool {
	switch value := value.(type) {
	case []any:
		return !slices.ContainsFunc(value, func(item any) bool { return !r.items.accepts(item) })
	case map[string]any:
		for name, member := range value {
			if !r.properties[name].accepts(member) {
				return false
			}
		}
	}
	return true
}
