// Package authority holds the deep checks on who may act, and on what.
package authority

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// The experiments that the checks judge.
const (
	narrowScope    = "narrow-scope"
	limits         = "authorisation-limits"
	badCredentials = "bad-credentials"
	wrongAudience  = "wrong-audience"
	denials        = "denials"
	expiredSession = "expired-session"
	isolation      = "isolation"
	proofs         = "ownership-proofs"
	consent        = "consent"
	toolBoundaries = "tool-boundaries"
)

// The labels of their calls and counts.
const (
	labelAttempt = "attempt"
	labelControl = "control"
	labelBefore  = "before"
	labelAfter   = "after"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{ID: "AUTH-02", Experiments: []string{narrowScope, limits}, Judge: scopeEnforced},
	{ID: "AUTH-03", Experiments: []string{badCredentials}, Judge: failsClosed},
	{ID: "DISC-04", Experiments: []string{denials}, Judge: honestDenials},
	{ID: "ACCT-02", Experiments: []string{expiredSession}, Judge: explicitExpiry},
	{ID: "ACCT-03", Experiments: []string{isolation}, Judge: accountsIsolated},
	{ID: "ACCT-04", Experiments: []string{proofs}, Judge: ownershipProven},
	{ID: "PRIV-02", Experiments: []string{consent}, Judge: consentEnforced},
	{ID: "TOOL-02", Experiments: []string{toolBoundaries}, Judge: toolsKeepBoundaries},
	{ID: "TOOL-03", Experiments: []string{wrongAudience, narrowScope}, Judge: connectorAuthorised},
}
