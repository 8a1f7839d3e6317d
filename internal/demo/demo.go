// Package demo serves small, working example businesses on loopback. They keep
// their state in memory and take no real money.
package demo

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/cafe"
	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop"
	"github.com/doorknock/doorknock/internal/demo/workshop"
)

const maxPort = 65535

// A Business is one running example.
type Business struct {
	ID, Name, About, URL string
	// Plan is the business's plan, as YAML, with its address filled in.
	Plan string
	// Files are those that the plan names, by their path relative to it.
	Files map[string][]byte
}

// Options say how to serve the businesses.
type Options struct {
	// Port is the first of consecutive ports, one for each business; 0 takes any free ones.
	Port int
	// Defects are the ids of the defects to switch on.
	Defects []string
	// Program is the path by which the plans run Doorknock's demo commands; the default is this program's own.
	Program string
}

// Running is the set of businesses being served.
type Running struct {
	Businesses []Business

	servers []*http.Server
	serving sync.WaitGroup
	release func() bool
	closed  context.CancelFunc
}

type example struct {
	id, name, about string
	open            func(context.Context, feature.Switches) (http.Handler, error)
	features        interface {
		Defects() []Defect
		Plan(origin string) (string, error)
		Files(origin string, defects feature.Switches) (map[string][]byte, error)
	}
}

func examples() []example {
	return []example{
		{"shop", shop.Name, "A shop with UCP checkout, an MCP server and an API", shop.New, shop.Features()},
		{"workshop", workshop.Name, "A bike workshop that takes bookings over MCP and an API", workshop.New, workshop.Features()},
		{"cafe", cafe.Name, "A cafe with pages for people and nothing for agents", cafe.New, cafe.Features()},
	}
}

// Start serves each business on its own port until Close is called or ctx ends.
func Start(ctx context.Context, options Options) (*Running, error) {
	if highest := maxPort - len(examples()) + 1; options.Port < 0 || options.Port > highest {
		return nil, fmt.Errorf("port %d is out of range; use 1 to %d, or 0 for any free ports", options.Port, highest)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	defects, err := switchOn(options.Defects)
	if err != nil {
		return nil, err
	}
	if options.Program == "" {
		if options.Program, err = os.Executable(); err != nil {
			return nil, fmt.Errorf("cannot find this program's own path, which the plans name: %w", err)
		}
	}
	open, closed := context.WithCancel(ctx)
	running := &Running{closed: closed}
	for i, example := range examples() {
		port := 0
		if options.Port != 0 {
			port = options.Port + i
		}
		if err := running.serve(open, example, port, defects, options.Program); err != nil {
			return nil, errors.Join(err, running.stop())
		}
	}
	running.release = context.AfterFunc(ctx, func() { _ = running.stop() })
	return running, nil
}

func (r *Running) serve(ctx context.Context, example example, port int, defects feature.Switches, program string) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return fmt.Errorf("cannot serve the example %s: %w; choose another port", example.id, err)
	}
	origin := "http://" + listener.Addr().String()
	handler, err := example.open(ctx, defects)
	if err != nil {
		return errors.Join(fmt.Errorf("cannot open the example %s: %w", example.id, err), listener.Close())
	}
	plan, err := example.features.Plan(origin)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	plan = strings.ReplaceAll(plan, `"{program}"`, strconv.Quote(program))
	files, err := example.features.Files(origin, defects)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	r.servers = append(r.servers, server)
	r.serving.Go(func() { _ = server.Serve(listener) }) // It ends only when closed.
	r.Businesses = append(r.Businesses, Business{example.id, example.name, example.about, origin + "/", plan, files})
	return nil
}

// Close stops every business and frees its port. It may be called more than once.
func (r *Running) Close() error {
	r.release()
	return r.stop()
}

func (r *Running) stop() error {
	r.closed()
	var failures []error
	for _, server := range r.servers {
		failures = append(failures, server.Close())
	}
	r.serving.Wait()
	return errors.Join(failures...)
}
