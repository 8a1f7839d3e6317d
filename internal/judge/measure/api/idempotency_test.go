package api_test

import (
	"slices"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
)

func TestChanges(t *testing.T) {
	description := api.Parse([]byte(`
openapi: 3.0.3
info: {title: T, version: "1", description: Idempotency keys are kept for 2 days. Refunds take 5 days.}
paths:
  /orders:
    get: {}
    post: {parameters: [{$ref: "#/components/parameters/Key"}]}
    delete: {}
  /notes:
    post: {requestBody: {content: {application/json: {schema: {properties: {idempotency_key: {}}}}}}}
components:
  parameters:
    Key: {name: Idempotency-Key, in: header, description: Remembered for 24 hours.}
`))
	want := []api.Change{
		{Name: "POST /orders", Key: "Idempotency-Key", KeyIn: "header", KeyLifetime: 24 * time.Hour},
		{Name: "DELETE /orders", Repeatable: true},
		{Name: "POST /notes", Key: "idempotency_key", KeyIn: "body", KeyLifetime: 48 * time.Hour},
	}
	if got := description.Changes(); !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestToolChanges(t *testing.T) {
	got := api.ToolChanges([]evidence.Operation{
		{Name: "search", ReadOnly: new(true)},
		{Name: "note"},
		{Name: "pay", InputSchema: []byte(`{"properties":{"meta":{"properties":{"idempotency-key":{}}}}}`)},
	})
	if want := []api.Change{{Name: "note"}, {Name: "pay", Key: "meta.idempotency-key", KeyIn: "argument"}}; !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
