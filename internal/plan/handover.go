package plan

// Handover declares what the sandbox tests of one job need.
type Handover struct {
	// ApprovedInSetup says that setup has the person approve the fixture, so that commit carries no {approval}.
	ApprovedInSetup bool `json:"approved_in_setup,omitempty"`
	// ApprovalRoute is how the person really approves, where the hook approve only stands in for it.
	ApprovalRoute string `json:"approval_route,omitempty" enum:"device,passkey,approver,signed_in_page"`
	// Actor is the JSONPath, in an entry of the record, of who acted, where it has no usual name.
	Actor string `json:"actor,omitempty" format:"jsonpath"`
}
