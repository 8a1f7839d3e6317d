// Package server puts the directory's faces behind one HTTP handler, and runs
// it and the workers until the process is told to stop.
package server

import (
	"cmp"
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/api"
	"github.com/doorknock/doorknock/internal/directory/pages"
	"github.com/doorknock/doorknock/internal/mcpserver"
)

// probeTime is how long /healthz and /metrics wait for the database.
const probeTime = 2 * time.Second

// A Service is a directory that can also say how it is doing.
type Service interface {
	directory.Service
	Ping(ctx context.Context) error
	// Waiting counts the scans that no worker has taken yet.
	Waiting(ctx context.Context) (int, error)
}

// Config sets up the handler. Its zero value works.
type Config struct {
	// PublicOrigin is the scheme and host at which the public reaches the service; empty to take each request's own.
	PublicOrigin string
	// TrustedProxies are the peers whose X-Forwarded-For and X-Forwarded-Proto count.
	TrustedProxies []netip.Prefix
	Logger         *slog.Logger

	metrics *metrics
}

func (c Config) withDefaults() Config {
	c.Logger = cmp.Or(c.Logger, slog.New(slog.DiscardHandler))
	if c.metrics == nil {
		c.metrics = newMetrics()
	}
	return c
}

// Handler serves the pages, the API, MCP, /healthz and /metrics.
func Handler(service Service, owners directory.Owners, config Config) http.Handler {
	config = config.withDefaults()
	mux := probes(service, config)
	api.Register(mux, service, owners)
	pages.Register(mux, service)
	agents := mcpserver.Handler(service)
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		mux.Handle(method+" /mcp", agents)
	}
	return wrap(mux, config)
}

// probes returns the routes for whoever runs the service, which are all that a worker serves.
func probes(service Service, config Config) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", config.metrics.handler(service))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), probeTime)
		defer cancel()
		if err := service.Ping(ctx); err != nil {
			config.Logger.WarnContext(ctx, "the database does not answer", "error", err)
			away := directory.Unavailable
			away.Advise(w.Header())
			writeProblem(w, away.Status(), away.Code, away.Message)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		_ = json.NewEncoder(w).Encode(map[string]string{"status": "ok"})
	})
	return mux
}

// wrap puts the middleware around the routes, outermost first.
func wrap(mux *http.ServeMux, config Config) http.Handler {
	return identify(config, observe(config, mux, protect(config, mux)))
}
