package plan

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/plan/outline"
)

// scalar reads a value as the type that its field wants, so that 007 and yes stay text where text is wanted.
func (d *decoder) scalar(node *outline.Node, into reflect.Value, f field, at place) {
	single := node.Kind == outline.Scalar || node.Kind == outline.Null
	switch {
	case into.Kind() == reflect.String && single:
		into.SetString(d.text(node, f, at))
	case into.Kind() == reflect.String:
		d.fail(at, "expected text, found "+kindName(node), `give one value, in quotes if it has ": " or starts with [ or {`)
	case into.Kind() == reflect.Bool:
		value, valid := boolean(node.Text)
		if !valid {
			d.fail(at, "expected true or false", "write one of those two words")
		}
		into.SetBool(value)
	case into.CanInt():
		number, err := strconv.ParseInt(node.Text, 10, into.Type().Bits())
		if err != nil {
			d.fail(at, "expected a whole number", "write digits only, such as 1")
		}
		into.SetInt(number)
	default:
		number, err := strconv.ParseFloat(node.Text, 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			d.fail(at, "expected a number", "write one such as 2.5, with no unit")
		}
		into.SetFloat(number)
	}
}

func (d *decoder) text(node *outline.Node, f field, at place) string {
	written := node.Text
	if node.Kind == outline.Null && at.item == 0 {
		written = ""
	}
	text, complete := d.expand(written, f.tag.Get("format"), at)
	if !complete && d.options.Offline && !at.sandboxOnly && len(f.enum()) > 0 {
		d.fail(at, "a variable here is not set, and the rating depends on it", "set it, or write the value itself")
	}
	if !complete || text == "" && f.is("required") && at.item == 0 {
		return text
	}
	mention := outline.Mention(text)
	if text != written || f.tag.Get("secret") != "" {
		mention = "(not shown)"
	}
	if allowed := f.enum(); len(allowed) > 0 && !slices.Contains(allowed, text) {
		d.fail(at, "unknown value "+mention, suggest(text, allowed))
	}
	d.checkFormat(f.tag.Get("format"), text, mention, at)
	return text
}

func boolean(text string) (value, valid bool) {
	value = strings.EqualFold(text, "true")
	return value, value || strings.EqualFold(text, "false")
}

// payload reads free-form JSON. Only what JSON itself spells as a number is
// one, and it keeps its digits; dates, 007, yes and no are strings.
func (d *decoder) payload(node *outline.Node, at place) any {
	switch node.Kind {
	case outline.Null:
		return nil
	case outline.Mapping:
		object := make(map[string]any, len(node.Members))
		for _, member := range node.Members {
			object[member.Key] = d.payload(member.Value, at.member(member))
		}
		return object
	case outline.List:
		array := make([]any, len(node.Items))
		for i, item := range node.Items {
			array[i] = d.payload(item, at.element(i, item))
		}
		return array
	}
	if !node.Quoted {
		if value, valid := boolean(node.Text); valid {
			return value
		}
		if strings.ContainsAny(node.Text[:1], "-0123456789") && json.Valid([]byte(node.Text)) {
			return json.Number(node.Text)
		}
	}
	text, _ := d.expand(node.Text, "", at)
	return text
}
