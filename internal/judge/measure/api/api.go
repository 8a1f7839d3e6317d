// Package api measures an OpenAPI or Swagger description: its operations, what
// each takes and answers, and where the description is wrong.
package api

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/openapi"
)

// A Description is one API's description.
type Description struct {
	schema.Document
	// Version is the API's own, from info.version.
	Version    string
	Operations []Operation

	errorFields schema.Memo[bool]
	changes     []Change
}

// An Operation is one method of one path, with its references resolved.
type Operation struct {
	schema.Located
	// Method is in upper case.
	Method, Path string
	Parameters   []Parameter
	// Body is the schema of the request's body; its Node is nil when there is none.
	Body      schema.Located
	Responses []Response
	// MayHideErrors is true when a successful answer's schema, which could hold errors, lies in another document.
	MayHideErrors bool

	errorsInBody bool
}

// A Parameter is an input outside the body.
type Parameter struct {
	schema.Located
	Name, In string
	Required bool
	Schema   schema.Located
}

// A Response is one documented answer. Its Node is nil when it lies in another document.
type Response struct {
	schema.Located
	// Status is a code, a range such as "4XX", or "default".
	Status string
	// Schema is that of the JSON body, or else of the first body.
	Schema schema.Located
}

// The methods that are told apart here, since a pure package does not import net/http.
const (
	Get    = "GET"
	post   = "POST"
	put    = "PUT"
	remove = "DELETE"
)

var methods = []string{"get", "put", "post", "delete", "options", "head", "patch", "trace", "query"}

// Parse reads a description in JSON or YAML. It returns nil for anything else.
func Parse(content []byte) *Description {
	root, err := doctree.Parse(content)
	if err != nil || !openapi.IsDescription(root) {
		return nil
	}
	d := &Description{Document: schema.NewDocument(root), Version: root.Get("info").FirstText("version")}
	for path := range root.Get("paths").Members() {
		if strings.HasPrefix(path, "x-") {
			continue
		}
		item := d.Resolve(d.Top().Child("paths", path))
		for key := range item.Members() {
			if slices.Contains(methods, key) {
				d.add(key, path, item, item.Child(key))
			}
		}
		for key := range item.Get("additionalOperations").Members() {
			d.add(key, path, item, item.Child("additionalOperations", key))
		}
	}
	return d
}

// maxList bounds the parameters or responses of one operation, since many operations may share one list.
const maxList = 200

func (d *Description) add(method, path string, item, node schema.Located) {
	operation := Operation{Located: node, Method: strings.ToUpper(method), Path: path}
	operation.Body = bodySchema(d.Resolve(node.Child("requestBody")))
	written := slices.Concat(node.Child("parameters").FirstElements(maxList), item.Child("parameters").FirstElements(maxList))
	for _, entry := range written[:min(len(written), maxList)] {
		entry = d.Resolve(entry)
		parameter := Parameter{Located: entry, Name: entry.FirstText("name"), In: entry.FirstText("in"), Required: entry.Get("required").Text() == "true", Schema: bodySchema(entry)}
		if parameter.Schema.Node == nil {
			parameter.Schema = entry // Swagger 2 writes the type on the parameter.
		}
		overridden := slices.ContainsFunc(operation.Parameters, func(p Parameter) bool { return p.Name == parameter.Name && p.In == parameter.In })
		if parameter.In == "body" {
			operation.Body = entry.Child("schema")
		} else if !overridden {
			operation.Parameters = append(operation.Parameters, parameter)
		}
	}
	for status := range node.Get("responses").Members() {
		if !strings.HasPrefix(status, "x-") && len(operation.Responses) < maxList {
			response := d.Resolve(node.Child("responses", status))
			operation.Responses = append(operation.Responses, Response{Located: response, Status: status, Schema: bodySchema(response)})
		}
	}
	for _, response := range operation.Successes() {
		operation.MayHideErrors = operation.MayHideErrors || d.Shape(response.Schema).Opaque || response.Node == nil
		operation.errorsInBody = operation.errorsInBody || d.errorFields.Of(response.Schema, d.hasErrorField)
	}
	d.Operations = append(d.Operations, operation)
}

func (d *Description) hasErrorField(answer schema.Located) bool {
	return slices.ContainsFunc(d.Shape(answer).Names, func(name string) bool { return strings.Contains(strings.ToLower(name), "error") })
}

func bodySchema(holder schema.Located) schema.Located {
	chosen := holder.Child("schema")
	for mediaType := range holder.Get("content").Members() {
		body := holder.Child("content", mediaType, "schema")
		if body.Node == nil {
			body = holder.Child("content", mediaType, "itemSchema")
		}
		if body.Node != nil && strings.Contains(mediaType, "json") {
			return body
		}
		if chosen.Node == nil {
			chosen = body
		}
	}
	return chosen
}

// Label names an operation by its method and path.
func (o Operation) Label() string { return o.Method + " " + o.Path }

// Name returns the operation's id, or else its label.
func (o Operation) Name() string { return cmp.Or(o.FirstText("operationId"), o.Label()) }

// Prose returns the operation's summary and description.
func (o Operation) Prose() string {
	return strings.TrimSpace(o.FirstText("summary") + " " + o.FirstText("description"))
}

// Changes reports whether the method is one that may change something.
func (o Operation) Changes() bool {
	return !slices.Contains([]string{"GET", "HEAD", "OPTIONS", "TRACE", "QUERY"}, o.Method)
}

// DocumentsErrors reports whether any response is for a failure, or a successful one has a field for errors.
func (o Operation) DocumentsErrors() bool {
	return o.errorsInBody || slices.ContainsFunc(o.Responses, func(r Response) bool {
		return strings.HasPrefix(r.Status, "4") || strings.HasPrefix(r.Status, "5") || r.Status == "default" && len(o.Responses) > 1
	})
}

// Successes returns the responses for a call that worked.
func (o Operation) Successes() []Response {
	return slices.DeleteFunc(slices.Clone(o.Responses), func(r Response) bool {
		return !strings.HasPrefix(r.Status, "2") && (r.Status != "default" || len(o.Responses) > 1)
	})
}

// InputSchemas returns the schemas of the parameters and the body. Swagger 2's
// parameters are left out, since they mix a schema's keywords with their own.
func (o Operation) InputSchemas() []schema.Located {
	schemas := []schema.Located{o.Body}
	for _, parameter := range o.Parameters {
		if parameter.Schema.Node != parameter.Node {
			schemas = append(schemas, parameter.Schema)
		}
	}
	return schemas
}

// SecuritySchemes returns the declared ways to authenticate.
func (d *Description) SecuritySchemes() []schema.Located {
	return slices.Concat(d.Top().Child("components", "securitySchemes").Values(), d.Top().Child("securityDefinitions").Values())
}
