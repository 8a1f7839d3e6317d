package shop

import (
	"context"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// newDoor serves a shop's usual tools from the official SDK, with sessions.
func newDoor() http.Handler {
	server := mcp.NewServer(&mcp.Implementation{Name: "fell-and-ford", Version: "1.0.0"}, nil)
	for _, tool := range []struct {
		name, description string
		inputs            []string
	}{
		{"search_products", "Search the catalogue by words, and list matching products with their prices.", []string{"query"}},
		{"get_product", "Get one product's details, sizes and price.", []string{"product_id"}},
		{"check_stock", "Check whether a product is in stock in a size.", []string{"product_id", "size"}},
		{"place_order", "Place an order for the given items and return its order number.", []string{"product_id", "size", "email", "address", "idempotency_key"}},
		{"get_order_status", "Track an order by its order number.", []string{"order_id"}},
		{"cancel_order", "Cancel an order that has not been sent.", []string{"order_id"}},
		{"request_return", "Start the return of an item and get a return reference.", []string{"order_id", "reason"}},
		{"get_policies", "Read the delivery and returns policies.", []string{"topic"}},
	} {
		properties := map[string]any{}
		for _, name := range tool.inputs {
			properties[name] = map[string]any{"type": "string", "description": "The " + name + "."}
		}
		schema := map[string]any{"type": "object", "properties": properties, "required": tool.inputs}
		server.AddTool(&mcp.Tool{Name: tool.name, Description: tool.description, InputSchema: schema}, refuse)
	}
	return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, nil)
}

func refuse(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
	return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: "This shop is only for reading."}}}, nil
}
