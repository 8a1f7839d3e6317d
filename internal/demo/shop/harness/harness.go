// Package harness holds the defect that keeps the example shop's test runs from being repeatable.
package harness

import (
	"net/http"
	"sync/atomic"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
)

const failEvery = 3

var flakyOrders = kit.Defect{ID: "flaky-orders", Check: "EVAL-04", About: "Every third order fails for no reason"}

// Feature adds the defect to the shop.
var Feature = kit.Feature{Name: "harness", Serve: serve, Defects: []kit.Defect{flakyOrders}}

func serve(k *kit.Kit) error {
	var orders atomic.Int64
	k.Use(kit.LayerTrouble, func(route kit.Route, next http.Handler) http.Handler {
		if !route.Commits || !k.Defects.On(flakyOrders) {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if orders.Add(1)%failEvery == 0 {
				http.Error(w, "Bad Gateway", http.StatusBadGateway)
				return
			}
			next.ServeHTTP(w, r)
		})
	})
	return nil
}
