// Package replay is the example shop's safe retries.
package replay

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "replay"}
