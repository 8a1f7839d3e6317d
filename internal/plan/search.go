package plan

// Search declares queries with their known matches.
type Search struct{}
