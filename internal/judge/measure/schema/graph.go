package schema

import "github.com/doorknock/doorknock/internal/parse/doctree"

// Marks is a set of yes-or-no facts, whose bits the caller names.
type Marks uint8

// A Measure examines one schema apart from those that it leads to.
type Measure[Finding any] func(Located) (findings []Finding, marks Marks, next []Located)

// A Graph answers what many operations reach. In a large API most of them reach
// most schemas, so each schema is measured once and knows what lies beyond it.
type Graph[Finding any] struct {
	measure  Measure[Finding]
	vertices map[*doctree.Node]*vertex[Finding]
}

type vertex[Finding any] struct {
	schema Located
	// marks are those of every schema that it reaches, and example the findings of one.
	marks   Marks
	example []Finding
	// earlier are the vertices that lead to it, while it is new.
	earlier []*vertex[Finding]
	settled bool
}

// NewGraph returns a graph with no schema measured yet.
func NewGraph[Finding any](measure Measure[Finding]) *Graph[Finding] {
	return &Graph[Finding]{measure, map[*doctree.Node]*vertex[Finding]{}}
}

// Reach returns the marks of the schemas and of all that they lead to. The
// findings are those that no earlier call returned, nearest first, or failing
// that those of one schema: they are empty only if nothing within reach has any.
func (g *Graph[Finding]) Reach(schemas ...Located) (findings []Finding, marks Marks) {
	start := &vertex[Finding]{}
	fresh := g.link(start, schemas, nil)
	for i := 0; i < len(fresh); i++ {
		v := fresh[i]
		var next []Located
		v.example, v.marks, next = g.measure(v.schema)
		findings = append(findings, v.example...)
		fresh = g.link(v, next, fresh)
	}
	// A vertex is queued again only when it gains something, which is at most once for each mark.
	for queue := fresh[:len(fresh):len(fresh)]; len(queue) > 0; queue = queue[1:] {
		for _, earlier := range queue[0].earlier {
			if earlier.inherit(queue[0]) {
				queue = append(queue, earlier)
			}
		}
	}
	for _, v := range fresh {
		v.schema, v.earlier, v.settled = Located{}, nil, true
	}
	if len(findings) == 0 {
		findings = append(findings, start.example...)
	}
	return findings, start.marks
}

// link records where a vertex leads, and adds the schemas that are new to fresh.
func (g *Graph[Finding]) link(from *vertex[Finding], next []Located, fresh []*vertex[Finding]) []*vertex[Finding] {
	for _, s := range next {
		if !s.IsObject() {
			continue
		}
		to := g.vertices[s.Node]
		if to == nil {
			to = &vertex[Finding]{schema: s}
			g.vertices[s.Node], fresh = to, append(fresh, to)
		}
		if to.settled {
			from.inherit(to)
		} else {
			to.earlier = append(to.earlier, from)
		}
	}
	return fresh
}

func (v *vertex[Finding]) inherit(next *vertex[Finding]) (gained bool) {
	gained = next.marks&^v.marks != 0
	v.marks |= next.marks
	if len(v.example) == 0 && len(next.example) > 0 {
		v.example, gained = next.example, true
	}
	return gained
}
