// Package openapi lists the operations of a Swagger 2 or OpenAPI 3 description.
// It does not validate: a document is as useful as the operations that can be read.
package openapi

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

const (
	maxOperations = 100_000
	// maxList bounds any one list of servers, tags, parameters or media types.
	maxList = 200
)

// IsDescription reports whether a document says that it is OpenAPI or Swagger.
func IsDescription(root *doctree.Node) bool {
	version := root.FirstText("openapi", "swagger")
	return strings.HasPrefix(version, "2") || strings.HasPrefix(version, "3")
}

// Parse reads a description that was found at address, which may be empty. The
// door has no status yet.
func Parse(root *doctree.Node, address string) (evidence.Door, []evidence.Problem) {
	r := reader{root: root, schemas: doctree.NewSchemas(root)}
	for path, item := range root.Get("paths").Members() {
		if !strings.HasPrefix(path, "x-") {
			r.readPath(path, item)
		}
	}
	return evidence.Door{
		Kind:        evidence.DoorOpenAPI,
		URL:         address,
		Name:        root.Get("info").FirstText("title"),
		Description: clip(root.Get("info").FirstText("description")),
		Version:     root.FirstText("openapi", "swagger"),
		Endpoint:    endpoint(root, address),
		Operations:  r.operations,
		Listed:      true,
	}, r.problems(address)
}

type reader struct {
	root       *doctree.Node
	schemas    *doctree.Schemas
	operations []evidence.Operation
	// external and malformed name the paths and operations that could not be read.
	external, malformed []string
	// endless names those that lie, or whose inputs lie, behind an endless reference.
	endless []string
	cut     bool
}

func (r *reader) problems(address string) []evidence.Problem {
	var problems []evidence.Problem
	if reference := r.root.Get("paths").FirstText("$ref"); reference != "" {
		r.external, r.malformed = []string{reference}, nil
	}
	if len(r.external) > 0 {
		problems = append(problems, evidence.Problem{Code: "external_ref", URL: address, Hides: true,
			Message: fmt.Sprintf("Paths kept in other files were not read (%d, first %s). Publish the description bundled into one file.", len(r.external), r.external[0])})
	}
	if len(r.malformed) > 0 {
		problems = append(problems, evidence.Problem{Code: "operation_malformed", URL: address,
			Message: fmt.Sprintf("Malformed paths or operations were left out (%d, first %s). Check the description with an OpenAPI validator.", len(r.malformed), r.malformed[0])})
	}
	if reference := r.schemas.FirstEndless(r.root); reference != "" {
		problem := evidence.Problem{Code: "ref_cycle", URL: address, Message: doctree.EndlessAdvice(reference), Hides: len(r.endless) > 0}
		if problem.Hides {
			problem.Message += fmt.Sprintf(" Paths or operations that depend on such a reference were left out (%d, first %s).", len(r.endless), r.endless[0])
		}
		problems = append(problems, problem)
	}
	if r.cut {
		problems = append(problems, evidence.Problem{Code: "operations_cut", URL: address, Hides: true,
			Message: fmt.Sprintf("Only the first %d operations were read. Publish a smaller description for customers.", maxOperations)})
	}
	return problems
}

// endpoint picks the server for live use: the first that is not a developer's own machine.
func endpoint(root *doctree.Node, address string) string {
	var servers []string
	for _, server := range head(root.Get("servers").Items()) {
		servers = append(servers, expand(server))
	}
	if host := root.FirstText("host"); host != "" {
		scheme := "https"
		if schemes := root.Get("schemes").Texts(maxList); len(schemes) > 0 && !slices.Contains(schemes, scheme) {
			scheme = schemes[0]
		}
		servers = append(servers, scheme+"://"+host+root.FirstText("basePath"))
	}
	chosen := root.FirstText("basePath")
	if len(servers) > 0 {
		chosen = servers[max(0, slices.IndexFunc(servers, func(server string) bool {
			return !strings.Contains(server, "//localhost") && !strings.Contains(server, "//127.")
		}))]
	}
	if base, err := url.Parse(address); err == nil && base.IsAbs() {
		if resolved, err := base.Parse(cmp.Or(chosen, "/")); err == nil {
			return resolved.String()
		}
	}
	return chosen
}

func expand(server *doctree.Node) string {
	address := clip(cmp.Or(server.FirstText("url"), server.Text()))
	for range maxList {
		before, rest, _ := strings.Cut(address, "{")
		name, after, _ := strings.Cut(rest, "}")
		value := server.Get("variables", name, "default")
		if value == nil {
			break
		}
		address = clip(before + value.Text() + after)
	}
	return address
}

func head(items []*doctree.Node) []*doctree.Node { return items[:min(len(items), maxList)] }

// clip shortens prose, so that one long text shared by reference cannot swell the evidence.
func clip(text string) string {
	const maxText = 2000
	if len(text) <= maxText {
		return text
	}
	return strings.ToValidUTF8(text[:maxText], "")
}
