//go:build unix

// Bench measures Doorknock's speed against its targets, on a shop that it serves
// on loopback. Run it from the repository's root, on an idle machine:
//
//	go run ./bench [-runs N] [-sites N,N] [PART...]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A part is one group of measurements.
type part struct {
	name    string
	measure func(*bench, context.Context) error
}

var parts = []part{
	{"start", (*bench).measureStart},
	{"floor", (*bench).measureFloor},
	{"cpu", (*bench).measureCPU},
	{"afdocs", (*bench).raceAfdocs},
	{"lighthouse", (*bench).raceLighthouse},
	{"list", (*bench).measureList},
}

// A bench is one run of the benchmark.
type bench struct {
	binary string
	// scratch is a folder that lasts as long as the run.
	scratch string
	runs    int
	sites   string
	table   table
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == launchArgument {
		os.Exit(launch(os.Args[2:]))
	}
	b := &bench{table: table{out: os.Stdout}}
	flag.StringVar(&b.binary, "binary", "", "measure this `doorknock`, in place of one built from the checkout")
	flag.IntVar(&b.runs, "runs", 5, "run each program `N` times")
	flag.StringVar(&b.sites, "sites", "1000,10000", "the `lengths` of the lists given to scan --from")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: go run ./bench [flags] [PART...]\nParts: %s. The default is all.\n", strings.Join(partNames(), ", "))
		flag.PrintDefaults()
	}
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, flag.Args())
	stop()
	switch {
	case err != nil:
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(2)
	case b.table.missed:
		os.Exit(1)
	}
}

func partNames() []string {
	var names []string
	for _, p := range parts {
		names = append(names, p.name)
	}
	return names
}

func (b *bench) run(ctx context.Context, chosen []string) (err error) {
	for _, name := range chosen {
		if !slices.Contains(partNames(), name) {
			return fmt.Errorf("%q is not a part; name any of %s, after the flags", name, strings.Join(partNames(), ", "))
		}
	}
	if b.runs < 1 {
		return errors.New("-runs must be 1 or more")
	}
	if b.scratch, err = os.MkdirTemp("", "doorknock-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	// The signing key is made in the scratch folder, and not in the user's own.
	if err := os.Setenv("DOORKNOCK_CONFIG_DIR", b.scratch); err != nil {
		return err
	}
	if err := b.build(ctx); err != nil {
		return err
	}
	b.table.open(fmt.Sprintf("%s/%s, %d cores, %s, %d runs", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version(), b.runs))
	for _, p := range parts {
		if len(chosen) > 0 && !slices.Contains(chosen, p.name) {
			continue
		}
		if err := p.measure(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", p.name, err)
		}
	}
	return nil
}

func (b *bench) build(ctx context.Context) error {
	if b.binary != "" {
		return nil
	}
	linked := filepath.Join(b.scratch, "linked")
	build := exec.CommandContext(ctx, "go", "build", "-o", linked, "./cmd/doorknock")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("the binary cannot be built; run this from the repository's root (%w): %s", err, output)
	}
	// Linux caches a file that was just linked in large blocks, which count whole
	// as resident memory. A copy is cached as an installed program is.
	b.binary = filepath.Join(b.scratch, "doorknock")
	return exec.CommandContext(ctx, "cp", linked, b.binary).Run()
}
