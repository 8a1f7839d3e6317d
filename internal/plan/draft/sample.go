package draft

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	productValue = "{product}"
	paymentValue = "{payment}"
	// toFill stands for text that the schema gives no hint of.
	toFill = "FILL-IN"

	// A schema may refer to itself, so a sample is bounded.
	maxSampleDepth  = 6
	maxSampleValues = 100
)

// placeholders are the run's own values, by the folded names of the fields that take them.
var placeholders = map[string]string{
	"sku": productValue, "productid": productValue, "variantid": productValue, "itemid": productValue,
	"quantity": "{quantity}", "qty": "{quantity}",
	"paymenttoken": paymentValue, "cardtoken": paymentValue, "paymentmethodid": paymentValue,
}

var formatSamples = map[string]string{
	"email": "alex@example.com", "date": "2030-01-15", "date-time": "2030-01-15T10:00:00Z", "time": "10:00:00",
	"uri": "https://example.com/", "uuid": "00000000-0000-4000-8000-000000000000",
}

// An object keeps its fields in the schema's order.
type (
	object []field
	field  struct {
		name  string
		value any
	}
)

// A sampler makes one payload from a schema's examples, defaults and required fields.
type sampler struct {
	// given holds placeholders for inputs, by name, which are sent even where they are optional.
	given map[string]string
	// literal is set where a placeholder could not stand.
	literal bool
	made    int
}

func (m *sampler) sample(s shaped, name string, depth int) any {
	if m.made++; m.made > maxSampleValues || depth > maxSampleDepth {
		return nil
	}
	shape, node := s.shape(), s.document.Resolve(s.Located).Node
	is := func(kind string) bool { return slices.Contains(shape.Types, kind) }
	switch {
	case len(shape.Names) > 0 || is("object"):
		return m.object(s, depth)
	case is("array"):
		return []any{m.sample(s.at(shape.Items), name, depth+1)}
	case !m.literal && placeholders[jsonvalue.Fold(name)] != "":
		return placeholders[jsonvalue.Fold(name)]
	}
	if value := cmp.Or(stated(s.Node), stated(node)); value != nil {
		if is("string") {
			return jsonvalue.Text(value)
		}
		return value
	}
	switch {
	case is("integer") || is("number"):
		if minimum, isNumber := scalar(node.Get("minimum")).(json.Number); isNumber && minimum != "0" {
			return minimum
		}
		return json.Number("1")
	case is("boolean"):
		return true
	case strings.Contains(jsonvalue.Fold(name), "email"):
		return formatSamples["email"]
	default:
		return cmp.Or(formatSamples[node.FirstText("format")], toFill)
	}
}

func (m *sampler) object(s shaped, depth int) object {
	shape, node := s.shape(), s.document.Resolve(s.Located).Node
	example := cmp.Or(node.Get("example"), firstItem(node.Get("examples")))
	made := object{}
	for _, name := range shape.Names {
		property := s.at(shape.Properties[name])
		// Only a key may lie deeper than the top: an id there would be another record's.
		given := m.given[name]
		if depth > 0 && given != "{key}" {
			given = ""
		}
		placeholder := placeholders[jsonvalue.Fold(name)]
		wanted := shape.Requires(name) || example.Get(name) != nil || placeholder == paymentValue
		switch own := scalar(example.Get(name)); {
		case !isPlain(name):
		case given != "":
			made = append(made, field{name, given})
		case own != nil && placeholder == "":
			made = append(made, field{name, own})
		case wanted && m.made < maxSampleValues && depth < maxSampleDepth:
			made = append(made, field{name, m.sample(property, name, depth+1)})
		}
	}
	return made
}

func firstItem(list *doctree.Node) *doctree.Node { return cmp.Or(first(list.Items(), 1)...) }

// stated returns the value that a schema or a parameter itself suggests, or nil.
func stated(node *doctree.Node) any {
	return cmp.Or(scalar(node.Get("const")), scalar(node.Get("example")), scalar(firstItem(node.Get("examples"))),
		scalar(node.Get("default")), scalar(firstItem(node.Get("enum"))))
}

// scalar returns a short text, a number or a boolean; else nil. The site's braces become brackets, lest they read as a placeholder.
func scalar(node *doctree.Node) any {
	text := node.Text()
	if !isBrief(text) {
		return nil
	}
	switch value, _ := jsonvalue.Decode([]byte(text)); value.(type) {
	case bool, json.Number:
		return value
	}
	return strings.NewReplacer("{", "(", "}", ")").Replace(text)
}

// flow writes a value as one line of YAML.
func flow(value any) string {
	var parts []string
	switch value := value.(type) {
	case object:
		for _, f := range value {
			parts = append(parts, key(f.name)+": "+flow(f.value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case []any:
		for _, item := range value {
			parts = append(parts, flow(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case string:
		return quote(value)
	case nil:
		return "null"
	default:
		return jsonvalue.Text(value)
	}
}

// key quotes a name unless YAML is sure to read it as text.
func key(name string) string {
	if name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz_") != "" || slices.Contains([]string{"true", "false", "null"}, name) {
		return quote(name)
	}
	return name
}
