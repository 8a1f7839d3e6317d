package plan

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// Stored reads the redacted plan that an evidence bundle keeps. No content gives an empty plan.
func Stored(content []byte) (*Plan, error) {
	stored := &Plan{}
	if len(content) == 0 {
		return stored, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.UseNumber()
	if err := decoder.Decode(stored); err != nil {
		return nil, fmt.Errorf("the bundle is damaged: its plan cannot be read: %w", err)
	}
	return stored, nil
}
