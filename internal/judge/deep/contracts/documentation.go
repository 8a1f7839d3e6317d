package contracts

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
)

// A behaviour is something that only a sandbox or an audit can show, and the ways in which a site may document it.
type behaviour struct {
	checks string
	what   string
	// Any one of the following documents it.
	operation func(*api.Description, api.Operation) bool
	document  func(*api.Description) bool
	tool      func(evidence.Operation) bool
	// declared are capabilities of a UCP or ACP profile, by the end of their name.
	declared []string
	// said are lists of words.txt that must all turn up in one paragraph of the documentation.
	said []string
}

var behaviours = []behaviour{
	{checks: "IDEM-01 IDEM-02 IDEM-03 IDEM-04 REL-03", what: "an idempotency key", document: takesKey, tool: toolTakesKey, said: []string{"idempotency"}},
	{checks: "CHK-01 CHK-02 AUTH-01", what: "a UCP or ACP checkout", declared: []string{"checkout"}},
	{checks: "CHK-03", what: "a 409 answer to a change that conflicts", operation: both(changes, answers("409"))},
	{checks: "OPS-01", what: "a way for agents to identify themselves", operation: takes("signatureagent", "ucpagent"), said: []string{"bot-identity"}},
	{checks: "OPS-02", what: "a rate limit", operation: answers("429"), said: []string{"rate-limit"}},
	{checks: "OPS-03", what: "a 429 answer with Retry-After", operation: saysWhenToRetry, said: []string{"retry-after"}},
	{checks: "OPS-04", what: "an id for each request", operation: takes("requestid", "xrequestid", "xcorrelationid"), said: []string{"request-id"}},
	{checks: "EVT-01", what: "signed webhooks", document: webhooksWith("signature"), said: []string{"webhook", "signature"}},
	{checks: "EVT-02", what: "an id for each webhook event", document: webhooksWith("event-id"), said: []string{"webhook", "event-id"}},
	{checks: "EVT-03", what: "repeated delivery of webhooks", document: webhooksWith("redelivery"), said: []string{"webhook", "redelivery"}},
	{checks: "AUTH-02 TOOL-03", what: "OAuth scopes", document: hasScopes, said: []string{"scope"}},
	{checks: "AUTH-03 ACCT-02", what: "a 401 answer to missing or expired credentials", operation: answers("401")},
	{checks: "ACCT-03", what: "a 403 answer to a caller without the right", operation: answers("403")},
	{checks: "FIND-01", what: "a search", operation: takes("q", "query", "search"), tool: toolNamed([]string{"search", "find"}), declared: []string{"catalog.search"}},
	{checks: "FIND-02", what: "paging", operation: takes(pagingInputs...), tool: toolTakes(pagingInputs...), said: []string{"paging"}},
	{checks: "FORM-02", what: "typed validation errors", operation: typedErrors},
	{checks: "CART-01", what: "a cart", operation: named([]string{"cart", "basket"}), tool: toolNamed([]string{"cart", "basket"}), declared: []string{"cart", "carts"}},
	{checks: "SHIP-01", what: "delivery options in its checkout", declared: []string{"fulfillment"}},
	{checks: "SHIP-03", what: "a way to read an order's status", operation: both(readsOne, named(purchases)), tool: toolNamed([]string{"get", "status", "track"}, purchases), declared: []string{"order", "orders"}},
	{checks: "SHIP-04", what: "a way to cancel or refund", operation: both(changes, named(reversals, purchases)), tool: toolNamed(reversals, purchases)},
	{checks: "TOOL-02", what: "which tools only read", tool: func(tool evidence.Operation) bool { return tool.ReadOnly != nil }},
	{checks: "TOOL-04", what: "a limit on the size of answers", operation: takes(sizeInputs...), tool: toolTakes(sizeInputs...)},
	{checks: "REL-02", what: "a 202 answer for work that goes on in the background", operation: answers("202")},
}

var (
	pagingInputs = []string{"cursor", "page", "offset", "pagetoken", "startingafter", "pagination"}
	sizeInputs   = []string{"limit", "pagesize", "perpage", "maxresults"}
	purchases    = []string{"order", "booking", "reservation", "appointment", "payment"}
	reversals    = []string{"cancel", "refund"}
)

// Documentation finds what the site publishes about checks that a public read cannot settle.
var Documentation = documentationChecks()

func documentationChecks() []check.Check {
	var checks []check.Check
	for _, b := range behaviours {
		for id := range strings.FieldsSeq(b.checks) {
			checks = append(checks, check.Check{ID: id, Judge: b.find})
		}
	}
	return checks
}

func (b behaviour) find(in *check.Input, f *check.Finding) {
	for _, d := range descriptions(in) {
		inOperation := func(operation api.Operation) bool { return b.operation(d.Description, operation) }
		if b.document != nil && b.document(d.Description) || b.operation != nil && slices.ContainsFunc(d.Operations, inOperation) {
			f.Saw(d.exchange)
		}
	}
	for _, door := range doorsOf(in, evidence.DoorMCP, evidence.DoorWebMCP) {
		if b.tool != nil && slices.ContainsFunc(door.Operations, b.tool) {
			sawDoor(in, f, door)
		}
	}
	for _, door := range doorsOf(in, evidence.DoorUCP, evidence.DoorACP) {
		if door.Status == evidence.DoorLive && door.Commerce != nil && slices.ContainsFunc(door.Commerce.Declared, b.isDeclared) {
			f.Saw(documentOf(in, door))
		}
	}
	for _, p := range paragraphs(in) {
		if len(b.said) > 0 && !slices.ContainsFunc(b.said, func(list string) bool { return !p.said[list] }) {
			f.Saw(p.exchange)
		}
	}
	if len(f.Artifacts) > 0 {
		f.Summarise("The site documents %s.", b.what)
	}
}

func (b behaviour) isDeclared(declaration evidence.Declaration) bool {
	return slices.ContainsFunc(b.declared, func(name string) bool { return strings.HasSuffix("."+declaration.Name, "."+name) })
}

// A paragraph is one of the documentation's, with the word lists that it has a phrase of.
type paragraph struct {
	exchange *evidence.Exchange
	said     map[string]bool
}

type paragraphsKey struct{}

// paragraphs leaves out a site with no door, whose articles may explain these things without offering them.
func paragraphs(in *check.Input) []paragraph {
	return check.Shared(in, paragraphsKey{}, func(in *check.Input) []paragraph {
		if len(in.Doors) == 0 {
			return nil
		}
		var found []paragraph
		for _, w := range developerDocs(in).writings {
			for line := range strings.Lines(w.text) {
				if said := wordLists().In(line); len(said) > 0 && !said["denial"] {
					found = append(found, paragraph{w.exchange, said})
				}
			}
		}
		return found
	})
}
