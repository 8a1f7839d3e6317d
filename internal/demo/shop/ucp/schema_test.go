package ucp_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/demo/spectest"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

const withShipping = minimalPlan + `  owner: {headers: {Authorization: Bearer fern_test_owner_token}}
hooks:
  advance: {http: {method: POST, url: "/api/test/orders/{id}/advance"}, as: owner}
`

func TestEachAnswerOfARunFitsTheSchemas(t *testing.T) {
	folder := filepath.ToSlash(sharedtest.Path(t, "specs/ucp/2026-04-08/schemas/shopping"))
	compiler := spectest.NewCompiler()
	_, collected := demotest.Run{Plan: withShipping, Only: []string{"CHK-02", "CHK-03", "CART-01", "SHIP-03"}}.Assess(t)
	shipped := false
	for _, exchange := range collected.Exchanges {
		answer, _ := jsonvalue.Decode(exchange.Body)
		var name string
		switch {
		case !exchange.OK() || !strings.Contains(exchange.URL, "/ucp/v1/"):
			continue
		case jsonvalue.First(answer, "$.ucp.status") == "error":
			name = "types/error_response.json"
		case strings.Contains(exchange.URL, "/orders/"):
			name, shipped = "order.json", shipped || jsonvalue.First(answer, "$.fulfillment.events[0]") != nil
		case strings.Contains(exchange.URL, "/catalog/"):
			name = "catalog_search.json#/$defs/search_response"
		default:
			name = "fulfillment.json#/$defs/dev.ucp.shopping.checkout"
		}
		if err := compiler.MustCompile("file://" + folder + "/" + name).Validate(answer); err != nil {
			t.Errorf("%s %s: %v", exchange.Method, exchange.URL, err)
		}
	}
	if !shipped {
		t.Error("no shipped order was read")
	}
}
