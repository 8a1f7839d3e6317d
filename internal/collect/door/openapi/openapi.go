// Package openapi finds and reads a business's OpenAPI description.
package openapi

import (
	"context"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/openapi"
)

// Reader reads OpenAPI and Swagger descriptions. It never calls the API.
var Reader = door.Reader{
	Kind:       evidence.DoorOpenAPI,
	Paths:      []string{"/openapi.json", "/openapi.yaml", "/swagger.json", "/api/openapi.json", "/.well-known/openapi.json"},
	Recognises: recognises,
	Read:       read,
}

func recognises(address *url.URL) bool {
	lower := strings.ToLower(address.Path)
	if strings.HasSuffix(lower, "/v2/api-docs") || strings.HasSuffix(lower, "/v3/api-docs") {
		return true
	}
	return door.IsDocumentAddress(address.String()) && path.Base(lower) != "swagger-config.json" &&
		slices.ContainsFunc([]string{"openapi", "swagger", "api-docs"}, func(word string) bool { return strings.Contains(lower, word) })
}

func read(ctx context.Context, visit door.Visit, lead door.Lead) {
	exchange := door.GetDocument(ctx, visit, lead)
	if exchange == nil {
		return
	}
	root, parsed := door.ParseDocument(visit, lead, exchange)
	switch {
	case !parsed:
	case !openapi.IsDescription(root):
		door.Reject(visit, lead, exchange, `it is not an OpenAPI description: it has no "openapi" or "swagger" version`)
	default:
		found, problems := openapi.Parse(root, exchange.URL)
		found.Status, found.NamedBy = evidence.DoorLive, lead.NamedBy
		door.Observe(&found, exchange)
		lead.Report(visit.Session(), problems...)
		visit.Add(found)
	}
}
