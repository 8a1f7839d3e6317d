package openapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

var methods = []string{"GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE", "QUERY"}

func (r *reader) readPath(path string, written *doctree.Node) {
	items := []*doctree.Node{written}
	if written.Get("$ref") != nil || !written.IsObject() {
		// A path item may have operations of its own beside its reference.
		items = append(items, r.follow(path, written))
	}
	for _, item := range items {
		members := 0
		for key, node := range item.Members() {
			if members++; members > maxList {
				break
			}
			if method := strings.ToUpper(key); slices.Contains(methods, method) {
				r.readOperation(method, path, item, node)
			}
		}
		for method, node := range item.Get("additionalOperations").Members() {
			if members++; members > maxList {
				break
			}
			r.readOperation(strings.ToUpper(method), path, item, node)
		}
	}
}

// follow resolves a path item or an operation, and notes why when it cannot.
func (r *reader) follow(label string, node *doctree.Node) *doctree.Node {
	if resolved := r.schemas.Resolve(node); resolved.IsObject() {
		return resolved
	}
	if reference := node.FirstText("$ref"); reference != "" && !strings.HasPrefix(reference, "#") {
		r.external = append(r.external, label)
	} else if r.schemas.Endless(node) {
		r.endless = append(r.endless, label)
	} else {
		r.malformed = append(r.malformed, label)
	}
	return nil
}

func (r *reader) readOperation(method, path string, item, written *doctree.Node) {
	if len(r.operations)+len(r.malformed)+len(r.external)+len(r.endless) >= maxOperations {
		r.cut = true
		return
	}
	node := r.follow(method+" "+path, written)
	if node == nil {
		return
	}
	inputs, endless := r.inputs(item, node)
	if endless {
		r.endless = append(r.endless, method+" "+path)
		return
	}
	r.operations = append(r.operations, evidence.Operation{
		Name:        clip(node.FirstText("operationId")),
		Title:       clip(cmp.Or(node.FirstText("summary"), item.FirstText("summary"))),
		Description: clip(node.FirstText("description")),
		Method:      method,
		Path:        path,
		Tags:        node.Get("tags").Texts(maxList),
		Inputs:      inputs,
		Secured:     secured(cmp.Or(node.Get("security"), r.root.Get("security"))),
	})
}

func (r *reader) inputs(item, operation *doctree.Node) (names []string, endless bool) {
	resolve := func(node *doctree.Node) *doctree.Node {
		endless = endless || r.schemas.Endless(node)
		return r.schemas.Resolve(node)
	}
	fieldsOf := func(schema *doctree.Node) []string {
		endless = endless || r.schemas.Endless(schema)
		return r.schemas.Fields(schema)
	}
	seen := map[string]bool{"": true}
	add := func(more ...string) {
		for _, name := range more {
			if !seen[name] && len(names) < maxList {
				seen[name] = true
				names = append(names, name)
			}
		}
	}
	for _, written := range slices.Concat(head(item.Get("parameters").Items()), head(operation.Get("parameters").Items())) {
		switch parameter := resolve(written); parameter.FirstText("in") {
		case "body":
			add(fieldsOf(parameter.Get("schema"))...)
		case "header", "cookie":
		default:
			add(parameter.FirstText("name"))
		}
	}
	// Media types are alternative spellings of one body, so the first with fields will do.
	tried := 0
	for _, media := range resolve(operation.Get("requestBody")).Get("content").Members() {
		fields := fieldsOf(resolve(media).Get("schema"))
		add(fields...)
		if tried++; len(fields) > 0 || tried == maxList {
			break
		}
	}
	return names, endless
}

// secured is false when any alternative is empty, which allows anonymous use.
func secured(requirements *doctree.Node) bool {
	alternatives := head(requirements.Items())
	return len(alternatives) > 0 && !slices.ContainsFunc(alternatives, func(schemes *doctree.Node) bool { return schemes.Len() == 0 })
}
