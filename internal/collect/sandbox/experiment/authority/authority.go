// Package authority holds the experiments on who may act, and on what.
package authority

import "github.com/doorknock/doorknock/internal/collect/sandbox"

var commits = []string{sandbox.Commit}

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments = []sandbox.Experiment{
	{Name: "narrow-scope", Needs: commits, Run: tryNarrow},
	{Name: "authorisation-limits", Needs: commits, Run: tryLimits},
	{Name: "bad-credentials", Needs: commits, Run: tryBadCredentials},
	{Name: "wrong-audience", Needs: commits, Run: tryWrongAudience},
	{Name: "denials", Needs: commits, Run: collectDenials},
	{Name: "expired-session", Needs: commits, Uses: []string{sandbox.Status}, Run: tryExpiredSession},
	{Name: "isolation", Needs: commits, Uses: []string{sandbox.Status, sandbox.Cancel, sandbox.Review, sandbox.Abandon}, Run: tryIsolation},
	{Name: "ownership-proofs", Needs: []string{roleChallenge, roleProve, roleClaim}, Uses: []string{roleClaims, roleAgeChallenge}, Run: tryProofs},
	{Name: "consent", Needs: []string{roleConsent, roleShared}, Uses: []string{roleUnshared, roleWithdraw, roleAgeConsent, sandbox.Effects}, Run: tryConsent},
	{Name: "tool-boundaries", Needs: commits, Uses: []string{sandbox.Status}, Direct: outlineTools, Run: tryTools},
}

const (
	roleChallenge    = "challenge"
	roleProve        = "prove"
	roleClaim        = "claim"
	roleClaims       = "claims"
	roleAgeChallenge = "expire_challenge"
	roleConsent      = "consent"
	roleShared       = "shared"
	roleUnshared     = "unshared"
	roleWithdraw     = "withdraw"
	roleAgeConsent   = "expire_consent"
)

// Roles describes the roles and hooks that they add.
var Roles = []sandbox.Role{
	{Name: roleChallenge, About: "starts a claim to a domain or an organisation", Example: "http: {url: /domains, json: {domain: \"{domain}\"}}\nid: $.id"},
	{Name: roleProve, Hook: true, About: "does what the real owner would, and reads any proof as {proof}",
		Example: "http: {url: \"/test/domains/{id}/mail\"}\nread: {proof: $.code}"},
	{Name: roleClaim, About: "asks for a claim to be verified", Example: "http: {url: \"/domains/{id}/verify\", json: {code: \"{proof}\"}}"},
	{Name: roleClaims, Hook: true, About: "lists every customer's verified claims", Example: "http: {url: /test/domains?verified=true}\nitems: $.domains[*]"},
	{Name: roleAgeChallenge, Hook: true, About: "makes a claim's proof run out", Example: "http: {method: POST, url: \"/test/domains/{id}/expire\"}"},
	{Name: roleConsent, About: "gives a consent", Example: "http: {url: /consents, json: {scope: phone}}\nid: $.id"},
	{Name: roleShared, About: "reads or does what the consent allows", Example: "http: {url: \"/consents/{id}/phone\"}"},
	{Name: roleUnshared, About: "asks for something that the consent does not cover", Example: "http: {url: \"/consents/{id}/address\"}"},
	{Name: roleWithdraw, About: "withdraws a consent", Example: "http: {method: DELETE, url: \"/consents/{id}\"}"},
	{Name: roleAgeConsent, Hook: true, About: "makes a consent run out", Example: "http: {method: POST, url: \"/test/consents/{id}/expire\"}"},
}

// The labels of the calls around an attempt on a record.
const (
	labelBefore = "before"
	labelAfter  = "after"
)
