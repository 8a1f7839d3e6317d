package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/directory/owner"
	"github.com/doorknock/doorknock/internal/directory/store"
	"github.com/doorknock/doorknock/internal/directory/work"
)

const (
	// startPatience is how long a starting process waits for PostgreSQL, which may be restarting.
	startPatience = 8 * time.Second
	// When told to stop, a process gives its requests and its scans this long to finish.
	requestGrace = 5 * time.Second
	scanGrace    = 20 * time.Second
)

// A Process is what one run of serve or worker does.
type Process struct {
	Config
	// Database is an SQLite file's path or a postgres:// address.
	Database string
	// Work sets up the scans. Run fills in its Logger and OnScan.
	Work work.Config
	// Listener is nil for a worker that serves nothing.
	Listener net.Listener
	// ProbesOnly serves /healthz and /metrics without the directory's faces.
	ProbesOnly bool
	// Ready is called once requests are answered and scans taken.
	Ready func()
}

// Run serves and works until ctx ends, and then stops gracefully and returns nil.
func Run(ctx context.Context, p Process) error {
	p.Config = p.withDefaults()
	p.Work.Logger, p.Work.OnScan = p.Logger, p.metrics.countScan
	service, err := p.startPatiently(ctx)
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer service.Close()

	web, failed := p.webServer(service), make(chan error, 1)
	if p.Listener != nil {
		go func() { failed <- web.Serve(p.Listener) }()
	}
	p.Logger.Info("started", "workers", p.Work.Workers, "rules_version", service.RulesVersion())
	if p.Ready != nil {
		p.Ready()
	}
	select {
	case <-ctx.Done():
	case err = <-failed:
	}
	p.stop(context.WithoutCancel(ctx), web, service)
	return err
}

// unlessStopped drops an error that came only of being told to stop.
func unlessStopped(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}

func (p Process) startPatiently(ctx context.Context) (*work.Directory, error) {
	deadline := time.Now().Add(startPatience)
	for {
		service, err := p.start(ctx)
		if err == nil || !store.IsAway(err) || time.Now().After(deadline) {
			return service, err
		}
		p.Logger.Warn("waiting for the database", "error", err)
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(time.Second):
		}
	}
}

func (p Process) start(ctx context.Context) (*work.Directory, error) {
	opened, err := store.Open(ctx, p.Database)
	if err != nil {
		return nil, err
	}
	service, err := work.New(ctx, opened, p.Work)
	if err == nil {
		err = service.Start(ctx)
	}
	if err != nil {
		opened.Close()
		return nil, err
	}
	return service, nil
}

func (p Process) webServer(service *work.Directory) *http.Server {
	web := &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		// An MCP call waits for its scan, and an export may be large.
		WriteTimeout:   3 * time.Minute,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 64 << 10,
		ErrorLog:       slog.NewLogLogger(p.Logger.Handler(), slog.LevelWarn),
	}
	if p.ProbesOnly {
		web.Handler = wrap(probes(service, p.Config), p.Config)
	} else {
		web.Handler = Handler(service, owner.New(service.Store, service, owner.Config{AllowPrivate: p.Work.AllowPrivate}), p.Config)
	}
	return web
}

// stop never fails: whatever is broken off here is still in the queue.
func (p Process) stop(ctx context.Context, web *http.Server, service *work.Directory) {
	p.Logger.Info("stopping")
	var requests sync.WaitGroup
	requests.Go(func() {
		grace, cancel := context.WithTimeout(ctx, requestGrace)
		defer cancel()
		if web.Shutdown(grace) != nil {
			_ = web.Close()
		}
	})
	grace, cancel := context.WithTimeout(ctx, scanGrace)
	defer cancel()
	if err := service.Stop(grace); err != nil {
		p.Logger.Warn("some scans were left for the next worker", "error", err)
	}
	requests.Wait()
	p.Logger.Info("stopped")
}
