//go:build unix

package main

import (
	"net/http"
	"testing"
	"time"

	"github.com/doorknock/doorknock/bench/internal/shop"
	"github.com/doorknock/doorknock/internal/audit"
)

func TestTheShopHasTwentyPagesOfAboutAHundredKilobytes(t *testing.T) {
	site, err := shop.New(0)
	if err != nil || len(shop.Paths()) != 20 {
		t.Fatalf("%d pages, %v", len(shop.Paths()), err)
	}
	for _, path := range shop.Paths() {
		if size := len(site.Page(path)); size < 90_000 || size > 110_000 {
			t.Errorf("%s has %d bytes", path, size)
		}
	}
}

func TestNoAddressIsFetchedTwice(t *testing.T) {
	options := audit.Options{TrustTarget: true, Browser: audit.BrowserOff}
	err := withShop(0, func(site *shop.Shop, address string) error {
		scan, _, err := audit.Scan(t.Context(), address, options)
		if err != nil {
			return err
		}
		if log := site.TakeLog(); repeats(log) > 0 {
			t.Errorf("scan asked for %v", log)
		}
		if _, _, err := audit.Deep(t.Context(), address, audit.DeepOptions{Options: options}); err != nil {
			return err
		}
		if log := site.TakeLog(); repeats(log) > 0 || len(log) < len(shop.Paths()) {
			t.Errorf("deep asked for %v", log)
		}
		return checkScan(scan)
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyASecondGETIsARepeat(t *testing.T) {
	get, post := shop.Request{Method: http.MethodGet, Path: "/mcp"}, shop.Request{Method: http.MethodPost, Path: "/mcp"}
	if got := repeats([]shop.Request{post, post, get, {Method: http.MethodGet, Path: "/"}, get}); got != 1 {
		t.Errorf("%d repeats, want 1", got)
	}
}

func TestTheFloorIsTheLongerOfChainAndCount(t *testing.T) {
	for requests, want := range map[int]time.Duration{6: 200 * time.Millisecond, 51: 425 * time.Millisecond} {
		if got := floor(requests); got != want {
			t.Errorf("%d requests: %s, want %s", requests, got, want)
		}
	}
}
