package plan

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/plan/outline"
)

// A decoder fills the plan's types from the file's tree, and goes on after a mistake.
type decoder struct {
	options         Options
	mistakes        *Mistakes
	fromEnvironment map[string][]span
}

type validator interface{ Validate() error }

func (d *decoder) fail(at place, cause, suggestion string) { d.mistakes.add(at, cause, suggestion) }

func (d *decoder) decode(node *outline.Node, into reflect.Value, f field, at place) {
	before := d.mistakes.count
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		d.decode(node, into.Elem(), f, at)
		return
	case reflect.Interface:
		if value := d.payload(node, at); value != nil {
			into.Set(reflect.ValueOf(value))
		}
	case reflect.Struct:
		d.structure(node, into, at)
	case reflect.Map:
		d.dictionary(node, into, f, at)
	case reflect.Slice:
		d.list(node, into, f, at)
	default:
		d.scalar(node, into, f, at)
	}
	if checked, can := into.Addr().Interface().(validator); can && d.mistakes.count == before {
		if err := checked.Validate(); err != nil {
			d.fail(at, err.Error(), "")
		}
	}
}

func (d *decoder) structure(node *outline.Node, into reflect.Value, at place) {
	fields := fieldsOf(into.Type())
	names := namesOf(fields)
	if node.Kind != outline.Mapping && node.Kind != outline.Null {
		d.fail(at, "expected a mapping, found "+kindName(node), `write "key: value" pairs, with keys such as `+alternatives(names[:min(len(names), 4)]))
		return
	}
	// A misspelt key is one mistake, so the key that was meant is not also missing.
	var given, meant []string
	for _, member := range node.Members {
		switch index := slices.Index(names, member.Key); {
		case index < 0 && at.parent == nil && isExtension(member.Key):
		case index < 0:
			meant = append(meant, d.unknownKey(member, names, at))
		case member.Value.Kind != outline.Null:
			f, inside := fields[index], at.member(member)
			inside.sandboxOnly = inside.sandboxOnly || f.is("sandbox")
			d.decode(member.Value, into.FieldByIndex(f.index), f, inside)
			if !isBlank(member.Value) {
				given = append(given, f.name)
			}
		}
	}
	d.checkPresence(fields, given, meant, at)
}

// isExtension reports whether a top-level key is for an editor, or a home for anchors.
func isExtension(key string) bool { return key == "$schema" || strings.HasPrefix(key, "x-") }

func isBlank(node *outline.Node) bool {
	return node.Kind == outline.List && len(node.Items) == 0 || node.Kind == outline.Scalar && strings.TrimSpace(node.Text) == ""
}

// unknownKey reports a key, and returns the one that was probably meant.
func (d *decoder) unknownKey(member outline.Member, names []string, at place) string {
	at = at.onLine(member.Line)
	if d.mistakes.full() {
		d.fail(at, "unknown key", "")
		return ""
	}
	if key, _, joined := strings.Cut(member.Key, ":"); joined && slices.Contains(names, key) {
		d.fail(at, fmt.Sprintf("there is no space after %q", key+":"), "add one")
		return key
	}
	meant, suggestion := nearest(member.Key, names), suggest(member.Key, names)
	if meant == "" && member.Value.Kind == outline.Null {
		suggestion = "put a value that has a comma in quotes, or " + suggestion
	}
	d.fail(at, "unknown key "+outline.Mention(member.Key), suggestion)
	return meant
}

func (d *decoder) checkPresence(fields []field, given, meant []string, at place) {
	for _, f := range fields {
		if !f.is("required") || slices.Contains(given, f.name) || slices.Contains(meant, f.name) {
			continue
		}
		suggestion := "add it"
		if example := f.tag.Get("example"); example != "" {
			suggestion = fmt.Sprintf(`add it, as in "%s: %s"`, f.name, example)
		}
		d.fail(at, f.name+" is missing or empty", suggestion)
	}
	for _, group := range choicesOf(fields) {
		chosen := slices.DeleteFunc(slices.Clone(given), func(key string) bool { return !slices.Contains(group.keys, key) })
		misspelt := slices.ContainsFunc(meant, func(key string) bool { return slices.Contains(group.keys, key) })
		if len(chosen) > 1 {
			d.fail(at, fmt.Sprintf("there is more than one %s: %s", group.name, strings.Join(chosen, " and ")), "keep one")
		} else if len(chosen) == 0 && !misspelt {
			d.fail(at, "there is no "+group.name, "add "+alternatives(group.keys))
		}
	}
}

func (d *decoder) dictionary(node *outline.Node, into reflect.Value, f field, at place) {
	if node.Kind != outline.Mapping && node.Kind != outline.Null {
		d.fail(at, "expected a mapping, found "+kindName(node), `write one "name: value" pair a line, without dashes`)
		return
	}
	into.Set(reflect.MakeMapWithSize(into.Type(), len(node.Members)))
	for _, member := range node.Members {
		if !d.checkFormat(f.tag.Get("keys"), member.Key, outline.Mention(member.Key), at.onLine(member.Line)) && member.Value.Kind == outline.Null {
			continue
		}
		value := reflect.New(into.Type().Elem()).Elem()
		d.decode(member.Value, value, f, at.member(member))
		into.SetMapIndex(reflect.ValueOf(member.Key).Convert(into.Type().Key()), value)
	}
}

func (d *decoder) list(node *outline.Node, into reflect.Value, f field, at place) {
	if node.Kind != outline.List {
		d.fail(at, "expected a list, found "+kindName(node), `write [first, second], or start each item's line with "- "`)
		return
	}
	into.Set(reflect.MakeSlice(into.Type(), len(node.Items), len(node.Items)))
	unique, lines := f.tag.Get("unique"), map[string]int{}
	for i, item := range node.Items {
		inside := at.element(i, item)
		if item.Kind == outline.Null && item.Text == "" {
			d.fail(inside, "the item is empty", "fill it in, or remove its dash")
			continue
		}
		d.decode(item, into.Index(i), f, inside)
		name := item.Get(unique)
		if unique == "" || name == nil || name.Text == "" {
			continue
		}
		if first, repeated := lines[name.Text]; repeated {
			d.fail(inside.onLine(name.Line), fmt.Sprintf("duplicate %s %s, first given on line %d", unique, outline.Mention(name.Text), first), "give each its own "+unique)
		} else {
			lines[name.Text] = name.Line
		}
	}
}
