package plan

// Feedback declares what the tests of feedback and untrusted input need.
type Feedback struct{}
