package plan

// Events declares how webhooks are signed and read.
type Events struct{}
