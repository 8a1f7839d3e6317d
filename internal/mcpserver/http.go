package mcpserver

import (
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
)

// Handler serves the directory over Streamable HTTP. It keeps no sessions, so any process may answer any request.
func Handler(service directory.Service) http.Handler {
	server := newServer()
	listings{service}.offerTo(server)
	transport := func(proxied bool) http.Handler {
		return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{
			Stateless: true, JSONResponse: true, PropagateRequestCancellation: true, DisableLocalhostProtection: proxied,
		})
	}
	direct, proxied := transport(false), transport(true)
	return http.NewCrossOriginProtection().Handler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A tool sees only the request's context, so the caller has to be in it.
		r = request.With(r, request.Client(r), request.Origin(r))
		// A public name on a loopback connection is DNS rebinding, unless it is the one that a TLS proxy serves.
		if request.Origin(r) == "https://"+r.Host {
			proxied.ServeHTTP(w, r)
		} else {
			direct.ServeHTTP(w, r)
		}
	}))
}
