// Package acp is the example shop's ACP checkout.
package acp

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "acp"}
