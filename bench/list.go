//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/bench/internal/shop"
)

// measureList scans lists in which every site is the whole shop, at a port of its own.
func (b *bench) measureList(ctx context.Context) error {
	var peaks []float64
	for written := range strings.SplitSeq(b.sites, ",") {
		count, err := strconv.Atoi(written)
		if err != nil || count < 1 {
			return fmt.Errorf("-sites takes numbers, such as 1000,10000, and not %q", written)
		}
		spent, err := b.scanList(ctx, count)
		if err != nil {
			return err
		}
		peaks = append(peaks, spent.Megabytes)
		b.table.add(fmt.Sprintf("`scan --from` memory, %d sites", count), spent.Megabytes, atMost(300, " MB"),
			fmt.Sprintf("%s, %.0f sites a second", span(spent.Wall), float64(count)/spent.Wall.Seconds()))
	}
	if len(peaks) > 1 {
		b.table.add("`scan --from` memory, last list against first", peaks[len(peaks)-1]/peaks[0], atMost(1.2, "×"), "the rows above")
	}
	return nil
}

func (b *bench) scanList(ctx context.Context, count int) (cost, error) {
	site, err := shop.New(0)
	if err != nil {
		return cost{}, err
	}
	server := &http.Server{Handler: site}
	defer server.Close()
	var list bytes.Buffer
	for range count {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return cost{}, fmt.Errorf("%w; each site needs a port and an open file, so raise `ulimit -n` or lower -sites", err)
		}
		go func() { _ = server.Serve(listener) }()
		fmt.Fprintf(&list, "http://%s/\n", listener.Addr())
	}
	path := filepath.Join(b.scratch, "sites.txt")
	if err := os.WriteFile(path, list.Bytes(), 0o600); err != nil {
		return cost{}, err
	}
	return b.once(ctx, contender{
		command: []string{b.binary, "scan", "--from", path, "--allow-private", "127.0.0.1/32", "--format", "json"},
		verify: func(output []byte) error {
			for line := range bytes.Lines(output) {
				if err := verifyScan(line); err != nil {
					return err
				}
				count--
			}
			if count != 0 {
				return fmt.Errorf("%d results are missing", count)
			}
			return nil
		},
	})
}
