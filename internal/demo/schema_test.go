package demo

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/doorknock/doorknock/internal/demo/spectest"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

func TestShopAnswersFitTheUCPSchemas(t *testing.T) {
	folder := sharedtest.Path(t, "specs/ucp/2026-04-08")
	compiler := spectest.NewCompiler()
	c := visit(t, "shop")
	order := c.send("POST /api/orders", "", lastBoard, 201)
	for name, answer := range map[string]string{
		"discovery/profile_schema.json#/$defs/business_profile":       c.send("GET /.well-known/ucp", "", "", 200),
		"schemas/shopping/catalog_search.json#/$defs/search_response": c.send("POST /ucp/v1/catalog/search", "", "{}", 200),
		"schemas/shopping/catalog_lookup.json#/$defs/lookup_response": c.send("POST /ucp/v1/catalog/lookup", "", `{"ids": ["enamel-mug"]}`, 200),
		"schemas/shopping/checkout.json":                              c.send("GET /ucp/v1/checkout-sessions/"+reference("chk", order), "", "", 200),
		"schemas/shopping/order.json":                                 c.send("GET /ucp/v1/orders/"+reference("ord", order), "", "", 200),
		"schemas/shopping/types/error_response.json":                  c.send("GET /ucp/v1/orders/unknown", "", "", 200),
	} {
		schema, err := compiler.Compile("file://" + filepath.ToSlash(folder) + "/" + name)
		if err != nil {
			t.Fatal(err)
		}
		var document any
		if err := json.Unmarshal([]byte(answer), &document); err != nil {
			t.Fatal(err)
		}
		if err := schema.Validate(document); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
