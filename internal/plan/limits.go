package plan

// Limits declares the agreed quota and the budgets for time and size.
type Limits struct{}
