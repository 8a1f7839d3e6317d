package schemaorg

import (
	"net/url"
	"slices"
	"strings"
)

// A graph gathers the things of one page. Things with the same id are one.
type graph struct {
	base *url.URL
	top  []*Thing
	all  []*Thing
	byID map[string]*Thing
	// stated keeps a statement that is made twice from counting twice.
	stated map[statement]bool
}

type statement struct {
	subject  *Thing
	property string
	value    Value
}

// addressProperties take an address, so a reference there is just that.
var addressProperties = []string{
	"url", "sameAs", "image", "logo", "hasMenu", "hasMap", "target", "urlTemplate",
	"item", "additionalType", "merchantReturnLink", "termsOfService", "acceptsReservations",
}

// thing returns the thing with an id, or a new one when the id is blank.
func (g *graph) thing(id string, syntax Syntax) *Thing {
	id = g.absolute(id)
	if known := g.byID[id]; known != nil {
		return known
	}
	thing := &Thing{ID: id, Syntax: syntax, Properties: map[string][]Value{}}
	g.all = append(g.all, thing)
	if id != "" {
		g.byID[id] = thing
	}
	return thing
}

func (g *graph) absolute(reference string) string {
	reference = strings.TrimSpace(reference)
	// Templates leave "#" where they have no address.
	if reference == "" || reference == "#" {
		return ""
	}
	if g.base == nil || strings.HasPrefix(reference, "http") {
		return reference
	}
	if address, err := g.base.Parse(reference); err == nil {
		return address.String()
	}
	return reference
}

func (g *graph) isNew(said statement) bool {
	before := len(g.stated)
	g.stated[said] = true
	return len(g.stated) > before
}

func (g *graph) addType(thing *Thing, name string) {
	if name = currentType(name); name != "" && g.isNew(statement{thing, "@type", Value{Text: name}}) {
		thing.Types = append(thing.Types, name)
	}
}

func (g *graph) add(thing *Thing, property string, value Value) {
	property, value.Text = currentName(property), strings.TrimSpace(value.Text)
	if value == (Value{}) || thing.ID != "" && !g.isNew(statement{thing, property, value}) {
		return
	}
	values := thing.Properties[property]
	if values == nil {
		thing.written = append(thing.written, property)
	}
	thing.Properties[property] = append(values, value)
}

// finish settles references, which may point forwards, and returns the
// top-level things that say anything.
func (g *graph) finish() []*Thing {
	for _, thing := range g.all {
		for property, values := range thing.Properties {
			for i, value := range values {
				values[i] = g.settle(property, value)
			}
		}
	}
	listed := map[*Thing]bool{}
	return slices.DeleteFunc(g.top, func(thing *Thing) bool {
		repeated := listed[thing]
		listed[thing] = true
		return repeated || thing.isEmpty()
	})
}

// settle turns a reference to an enumeration member or a web address into
// text, and text that is the id of a thing on the page into that thing.
func (g *graph) settle(property string, value Value) Value {
	if value.Thing == nil {
		if !strings.Contains(value.Text, "#") || property != "hasMenu" && slices.Contains(addressProperties, property) {
			return value
		}
		if target := g.byID[g.absolute(value.Text)]; target != nil && !target.isEmpty() {
			return Value{Thing: target}
		}
		return value
	}
	id := value.Thing.ID
	if id == "" || len(value.Thing.Properties) > 0 {
		return value
	}
	if member, found := strings.CutPrefix(id, "schema:"); found {
		return Value{Text: "https://schema.org/" + member}
	}
	if originOf(id) == schemaOrg || slices.Contains(addressProperties, property) {
		return Value{Text: id}
	}
	return value
}
