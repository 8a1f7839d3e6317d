// Package policies is the example shop's terms: for delivery, returns and the
// warranty, and for crawlers and agents.
package policies

import (
	"embed"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed *.html
var templates embed.FS

//go:embed robots.txt
var robots string

var (
	blockedSearch = kit.Defect{ID: "robots-against-policy", Check: "DISC-02", About: "robots.txt shuts out a search crawler that the policy welcomes"}
	lostPage      = kit.Defect{ID: "lost-page", Check: "EVAL-01", About: "The delivery page that the tasks name has moved, with no redirect"}
)

// Feature is the policy pages and robots.txt.
var Feature = kit.Feature{
	Name: "policies", Serve: serve,
	Defects: []kit.Defect{
		blockedSearch, lostPage,
		{ID: "vague-returns", Check: "SHIP-02", About: "The returns policy gives no window, cost or exclusions"},
		{ID: "no-time-zone", Check: "LOC-01", About: "The delivery page gives a cut-off with no time zone and a parcel limit with no unit"},
	},
	Plan: `
task_set:
  pages: [/delivery, /returns, /warranty]
  tasks:
    - {name: Find the cost of delivery, page: /delivery, expect: £3.95}
    - {name: Find the return window, page: /returns, expect: 30 days}
    - {name: Find the length of the warranty, page: /warranty, expect: 2 years}
`,
}

func serve(k *kit.Kit) error {
	k.Site.Robots = robots
	if k.Defects.On(blockedSearch) {
		k.Site.Robots = strings.Replace(robots, "User-agent: OAI-SearchBot\n", "", 1) + "\nUser-agent: OAI-SearchBot\nDisallow: /\n"
	}
	delivery := "/delivery"
	if k.Defects.On(lostPage) {
		delivery = "/shipping"
	}
	k.Site.Fixed(delivery, web.Page{Template: "delivery", Title: "Delivery", Description: "Where we deliver, how soon and at what cost."})
	k.Site.Fixed("/returns", web.Page{Template: "returns", Title: "Returns policy", Description: "How to return goods or cancel an order."})
	k.Site.Fixed("/warranty", web.Page{Template: "warranty", Title: "Warranty", Description: "What our warranty covers, and for how long."})
	k.Site.Fixed("/agent-policy", web.Page{Template: "agent-policy", Title: "AI agent and crawler policy", Description: "What crawlers, assistants and integrations may do here."})
	return k.Site.Templates(templates)
}
