// Package access is the example shop's credentials, scopes, consent and ownership.
package access

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "access"}
