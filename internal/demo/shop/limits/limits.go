// Package limits is the example shop's quotas, outages and background work.
package limits

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "limits"}
