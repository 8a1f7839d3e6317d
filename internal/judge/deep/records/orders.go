package records

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

// A caller is what all the traces of one request say of who made it.
type caller struct {
	agent, userAgent, mandate string
	authenticated             bool
}

func callers(traces table) map[string]caller {
	all := map[string]caller{}
	for _, trace := range traces.rows {
		if id := trace.get("request"); id != "" {
			c := all[id]
			all[id] = caller{
				cmp.Or(c.agent, trace.get("agent")), cmp.Or(c.userAgent, trace.get("user_agent")), cmp.Or(c.mandate, trace.get("mandate")),
				c.authenticated || trace.get("auth") != "",
			}
		}
	}
	return all
}

// onlySaid reports whether the agent's name was copied from the header that any caller can set.
func (c caller) onlySaid() bool {
	return c.agent == c.userAgent && strings.Contains(c.agent, "/") || strings.HasPrefix(c.agent, "Mozilla/")
}

func (r row) orderName() string { return strings.TrimSpace("order " + r.get("id")) }

// attribution judges OPS-01.
func attribution(in *check.Input, f *check.Finding) {
	if !require(in, f, evidence.ExportTraces, evidence.ExportOrders) {
		return
	}
	traces, orders := use(in, f, evidence.ExportTraces), use(in, f, evidence.ExportOrders)
	if ready := traces.has(f, "request", "agent", "auth"); !orders.has(f, "request") || !ready {
		return
	}
	const expected = "an order leads to a request from an authenticated client"
	requests, linked := callers(traces), 0
	for _, order := range orders.rows {
		switch c, traced := requests[order.get("request")]; {
		case order.get("request") == "":
			order.broke(f, "", expected, "%s names no request", order.orderName())
		case !traced:
			f.Gap("Some orders' requests are not in the exported traces.", "Export the orders and the traces of the same period.")
		case !c.authenticated || c.agent == "" || c.onlySaid():
			order.broke(f, "", expected, "the request for %s has no authenticated client, at most a User-Agent", order.orderName())
		case order.could("agent") && order.get("agent") != c.agent:
			order.broke(f, "", expected, "%s names the agent %q, and its request came from %q", order.orderName(), order.get("agent"), c.agent)
		default:
			linked++
		}
	}
	f.Ratio("linked_requests", linked, "sampled_requests", len(orders.rows))
	f.Summarise("%d of %d orders lead to a request from an authenticated client.", linked, len(orders.rows))
}

var links = []string{"mandate", "checkout", "agent", "payment", "payment_result"}

// chain judges OPS-04.
func chain(in *check.Input, f *check.Finding) {
	if !require(in, f, evidence.ExportOrders) {
		return
	}
	orders, requests := use(in, f, evidence.ExportOrders), callers(use(in, f, evidence.ExportTraces))
	mapped, whole := orders.has(f, slices.Concat([]string{"id"}, links)...), 0
	for _, order := range orders.rows {
		before := len(f.Failures)
		order.exposes(f, "references, and no secret")
		if lacking := order.lacks(links...); lacking != "" {
			order.broke(f, "", "an order links to its mandate, checkout, agent and payment result", "%s has no %s", order.orderName(), lacking)
		}
		c := requests[order.get("request")]
		for _, link := range [][2]string{{"agent", c.agent}, {"mandate", c.mandate}} {
			if own := order.get(link[0]); own != "" && link[1] != "" && own != link[1] {
				order.broke(f, "", "an order and its request agree", "%s has the %s %q, and its request %q", order.orderName(), link[0], own, link[1])
			}
		}
		if mapped && len(f.Failures) == before {
			whole++
		}
	}
	f.Ratio("whole_chains", whole, "sampled_orders", len(orders.rows))
	f.Summarise("%d of %d orders link to their mandate, checkout, agent and payment, with no secret.", whole, len(orders.rows))
}

// lacks names the fields that a record has a place for and leaves empty.
func (r row) lacks(fields ...string) string {
	empty := slices.DeleteFunc(slices.Clone(fields), func(field string) bool { return !r.could(field) || r.get(field) != "" })
	return strings.ReplaceAll(strings.Join(empty, " or "), "_", " ")
}
