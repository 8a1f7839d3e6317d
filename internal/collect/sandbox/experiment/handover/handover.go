// Package handover holds the experiments on handing one job to an agent: approval, the record and command-line tools.
package handover

import "github.com/doorknock/doorknock/internal/collect/sandbox"

const (
	roleRequest     = "request_approval"
	roleSelfApprove = "self_approve"
	roleRecord      = "record"
	roleUnconfirmed = "commit_unconfirmed"
	roleInvalid     = "invalid"
	roleHelp        = "help"
	roleWebCommit   = "web_commit"
	roleUnapproved  = "setup_unapproved"
	hookApprove     = "approve"
	hookExpire      = "expire_approval"
	hookRevoke      = "revoke"
)

// The principals that these experiments look for in a plan.
const (
	person    = "person"
	revocable = "revocable"
)

var commits = []string{sandbox.Commit}

// Experiments lists the experiments of this package, in the order in which they run.
var Experiments = []sandbox.Experiment{
	{Name: "help", Needs: []string{roleHelp}, Run: readHelp},
	{Name: "approval", Needs: commits, Uses: []string{roleUnapproved, roleRequest, hookApprove, hookExpire}, Run: tryApprovals},
	{Name: "self-approval", Needs: commits, Uses: []string{roleUnapproved, roleRequest, roleSelfApprove, hookApprove}, Run: trySelfApproval},
	{Name: "approval-request", Needs: []string{sandbox.Commit, roleRequest}, Uses: []string{roleUnapproved}, Run: readRequest},
	{Name: "unconfirmed", Needs: []string{sandbox.Commit, roleUnconfirmed}, Run: leaveUnconfirmed},
	{Name: "wrong-call", Needs: []string{roleInvalid}, Uses: []string{sandbox.Setup, sandbox.Effects}, Run: callWrongly},
	{Name: "resume", Needs: []string{sandbox.Commit, sandbox.Setup}, Uses: []string{sandbox.Review, sandbox.Status}, Run: resume},
	{Name: "web-result", Needs: []string{roleWebCommit}, Uses: []string{sandbox.Setup}, Run: commitOnTheWeb},
	{Name: "record", Needs: commits, Uses: []string{roleRecord}, Run: recordAgent},
	{Name: "own-action", Needs: commits, Uses: []string{roleRecord}, Run: recordPerson},
	{Name: "undo", Needs: []string{sandbox.Commit, sandbox.Cancel}, Uses: []string{roleRecord, sandbox.Status}, Run: undo},
	{Name: "revocation", Needs: []string{sandbox.Commit, hookRevoke}, Uses: []string{roleRecord}, Run: revoke},
}

// Roles describes the roles and hooks that they add.
var Roles = []sandbox.Role{
	{Name: roleRequest, About: "asks, as the agent, for the person's approval",
		Example: "http: {url: /approvals, json: {booking: \"{id}\", amount: 2000}}\nid: $.id\nvary: {$.amount: 100}"},
	{Name: roleSelfApprove, About: "is a route by which the agent might approve its own request", Example: "http: {method: POST, url: \"/approvals/{approval}/approve\"}"},
	{Name: roleUnapproved, About: "makes a fixture that the person has not approved", Example: "http: {url: /bookings, json: {slot: \"10:00\"}}\nid: $.id"},
	{Name: roleRecord, About: "lists the record that the person can see", Example: "http: {url: /account/activity}\nas: person\nitems: $.entries[*]"},
	{Name: roleUnconfirmed, About: "is the command of commit without its confirmation flag", Example: "command: [shop, orders, cancel, \"{id}\"]"},
	{Name: roleInvalid, About: "makes a wrong call", Example: "command: [shop, orders, cancel, --date, never]"},
	{Name: roleHelp, About: "prints the command's help", Example: "command: [shop, --help]"},
	{Name: roleWebCommit, About: "does the job through the website's form, and ends on the result page", Example: "http: {url: /book, form: {name: \"{name}\"}}"},
	{Name: hookApprove, Hook: true, About: "approves a request by the person's own route", Example: "http: {method: POST, url: \"/account/approvals/{approval}\"}\nas: person"},
	{Name: hookExpire, Hook: true, About: "makes an approval run out", Example: "http: {method: POST, url: \"/test/approvals/{approval}/expire\"}"},
	{Name: hookRevoke, Hook: true, About: "withdraws the access of the principal revocable", Example: "http: {method: DELETE, url: /account/keys/revocable}\nas: person"},
}
