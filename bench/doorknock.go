//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http/httptest"
	"slices"
	"time"

	"github.com/doorknock/doorknock/bench/internal/shop"
	"github.com/doorknock/doorknock/internal/report"
)

// farLatency stands for a site across a network.
const farLatency = 50 * time.Millisecond

var latencies = []time.Duration{0, farLatency}

// withShop serves the shop on loopback while use runs.
func withShop(latency time.Duration, use func(site *shop.Shop, address string) error) error {
	site, err := shop.New(latency)
	if err != nil {
		return err
	}
	server := httptest.NewServer(site)
	defer server.Close()
	return use(site, server.URL)
}

func (b *bench) scan(address string) contender {
	return contender{command: []string{b.binary, "scan", "--format", "json", address}, verify: verifyScan}
}

func verifyScan(output []byte) error {
	var scan report.Scan
	if err := json.Unmarshal(output, &scan); err != nil {
		return err
	}
	return checkScan(&scan)
}

func checkScan(scan *report.Scan) error {
	listed := slices.ContainsFunc(scan.Doors, func(door report.Door) bool { return len(door.Operations) > 0 })
	if !scan.Complete || len(scan.Pages) != len(shop.Paths()) || !listed {
		return fmt.Errorf("it read %d pages and %d doors, with problems %v", len(scan.Pages), len(scan.Doors), scan.Problems)
	}
	return nil
}

func (b *bench) deep(address string, flags ...string) contender {
	return contender{command: slices.Concat([]string{b.binary, "deep", "--format", "json"}, flags, []string{address}), verify: func(output []byte) error {
		if !json.Valid(output) || !bytes.Contains(output, []byte(`"pass"`)) {
			return errors.New("no check passed")
		}
		return nil
	}}
}
