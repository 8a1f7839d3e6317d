package access

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// privateTools are the tools that need a token. Any other is public, as is the list of tools.
var privateTools = map[string]need{
	"create_order":     {scope: kit.ScopeOrder, commits: true},
	"cancel_order":     {scope: kit.ScopeOrder},
	"get_order_status": {scope: kit.ScopeRead, reads: true},
}

func (g gate) guardTools(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		call, isCall := request.(*mcp.CallToolRequest)
		if !isCall || call.Params == nil || g.Defects.On(toolsUnguarded) {
			return next(ctx, method, request)
		}
		asked, private := privateTools[call.Params.Name]
		if !private {
			return next(ctx, method, request)
		}
		var header http.Header
		if call.Extra != nil {
			header = call.Extra.Header
		}
		var arguments web.Object
		_ = json.Unmarshal(call.Params.Arguments, &arguments) // The tool itself refuses malformed arguments.
		asked.record, _ = arguments["order_id"].(string)

		granted, denied := g.admit(header, asked)
		if denied != nil {
			text, err := json.Marshal(web.Object{"code": denied.code, "detail": denied.message, "documentation": wayIn})
			return &mcp.CallToolResult{IsError: true, Content: []mcp.Content{&mcp.TextContent{Text: string(text)}}}, err
		}
		if asked.reads && g.Defects.On(readToolWrites) {
			defer func() { _, _ = g.Store.CancelOrder(asked.record) }()
		}
		return next(kit.WithCaller(ctx, granted.Caller), method, request)
	}
}
