package api

import (
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
)

type claimPath struct {
	Key businessKey `path:"key"`
	ID  string      `path:"id" maxLength:"200" doc:"The claim's id. It is the claimant's secret."`
}

// A credential is the value of an Authorization field.
type credential string

// token is the bearer token, or empty if there is none.
func (c credential) token() string {
	scheme, token, _ := strings.Cut(string(c), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

type ownerCall struct {
	Key        businessKey `path:"key"`
	Credential credential  `header:"Authorization" hidden:"true"`
}

type settingsCall struct {
	Key        businessKey `path:"key"`
	Credential credential  `header:"Authorization" hidden:"true"`
	Body       settingsRequest
}

type settingsRequest struct {
	Hidden  bool   `json:"hidden" doc:"Take the business off every page and list, and refuse new scans of it."`
	Profile string `json:"profile,omitempty" maxLength:"64" doc:"A profile's id from /v1/score-rules. Empty or left out, the kind of business is detected."`
}

// forClaimant marks an operation whose answers hold secrets.
func forClaimant(operation huma.Operation) huma.Operation {
	operation.Tags = []string{"Owners"}
	operation.Middlewares = withField("Cache-Control", "no-store")
	return operation
}

// forOwner marks an operation that also needs an owner token.
func forOwner(operation huma.Operation) huma.Operation {
	operation.Security = []map[string][]string{{ownerScheme: {}}}
	return forClaimant(operation)
}

func addOwners(routes huma.API, owners directory.Owners) {
	claimFailures := []int{http.StatusBadRequest, http.StatusNotFound, http.StatusUnprocessableEntity, http.StatusTooManyRequests}
	ownerFailures := []int{http.StatusBadRequest, http.StatusUnauthorized, http.StatusNotFound, http.StatusUnprocessableEntity}

	add(routes, forClaimant(huma.Operation{
		OperationID: "startClaim", Method: http.MethodPost, Path: "/v1/businesses/{key}/claims",
		Summary: "Start to prove that you own a domain",
		Description: "Publish the token in a TXT record at dns_name, or in a file at file_url, and call proveClaim " +
			"before expires_at. Keep the id secret.",
		DefaultStatus: http.StatusCreated,
	}), claimFailures, func(ctx context.Context, in *businessPath) (*answer[directory.Claim], error) {
		claim, err := owners.Claim(ctx, in.Key.normal(), request.ClientOf(ctx))
		return &answer[directory.Claim]{claim}, err
	})

	add(routes, forClaimant(huma.Operation{
		OperationID: "proveClaim", Method: http.MethodPost, Path: "/v1/businesses/{key}/claims/{id}/proof",
		Summary:     "Have the published token checked, and get an owner token",
		Description: "A claim works once. If the token is not found, the error is proof_failed.",
	}), claimFailures, func(ctx context.Context, in *claimPath) (*answer[directory.Grant], error) {
		grant, err := owners.Prove(ctx, in.Key.normal(), in.ID, request.ClientOf(ctx))
		return &answer[directory.Grant]{grant}, err
	})

	add(routes, forOwner(huma.Operation{
		OperationID: "getSettings", Method: http.MethodGet, Path: "/v1/businesses/{key}/settings",
		Summary:     "Read the owner's settings",
		Description: "Whether the business is hidden, and the kind of business that its owner has set.",
	}), ownerFailures, func(ctx context.Context, in *ownerCall) (*answer[directory.OwnerSettings], error) {
		settings, err := owners.Settings(ctx, in.Key.normal(), in.Credential.token())
		return &answer[directory.OwnerSettings]{settings}, err
	})

	add(routes, forOwner(huma.Operation{
		OperationID: "replaceSettings", Method: http.MethodPut, Path: "/v1/businesses/{key}/settings",
		Summary:     "Hide a business, or correct its kind",
		Description: "Replaces all the settings. A new profile is scored from the stored evidence, with no scan.",
	}), ownerFailures, func(ctx context.Context, in *settingsCall) (*answer[directory.OwnerSettings], error) {
		settings := directory.OwnerSettings{Hidden: in.Body.Hidden, Profile: in.Body.Profile}
		return &answer[directory.OwnerSettings]{settings}, owners.Change(ctx, in.Key.normal(), in.Credential.token(), settings)
	})

	add(routes, forOwner(huma.Operation{
		OperationID: exportID, Method: http.MethodGet, Path: "/v1/businesses/{key}/export",
		Summary:     "Download everything that is stored about a business",
		Description: "A zip of its results and evidence.",
		Responses:   rawResponse("application/zip", &huma.Schema{Type: huma.TypeString, Format: "binary"}),
	}), ownerFailures, func(_ context.Context, in *ownerCall) (*huma.StreamResponse, error) {
		return &huma.StreamResponse{Body: func(ctx huma.Context) { export(ctx, owners, in) }}, nil
	})

	add(routes, forOwner(huma.Operation{
		OperationID: "deleteBusiness", Method: http.MethodDelete, Path: "/v1/businesses/{key}",
		Summary:     "Delete everything that is stored about a business",
		Description: "This cannot be undone. Anyone may scan the domain again, unless it was hidden first.",
	}), ownerFailures, func(ctx context.Context, in *ownerCall) (*struct{}, error) {
		return &struct{}{}, owners.Delete(ctx, in.Key.normal(), in.Credential.token())
	})
}
