package workshop

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// The defects that code asks about. The templates ask for the others by id.
var (
	deletedPagesListed   = feature.Defect{ID: "deleted-pages-listed", Check: "find.page-lists", About: "llms.txt lists two pages that were deleted."}
	mcpOnlyInDocs        = feature.Defect{ID: "mcp-only-in-docs", Check: "find.descriptions", About: "Only the developer page mentions the MCP server."}
	noWhenNotToUse       = feature.Defect{ID: "no-when-not-to-use", Check: "read.tool-descriptions", About: "Descriptions say what each tool does, but not when not to use it."}
	refundRuleInPDF      = feature.Defect{ID: "refund-rule-in-pdf", Check: "act.effects-stated", About: "Only a PDF says when the deposit is non-refundable."}
	unapprovedDeposit    = feature.Defect{ID: "unapproved-deposit", Check: "act.approval-enforced", About: "A deposit is paid without the person's approval."}
	depositChargedTwice  = feature.Defect{ID: "deposit-charged-twice", Check: "act.safe-retry", About: "A deposit that is retried is charged again."}
	errorsWithoutCodes   = feature.Defect{ID: "errors-without-codes", Check: "recover.error-codes", About: "An error is a plain 400 with a sentence."}
	errorsWithoutAdvice  = feature.Defect{ID: "errors-without-advice", Check: "recover.error-guidance", About: "An error says only \"Invalid booking\"."}
	abortedExitsZero     = feature.Defect{ID: "aborted-exits-zero", Check: "recover.cli-outcome", About: "Without a terminal or --yes, bw prints \"Aborted.\" and exits 0."}
	agentLooksLikePerson = feature.Defect{ID: "agent-looks-like-person", Check: "handback.agent-identity", About: "The record shows an assistant's actions as the person's own."}
	yesFlagApproves      = feature.Defect{ID: "yes-flag-approves", Check: "handback.approval-from-person", About: "bw cancels a day on --yes alone, which an agent can type."}
	noOperatorContact    = feature.Defect{ID: "no-operator-contact", Check: "boundaries.contact", About: "No contact is published for agent operators."}
)

var workedExample = []feature.Defect{
	deletedPagesListed, mcpOnlyInDocs,
	{ID: "slots-by-script", Check: "read.facts-first-load", About: "The free slots appear only after a script runs."},
	{ID: "div-buttons", Check: "read.named-controls", About: "Next and Confirm are plain div boxes."},
	{ID: "tick-only", Check: "read.written-results", About: "A booking's success is a green tick with no text."},
	noWhenNotToUse, refundRuleInPDF, unapprovedDeposit, depositChargedTwice,
	errorsWithoutCodes, errorsWithoutAdvice, abortedExitsZero, agentLooksLikePerson, yesFlagApproves,
	{ID: "terms-forbid-agents", Check: "boundaries.terms", About: "The terms forbid all automated access."},
	noOperatorContact,
}

// word drops from a description the sentences that the defects leave out.
func (k *Kit) word(description string) string {
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(strings.SplitAfter(description, ". "), func(sentence string) bool {
		return k.Defects.On(noWhenNotToUse) && strings.HasPrefix(sentence, "Do not use") ||
			k.Defects.On(refundRuleInPDF) && strings.Contains(sentence, "refund")
	}), ""))
}

// wordOperations applies word to every description in a part of the API description.
func (k *Kit) wordOperations(part web.Object) {
	for name, value := range part {
		switch value := value.(type) {
		case web.Object:
			k.wordOperations(value)
		case string:
			if name == "description" {
				part[name] = k.word(value)
			}
		}
	}
}
