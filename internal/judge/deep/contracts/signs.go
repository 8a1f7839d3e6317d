package contracts

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// A sign tells whether an operation documents a behaviour.
type sign = func(*api.Description, api.Operation) bool

func both(first, second sign) sign {
	return func(d *api.Description, o api.Operation) bool { return first(d, o) && second(d, o) }
}

func changes(_ *api.Description, o api.Operation) bool { return o.Changes() }

func readsOne(_ *api.Description, o api.Operation) bool {
	return o.Method == api.Get && strings.Contains(o.Path, "{")
}

func answers(status string) sign {
	return func(_ *api.Description, o api.Operation) bool {
		return slices.ContainsFunc(o.Responses, func(r api.Response) bool { return r.Status == status })
	}
}

// isOneOf compares a name without its case or separators.
func isOneOf(name string, names []string) bool {
	return slices.Contains(names, strings.ReplaceAll(words.Key(name), " ", ""))
}

func takes(names ...string) sign {
	return func(_ *api.Description, o api.Operation) bool {
		return slices.ContainsFunc(o.Parameters, func(p api.Parameter) bool { return isOneOf(p.Name, names) })
	}
}

func toolTakes(names ...string) func(evidence.Operation) bool {
	return func(tool evidence.Operation) bool {
		return slices.ContainsFunc(tool.Inputs, func(input string) bool { return isOneOf(input, names) })
	}
}

// hasStems reports whether a name holds a stem from each group.
func hasStems(name string, groups [][]string) bool {
	name = strings.ToLower(name)
	return !slices.ContainsFunc(groups, func(stems []string) bool {
		return !slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(name, stem) })
	})
}

func named(groups ...[]string) sign {
	return func(_ *api.Description, o api.Operation) bool { return hasStems(o.Name()+" "+o.Path, groups) }
}

func toolNamed(groups ...[]string) func(evidence.Operation) bool {
	return func(tool evidence.Operation) bool { return hasStems(tool.Name, groups) }
}

func hasKey(change api.Change) bool { return change.Key != "" }

func takesKey(d *api.Description) bool { return slices.ContainsFunc(d.Changes(), hasKey) }

func toolTakesKey(tool evidence.Operation) bool {
	return slices.ContainsFunc(api.ToolChanges([]evidence.Operation{tool}), hasKey)
}

func saysWhenToRetry(_ *api.Description, o api.Operation) bool {
	return slices.ContainsFunc(o.Responses, func(r api.Response) bool { return r.Status == "429" && speaksOf(r.Node, "retry-after") })
}

func typedErrors(d *api.Description, o api.Operation) bool {
	return slices.ContainsFunc(o.Responses, func(r api.Response) bool {
		return (r.Status == "400" || r.Status == "422") && len(d.Shape(r.Schema).Names) > 0
	})
}

func hasScopes(d *api.Description) bool {
	return slices.ContainsFunc(d.SecuritySchemes(), func(scheme schema.Located) bool {
		return slices.ContainsFunc(append(scheme.Child("flows").Values(), scheme), func(flow schema.Located) bool { return flow.Get("scopes").Len() > 0 })
	})
}

func webhooksWith(list string) func(*api.Description) bool {
	return func(d *api.Description) bool {
		return speaksOf(d.Root.Get("webhooks"), list) || speaksOf(d.Root.Get("x-webhooks"), list) ||
			slices.ContainsFunc(d.Operations, func(o api.Operation) bool { return speaksOf(o.Get("callbacks"), list) })
	}
}

// speaksOf reports whether any key or text under a node has a phrase of a word list.
func speaksOf(node *doctree.Node, list string) bool {
	seen := map[*doctree.Node]bool{}
	for queue := []*doctree.Node{node}; len(queue) > 0; queue = queue[1:] {
		if seen[queue[0]] {
			continue
		}
		seen[queue[0]] = true
		if wordLists().In(queue[0].Text())[list] {
			return true
		}
		for key, value := range queue[0].Members() {
			if wordLists().In(key)[list] {
				return true
			}
			queue = append(queue, value)
		}
		queue = append(queue, queue[0].Items()...)
	}
	return false
}
