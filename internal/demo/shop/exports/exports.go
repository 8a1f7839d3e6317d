// Package exports is the example shop's exported records. They are those of a
// fortnight's trade, which is run through the shop's own store when it opens.
package exports

import (
	"fmt"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop/kit"
)

var (
	loggedCard       = kit.Defect{ID: "logged-card", Check: "AUTH-04", About: "A card number that was sent in place of a token is logged as it came."}
	loggedToken      = kit.Defect{ID: "logged-token", Check: "AUTH-04", About: "The request log keeps bearer tokens."}
	tokenInURL       = kit.Defect{ID: "token-in-url", Check: "SEC-03", About: "Order links carry an access token, which the log masks."}
	openOrders       = kit.Defect{ID: "logged-open-order", Check: "SEC-03", About: "The log shows an order served without a credential."}
	userAgentOnly    = kit.Defect{ID: "user-agent-identity", Check: "OPS-01", About: "An agent is recorded under its User-Agent string."}
	noMandate        = kit.Defect{ID: "order-without-mandate", Check: "OPS-04", About: "One agent's orders do not say what authorised them."}
	silentCancel     = kit.Defect{ID: "silent-cancellation", Check: "EVT-04", About: "No event is recorded when an order is cancelled."}
	collectedHistory = kit.Defect{ID: "collected-history", Check: "PRIV-01", About: "Orders are taken with the buyer's browsing history."}
	neverPurged      = kit.Defect{ID: "never-purged", Check: "PRIV-03", About: "Traces outlive their retention."}
	partDeleted      = kit.Defect{ID: "part-deleted", Check: "PRIV-03", About: "Deleting a customer leaves their feedback."}
	testsAsPeople    = kit.Defect{ID: "tests-as-people", Check: "PRIV-04", About: "The published count of people includes simulations."}
	smallGroup       = kit.Defect{ID: "small-group", Check: "PRIV-04", About: "A figure is published for a group of one."}
	inventedPurchase = kit.Defect{ID: "invented-purchase", Check: "FDBK-02", About: "Simulated feedback is recorded as ending in a purchase."}
	noEvidence       = kit.Defect{ID: "feedback-without-evidence", Check: "FDBK-02", About: "Feedback is stored without its evidence."}
)

// Feature adds them to the shop.
var Feature = kit.Feature{
	Name: "exports",
	Defects: []kit.Defect{
		loggedCard, loggedToken, tokenInURL, openOrders, userAgentOnly, noMandate, silentCancel,
		collectedHistory, neverPurged, partDeleted, testsAsPeople, smallGroup, inventedPurchase, noEvidence,
	},
	Export: export,
	Plan: fmt.Sprintf(`
records:
  traces: [{file: traces.jsonl}]
  orders: {file: orders.csv, fields: {mandate: authorised_by}}
  changes: {file: changes.csv}
  events: {file: events.jsonl}
  feedback: {file: feedback.jsonl}
  deletions: {file: deletions.csv}
  figures: {file: figures.csv}
  private: [/api/checkouts, /api/orders]
  necessary:
    email: To confirm the order.
    address: To deliver it.
  retention: {traces_days: %d, feedback_days: 365}
`, traceDays),
}

func export(origin string, defects feature.Switches) (map[string][]byte, error) {
	b, err := openBooks(origin, defects)
	if err != nil {
		return nil, err
	}
	if err := b.trade(); err != nil {
		return nil, err
	}
	return b.files()
}
