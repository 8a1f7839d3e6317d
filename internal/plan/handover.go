package plan

// Handover declares what the sandbox tests of one job need.
type Handover struct{}
