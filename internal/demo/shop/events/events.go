// Package events is the example shop's webhooks.
package events

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "events"}
