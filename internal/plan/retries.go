package plan

// Retries declares the changing operations that no role covers (IDEM-01).
type Retries struct {
	// Others binds each further changing operation, under a name of your choice, so that it can be sent twice.
	Others map[string]*Action `json:"others,omitempty"`
	// Harmless says why an operation, named as in "POST /search" or by its tool, needs no key.
	Harmless map[string]string `json:"harmless,omitempty" format:"reason"`
}

// OtherRole is the role under which one of Retries.Others is bound.
func OtherRole(name string) string { return "retries." + name }
