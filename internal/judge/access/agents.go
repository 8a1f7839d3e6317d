package access

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
)

// Purpose is why an AI agent fetches pages.
type Purpose string

// The purposes of AI agents.
const (
	Training Purpose = "training"
	Search   Purpose = "search"
	// Assistant is an agent that acts for a person who is waiting.
	Assistant Purpose = "assistant"
)

// An Agent is an AI user agent that robots.txt can name.
type Agent struct {
	Token    string  `json:"token"`
	Operator string  `json:"operator"`
	Purpose  Purpose `json:"purpose"`
}

//go:embed agents.json
var agentsJSON []byte

var knownAgents = sync.OnceValue(func() []Agent {
	var agents []Agent
	if err := json.Unmarshal(agentsJSON, &agents); err != nil {
		panic(fmt.Sprintf("access: embedded agents.json: %v", err))
	}
	return agents
})

// Agents returns every known AI user agent, ordered by operator.
func Agents() []Agent { return slices.Clone(knownAgents()) }
