//go:build unix

package main

import (
	"testing"

	"github.com/doorknock/doorknock/bench/internal/shop"
	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/site"
)

// These are for profiles: go test ./bench -run '^$' -bench Scan -cpuprofile cpu.out

func BenchmarkBareParse(b *testing.B) {
	bundle, err := scanInProcess(b.Context())
	for err == nil && b.Loop() {
		err = parseBare(bundle)
	}
	if err != nil {
		b.Fatal(err)
	}
}

func BenchmarkJudge(b *testing.B) {
	bundle, err := scanInProcess(b.Context())
	for err == nil && b.Loop() {
		err = judge(bundle)
	}
	if err != nil {
		b.Fatal(err)
	}
}

func BenchmarkScan(b *testing.B) {
	benchmarkVisit(b, func(address string, options audit.Options) error {
		_, _, err := audit.Scan(b.Context(), address, options)
		return err
	})
}

func BenchmarkDeep(b *testing.B) {
	benchmarkVisit(b, func(address string, options audit.Options) error {
		_, _, err := audit.Deep(b.Context(), address, audit.DeepOptions{Options: options})
		return err
	})
}

// held stays alive for -memprofile, which is written after the benchmarks.
var held *site.Site

// BenchmarkHeld leaves in memory what deep holds while it judges.
func BenchmarkHeld(b *testing.B) {
	benchmarkVisit(b, func(address string, options audit.Options) error {
		_, bundle, err := audit.Deep(b.Context(), address, audit.DeepOptions{Options: options})
		if err != nil {
			return err
		}
		held = site.Read(bundle, nil)
		_, err = deep.Judge(held, "")
		return err
	})
}

func benchmarkVisit(b *testing.B, visit func(string, audit.Options) error) {
	err := withShop(0, func(_ *shop.Shop, address string) (err error) {
		for err == nil && b.Loop() {
			err = visit(address, audit.Options{TrustTarget: true, Browser: audit.BrowserOff})
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
}
