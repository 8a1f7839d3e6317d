package authority

import (
	"cmp"
	"maps"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const deepestArgument = 5

// arguments returns the plan's arguments for a tool, or else the least that its schema requires.
func (t tool) arguments(l *sandbox.Lab, order sandbox.Values) (map[string]any, error) {
	key := sandbox.NewKey()
	values := sandbox.Values{"key": key, "unique": key[:8]}
	maps.Copy(values, l.Defaults())
	maps.Copy(values, order)
	if t.planned(l) {
		filler := transport.Filler{Values: values}
		arguments, _ := filler.JSON(declared(l).Tools[t.Name]).(map[string]any)
		return arguments, filler.Err
	}
	schema, _ := jsonvalue.Decode(t.InputSchema)
	return sampler{tool: jsonvalue.Fold(t.Name), values: values}.object(schema, 0), nil
}

// A sampler makes up arguments, with the run's own ids where a name asks for one.
type sampler struct {
	tool   string
	values sandbox.Values
}

func (s sampler) object(schema any, depth int) map[string]any {
	object := map[string]any{}
	properties, _ := jsonvalue.Member(schema, "properties").(map[string]any)
	required, _ := jsonvalue.Member(schema, "required").([]any)
	for _, entry := range required {
		name := jsonvalue.Text(entry)
		object[name] = s.value(jsonvalue.Fold(name), properties[name], depth+1)
	}
	return object
}

func (s sampler) value(name string, schema any, depth int) any {
	kind := jsonvalue.Text(jsonvalue.Member(schema, "type"))
	stated := jsonvalue.Member(schema, "const", "default", "example")
	for _, path := range []string{"$.enum[0]", "$.examples[0]"} {
		if stated == nil {
			stated = jsonvalue.First(schema, path)
		}
	}
	switch known := s.known(name); {
	case depth > deepestArgument:
		return nil
	case kind == "object":
		return s.object(schema, depth)
	case kind == "array":
		return []any{s.value(strings.TrimSuffix(name, "s"), jsonvalue.Member(schema, "items"), depth+1)}
	case known != "" && jsonvalue.Member(schema, "enum", "const") == nil:
		if number, isNumber := jsonvalue.Number(known); isNumber && (kind == "integer" || kind == "number") {
			return number
		}
		return known
	case stated != nil:
		return stated
	case kind == "integer" || kind == "number":
		least, _ := jsonvalue.Number(jsonvalue.Member(schema, "minimum"))
		return max(least, 1)
	case kind == "boolean":
		return false
	default:
		tomorrow := time.Now().UTC().AddDate(0, 0, 1)
		byFormat := map[string]string{"date": tomorrow.Format(time.DateOnly), "date-time": tomorrow.Format(time.RFC3339), "email": "test@example.com"}
		return cmp.Or(byFormat[jsonvalue.Text(jsonvalue.Member(schema, "format"))], "test")
	}
}

// known returns the run's value for an argument's folded name, or "".
func (s sampler) known(name string) string {
	subject, isID := strings.CutSuffix(name, "id")
	subject = cmp.Or(subject, s.tool)
	about := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(subject, word) {
				return true
			}
		}
		return false
	}
	switch {
	case name == "sku" || (isID && about("product", "variant", "item", "catalog")):
		name = "product"
	case isID && about("checkout", "cart", "session"):
		name = "fixture"
	case isID:
		name = "id"
	}
	return jsonvalue.Text(jsonvalue.Member(map[string]any(s.values), name))
}
