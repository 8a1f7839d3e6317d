// Package api is the directory's JSON API, with its OpenAPI document, the
// published rubrics and the crawler's key directory.
package api

import (
	"context"
	"net/http"
	"net/url"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/doorknock/doorknock/internal/collect/botauth"
	"github.com/doorknock/doorknock/internal/directory"
)

// largestBody bounds a request's body, in bytes.
const largestBody = 16 << 10

// Register adds the API's routes. Internal errors go to slog's default logger.
func Register(mux *http.ServeMux, service directory.Service, owners directory.Owners) {
	routes := humago.New(mux, huma.Config{
		OpenAPI:      newDescription(),
		Formats:      map[string]huma.Format{"application/json": huma.DefaultJSONFormat, "json": huma.DefaultJSONFormat},
		Transformers: []huma.Transformer{withCode},
	})
	addScans(routes, service)
	addBusinesses(routes, service)
	addRubrics(routes, service)
	addOwners(routes, owners)
	refineSchemas(routes.OpenAPI().Components.Schemas.Map())

	mux.Handle("GET /openapi.json", serveDescription(routes.OpenAPI()))
	mux.Handle("GET "+botauth.DirectoryPath, serveKeyDirectory())
	addFallback(mux)
}

// add registers an operation, which can fail with the given statuses besides 500 and 503.
func add[In, Out any](routes huma.API, operation huma.Operation, failures []int, handle func(context.Context, *In) (*Out, error)) {
	operation.MaxBodyBytes = largestBody
	describeFailures(routes.OpenAPI(), &operation, failures)
	huma.Register(routes, operation, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, problemFor(ctx, operation.OperationID, err)
		}
		return out, nil
	})
}

// An answer is a response that is only its body.
type answer[T any] struct{ Body T }

// withField sets a response field on an operation's answers and errors alike.
func withField(name, value string) huma.Middlewares {
	return huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		ctx.SetHeader(name, value)
		next(ctx)
	}}
}

// A businessKey is a key as a caller wrote it.
type businessKey string

func (k businessKey) normal() string { return directory.Key(&url.URL{Host: string(k)}) }

// Schema describes a key to Huma, which also validates by it.
func (businessKey) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Type: huma.TypeString, MaxLength: new(300), Examples: []any{"salon.example"},
		Description: "The business's host without www., with its port if that is not the default.",
	}
}
