package plan

import (
	"encoding/json"
	"fmt"
)

// Stored reads the redacted plan that an evidence bundle keeps. No content gives an empty plan.
func Stored(content []byte) (*Plan, error) {
	stored := &Plan{}
	if len(content) == 0 {
		return stored, nil
	}
	if err := json.Unmarshal(content, stored); err != nil {
		return nil, fmt.Errorf("the bundle is damaged: its plan cannot be read: %w", err)
	}
	return stored, nil
}
