//go:build unix

package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/bench/internal/shop"
	"github.com/doorknock/doorknock/internal/collect/guard"
)

// measureFloor holds a whole scan, from the start of its process, against the
// time that its requests alone must take.
func (b *bench) measureFloor(ctx context.Context) error {
	return withShop(farLatency, func(site *shop.Shop, address string) error {
		var runs costs
		var requests, repeated int
		for range b.runs {
			spent, err := b.once(ctx, b.scan(address))
			if err != nil {
				return err
			}
			log := site.TakeLog()
			runs, requests, repeated = append(runs, spent), len(log), max(repeated, repeats(log))
		}
		took, least := runs.median().Wall, floor(requests)
		b.table.add("`scan` against its floor, 50 ms", ratio(took, least), atMost(1.3, "×"),
			fmt.Sprintf("%s against %s: %d requests, a chain of %d", span(took), span(least), requests, shop.Chain))

		if _, err := b.once(ctx, b.deep(address, "--browser", "off")); err != nil {
			return err
		}
		log := site.TakeLog()
		b.table.add("URLs fetched twice", float64(repeated+repeats(log)), atMost(0, ""),
			fmt.Sprintf("the shop's log of `scan`, and of `deep`'s %d requests", len(log)))
		return nil
	})
}

func floor(requests int) time.Duration {
	return max(shop.Chain*farLatency, time.Duration(requests)*farLatency/guard.PerHost)
}

// repeats counts the GETs of an address that was read before. A conversation with a door is many POSTs by nature.
func repeats(log []shop.Request) int {
	seen, repeated := map[string]bool{}, 0
	for _, request := range log {
		if request.Method != http.MethodGet {
			continue
		}
		if seen[request.Path] {
			repeated++
		}
		seen[request.Path] = true
	}
	return repeated
}
