package api

import (
	"context"
	_ "embed" // for go:embed
	"net/http"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/job"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/schemas"
)

//go:embed agent-guide.md
var agentGuide []byte

type rulesQuery struct {
	Version int `query:"version" minimum:"1" maximum:"1000000" doc:"Leave it out for the version in force."`
}

// A document is a body that is encoded already.
type document struct {
	ContentType string `header:"Content-Type" hidden:"true"`
	Body        []byte
}

func addRubrics(routes huma.API, service directory.Service) {
	tags := []string{"Rubrics"}

	add(routes, huma.Operation{
		OperationID: "getScoreRules", Method: http.MethodGet, Path: "/v1/score-rules", Tags: tags,
		Summary:     "Read the rules of the agentic score",
		Description: "The capabilities, weights, profiles and grades of one version. Earlier versions stay published.",
		Responses: rawResponse("application/json", &huma.Schema{
			Type: huma.TypeObject, Required: []string{"version"}, Properties: map[string]*huma.Schema{"version": {Type: huma.TypeInteger}},
		}),
	}, []int{http.StatusNotFound, http.StatusUnprocessableEntity},
		func(_ context.Context, in *rulesQuery) (*document, error) {
			if in.Version == 0 {
				in.Version = service.RulesVersion()
			}
			rules, err := score.Load(in.Version)
			switch {
			case err == nil:
				return &document{"application/json", rules.JSON()}, nil
			case slices.Contains(score.Versions(), in.Version):
				return nil, err
			default:
				return nil, &directory.Error{Code: directory.CodeNotFound, Message: err.Error()}
			}
		})

	add(routes, huma.Operation{
		OperationID: "getDeepRubric", Method: http.MethodGet, Path: "/rubric.json", Tags: tags,
		Summary:     "Read the Deep Agentic Rubric",
		Description: "Every check by dimension, with its condition, method and fix.",
	}, nil, func(context.Context, *struct{}) (*answer[*deep.Rubric], error) {
		return &answer[*deep.Rubric]{deep.Load()}, nil
	})

	add(routes, huma.Operation{
		OperationID: "getAssessmentSchema", Method: http.MethodGet, Path: "/rubric.schema.json", Tags: tags,
		Summary:     "Read the JSON Schema of a deep assessment",
		Description: "An assessment under the Deep Agentic Rubric is valid when it fits this schema.",
		Responses:   rawResponse("application/json", &huma.Schema{Type: huma.TypeObject, Description: "A JSON Schema, draft 2020-12."}),
	}, nil, func(context.Context, *struct{}) (*document, error) {
		schema, err := schemas.Files.ReadFile("deep.schema.json")
		return &document{"application/json", schema}, err
	})

	add(routes, huma.Operation{
		OperationID: "getAgentGuide", Method: http.MethodGet, Path: "/agent-guide.md", Tags: tags,
		Summary:     "Read the guide for agents",
		Description: "How to assess a site under the Deep Agentic Rubric, and how to use this service.",
		Responses:   rawResponse("text/markdown", &huma.Schema{Type: huma.TypeString}),
	}, nil, func(context.Context, *struct{}) (*document, error) {
		return &document{"text/markdown; charset=utf-8", agentGuide}, nil
	})

	add(routes, huma.Operation{
		OperationID: "getJobRubric", Method: http.MethodGet, Path: "/job-rubric.json", Tags: tags,
		Summary:     "Read the Open Agent-Readiness Rubric",
		Description: "Every check by track, and the level that each track needs at given stakes.",
	}, nil, func(context.Context, *struct{}) (*answer[*job.Rubric], error) {
		return &answer[*job.Rubric]{job.Load()}, nil
	})
}
