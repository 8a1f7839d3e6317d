// Package api is the directory's JSON API, with its OpenAPI document.
package api

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/directory"
)

// Register adds the API's routes.
func Register(*http.ServeMux, directory.Service, directory.Owners) {}
