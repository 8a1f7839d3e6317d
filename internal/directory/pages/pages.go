// Package pages draws the directory's pages on the server.
package pages

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/directory"
)

// Register adds the pages' routes.
func Register(*http.ServeMux, directory.Service) {}
