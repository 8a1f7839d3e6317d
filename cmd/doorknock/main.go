// Doorknock tells a business whether AI agents can do business with it, and
// what to fix first.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/doorknock/doorknock/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C asks for a clean end; a second one kills.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Getenv: os.Getenv}))
}
