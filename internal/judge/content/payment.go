package content

import (
	"cmp"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// judgePayment credits markup that says how the business, or one of its offers, is paid.
func judgePayment(s *site.Site, nodes []identity.Node) []capability.Finding {
	var offers []identity.Node
	for _, p := range s.Readable {
		schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
			if thing.Has("acceptedPaymentMethod") && thing.Is("Offer") {
				offers = append(offers, identity.Node{Thing: thing, Page: p})
			}
		})
	}
	for _, node := range append(offers, nodes...) {
		methods := cmp.Or(strings.Join(node.Texts("paymentAccepted"), ", "), enumeration(node.Thing, "acceptedPaymentMethod"))
		if strings.Trim(methods, ", ") != "" {
			detail := "Structured data says how to pay (" + quote(methods) + "), but an agent cannot pay with it"
			return []capability.Finding{finding(capability.Pay, report.Partial, node.Page, detail)}
		}
	}
	return nil
}
