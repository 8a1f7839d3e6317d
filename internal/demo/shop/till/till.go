// Package till is the example shop's checkout for people, with sign-in.
package till

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "till"}
