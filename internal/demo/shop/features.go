package shop

import (
	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop/access"
	"github.com/doorknock/doorknock/internal/demo/shop/acp"
	"github.com/doorknock/doorknock/internal/demo/shop/catalogue"
	"github.com/doorknock/doorknock/internal/demo/shop/checkouts"
	"github.com/doorknock/doorknock/internal/demo/shop/developers"
	"github.com/doorknock/doorknock/internal/demo/shop/events"
	"github.com/doorknock/doorknock/internal/demo/shop/exports"
	"github.com/doorknock/doorknock/internal/demo/shop/feed"
	"github.com/doorknock/doorknock/internal/demo/shop/feedback"
	"github.com/doorknock/doorknock/internal/demo/shop/forms"
	"github.com/doorknock/doorknock/internal/demo/shop/harness"
	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/languages"
	"github.com/doorknock/doorknock/internal/demo/shop/limits"
	"github.com/doorknock/doorknock/internal/demo/shop/orders"
	"github.com/doorknock/doorknock/internal/demo/shop/policies"
	"github.com/doorknock/doorknock/internal/demo/shop/replay"
	"github.com/doorknock/doorknock/internal/demo/shop/search"
	"github.com/doorknock/doorknock/internal/demo/shop/till"
	"github.com/doorknock/doorknock/internal/demo/shop/ucp"
)

// Features lists the areas of the shop.
func Features() feature.List[*kit.Kit] {
	return feature.List[*kit.Kit]{
		catalogue.Feature,
		policies.Feature,
		forms.Feature,
		developers.Feature,
		feed.Feature,
		orders.Feature,
		checkouts.Feature,
		ucp.Feature,
		languages.Feature,
		replay.Feature,
		events.Feature,
		limits.Feature,
		search.Feature,
		feedback.Feature,
		harness.Feature,
		till.Feature,
		exports.Feature,
		acp.Feature,
		access.Feature,
	}
}
