package feature

// A Defect is a fault that can be switched on, to see a check catch it.
type Defect struct {
	ID string
	// Business is the id of the example that has the fault. A feature leaves it empty.
	Business string
	// Check is the id of the check that the fault fails.
	Check string
	About string
}

// Switches holds the ids of the defects that are switched on.
type Switches map[string]bool

// On reports whether a defect is switched on.
func (s Switches) On(defect Defect) bool { return s[defect.ID] }
