package tools

import (
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// A graph keeps the facts of each schema and the schemas that it leads to, so
// that a later walk only follows pointers.
type graph[Facts any] struct {
	measure  func(schema.Located) (Facts, []schema.Located)
	vertices map[*doctree.Node]*vertex[Facts]
	walks    int
	queue    []*vertex[Facts]
}

type vertex[Facts any] struct {
	// lastWalk is the number of the last walk that reached it.
	lastWalk int
	measured bool
	next     []*vertex[Facts]
	facts    Facts
	schema   schema.Located
}

// walk visits the facts of the schemas and of all that they lead to, each once, nearest first.
func (g *graph[Facts]) walk(schemas []schema.Located, visit func(*Facts)) {
	g.walks++
	g.queue = g.queue[:0]
	g.enqueue(g.find(schemas))
	for i := 0; i < len(g.queue); i++ {
		v := g.queue[i]
		if !v.measured {
			facts, next := g.measure(v.schema)
			v.facts, v.next, v.measured = facts, g.find(next), true
		}
		visit(&v.facts)
		g.enqueue(v.next)
	}
}

func (g *graph[Facts]) enqueue(vertices []*vertex[Facts]) {
	for _, v := range vertices {
		if v.lastWalk != g.walks {
			v.lastWalk = g.walks
			g.queue = append(g.queue, v)
		}
	}
}

func (g *graph[Facts]) find(schemas []schema.Located) []*vertex[Facts] {
	if g.vertices == nil {
		g.vertices = map[*doctree.Node]*vertex[Facts]{}
	}
	var found []*vertex[Facts]
	for _, s := range schemas {
		if !s.IsObject() {
			continue
		}
		if g.vertices[s.Node] == nil {
			g.vertices[s.Node] = &vertex[Facts]{schema: s}
		}
		found = append(found, g.vertices[s.Node])
	}
	return found
}
