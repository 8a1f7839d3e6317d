// Package search is the example shop's search and paging.
package search

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "search"}
