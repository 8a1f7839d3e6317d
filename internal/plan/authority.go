package plan

// Authority declares what the tests of credentials and consent need.
type Authority struct{}
