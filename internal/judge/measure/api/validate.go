package api

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// A Validation says how far a description is a complete, typed contract.
type Validation struct {
	// Faults include the broken references.
	Faults     []schema.Fault
	References schema.References
	// Resolvable counts the operations whose every schema can be followed to its end.
	Resolvable int
	// States counts the status fields that list their values.
	States int
	// Silent names the operations that answer 200 or 201 to a POST and describe no body.
	Silent []string
}

// Validate checks a description's structure, references, responses and states.
func (d *Description) Validate() Validation {
	v := Validation{References: d.References()}
	v.Faults = slices.Concat(d.headFaults(), v.References.Broken)
	ids, unresolved := map[string]bool{}, schema.NewGraph(d.unresolved)
	schemas := slices.Concat(d.Top().Child("components", "schemas").Values(), d.Top().Child("definitions").Values())
	for _, operation := range d.Operations {
		if id := operation.FirstText("operationId"); ids[id] && id != "" {
			v.Faults = append(v.Faults, operation.Child("operationId").Fault("an operationId used once", "%.80q is used again", id))
		}
		ids[operation.FirstText("operationId")] = true
		v.Faults = append(v.Faults, operation.parameterFaults()...)
		d.checkResponses(operation, &v)
		schemas = append(schemas, operation.schemas()...)
		if len(v.References.Broken)+len(v.References.External) == 0 || operation.resolves(unresolved) {
			v.Resolvable++
		}
	}
	d.Walk(schemas, func(s schema.Located) { v.Faults = append(v.Faults, d.Document.Validate(s)...) })
	if len(d.Operations) > 0 && !slices.ContainsFunc(d.Operations, func(o Operation) bool { return o.DocumentsErrors() || o.MayHideErrors || o.Changes() }) {
		v.Faults = append(v.Faults, d.Top().Child("paths").Fault("documented error responses", "no operation has one"))
	}
	d.checkStates(&v)
	return v
}

func (d *Description) headFaults() []schema.Fault {
	var faults []schema.Fault
	top := d.Top()
	if top.Get("info").FirstText("title") == "" {
		faults = append(faults, top.Child("info", "title").Fault("the API's title", "there is none"))
	}
	if d.Version == "" {
		faults = append(faults, top.Child("info", "version").Fault("the API's version", "there is none"))
	}
	if paths := top.Child("paths"); paths.Node != nil && !paths.IsObject() {
		faults = append(faults, paths.Fault("an object of paths", "another kind of value"))
	}
	for path, item := range top.Get("paths").Members() {
		if path == "$ref" || strings.HasPrefix(path, "x-") {
			continue
		}
		if !strings.HasPrefix(path, "/") || item != nil && !item.IsObject() {
			faults = append(faults, top.Child("paths", path).Fault("a path that starts with / and holds operations", "%.80q does not", path))
		}
	}
	return faults
}

func (o Operation) schemas() []schema.Located {
	schemas := o.InputSchemas()
	for _, response := range o.Responses {
		schemas = append(schemas, response.Schema)
	}
	return schemas
}

func (o Operation) parameterFaults() []schema.Fault {
	var faults []schema.Fault
	for _, parameter := range o.Parameters {
		if parameter.Node == nil {
			return faults // It is out of sight, and may be any that seems missing.
		}
		if parameter.In == "" || parameter.Name == "" {
			faults = append(faults, parameter.Fault(`a parameter with "name" and "in"`, "one is missing in %s", o.Label()))
		}
	}
	for _, part := range strings.Split(o.Path, "{")[1:] {
		name, _, _ := strings.Cut(part, "}")
		if !slices.ContainsFunc(o.Parameters, func(p Parameter) bool { return p.In == "path" && p.Name == name }) {
			faults = append(faults, o.Child("parameters").Fault("a parameter for each variable in the path", "%s does not declare {%s}", o.Label(), name))
		}
	}
	return faults
}

func (d *Description) checkResponses(o Operation, v *Validation) {
	if len(o.Responses) == 0 {
		v.Faults = append(v.Faults, o.Child("responses").Fault("documented responses", "%s has none", o.Label()))
		return
	}
	if o.Changes() && !o.DocumentsErrors() && !o.MayHideErrors {
		v.Faults = append(v.Faults, o.Child("responses").Fault("an error response on an operation that changes something", "%s documents only success", o.Label()))
	}
	for _, response := range o.Successes() {
		if response.Node == nil || d.Shape(response.Schema).Typed() {
			continue
		}
		hasBody, isJSON := response.Get("content").Len() > 0, false
		for mediaType := range response.Get("content").Members() {
			isJSON = isJSON || strings.Contains(mediaType, "json")
		}
		expectsBody := !hasBody && slices.Contains([]string{"200", "201", "default"}, response.Status)
		switch {
		case isJSON || expectsBody && o.Method == Get:
			v.Faults = append(v.Faults, response.Fault("a schema for the response", "the %s answer of %s has no type", response.Status, o.Label()))
		case expectsBody && o.Method == post:
			v.Silent = append(v.Silent, o.Label())
		}
	}
}

// unresolved finds a schema whose reference cannot be followed to its end.
func (d *Description) unresolved(s schema.Located) (found []schema.Located, _ schema.Marks, next []schema.Located) {
	if d.Resolve(s).Node == nil {
		found = append(found, s)
	}
	return found, 0, d.Parts(s)
}

func (o Operation) resolves(unresolved *schema.Graph[schema.Located]) bool {
	found, _ := unresolved.Reach(o.schemas()...)
	return len(found) == 0 && !slices.ContainsFunc(o.Responses, func(r Response) bool { return r.Node == nil }) &&
		!slices.ContainsFunc(o.Parameters, func(p Parameter) bool { return p.Node == nil })
}

// checkStates counts the enumerated states, and faults a free-text status in what a changing operation returns.
func (d *Description) checkStates(v *Validation) {
	var answers []schema.Located
	outcomes := map[string]bool{}
	for _, operation := range d.Operations {
		for _, response := range operation.Successes() {
			answers = append(answers, response.Schema)
			if status, has := d.Shape(response.Schema).Properties["status"]; has && operation.Changes() {
				outcomes[status.At] = true
			}
		}
	}
	d.Walk(answers, func(s schema.Located) {
		for name := range s.Get("properties").Members() {
			if key := words.Key(name); !strings.HasSuffix(key, "status") && !strings.HasSuffix(key, "state") {
				continue
			}
			property := s.Child("properties", name)
			switch shape := d.Shape(property); {
			case len(shape.Values) > 0 || listsValues(d.Resolve(property)):
				v.States++
			case outcomes[property.At] && slices.Contains(shape.Types, "string"):
				v.Faults = append(v.Faults, property.Fault("an enum of the states", "status is free text"))
			}
		}
	})
}

// listsValues recognises an open list of states, which is given as examples so that it can grow.
func listsValues(property schema.Located) bool {
	return property.Get("examples").Len() > 1 || property.Get("x-extensible-enum").Len() > 0
}
