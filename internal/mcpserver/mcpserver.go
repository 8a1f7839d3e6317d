// Package mcpserver offers Doorknock to agents over MCP.
package mcpserver

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/directory"
)

// Handler serves MCP over Streamable HTTP.
func Handler(directory.Service) http.Handler { return http.NotFoundHandler() }
