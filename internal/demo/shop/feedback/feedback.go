// Package feedback is the example shop's feedback and published answers.
package feedback

import "github.com/doorknock/doorknock/internal/demo/shop/kit"

// Feature adds them to the shop.
var Feature = kit.Feature{Name: "feedback"}
