package doors_test

import (
	"encoding/json"
	"strings"
	"testing"
)

const (
	cardPath   = "/.well-known/agent-card.json"
	agentPath  = "/a2a/v1"
	noSuchTask = `{"code": -32001, "message": "Task not found"}`
)

func TestPublishedAgentCards(t *testing.T) {
	for name, path := range map[string]string{"a2a/card-v0.2.6": "/.well-known/agent.json", "a2a/card-v0.3.0": cardPath, "a2a/card-v1.0": cardPath} {
		t.Run(name, func(t *testing.T) {
			card := files{path: sample(t, name)}
			// Planning routes and drawing maps are no steps of a customer's journey.
			shop{files: card, refusals: files{agentPath: noSuchTask}}.scan(t).expect(t, "message")
			shop{files: card}.scan(t).expect(t, "")
		})
	}
}

func TestPublishedAP2Declaration(t *testing.T) {
	var examples []struct{ Body json.RawMessage }
	if err := json.Unmarshal([]byte(sample(t, "ap2/v0.1/a2a-extension-examples")), &examples); err != nil {
		t.Fatal(err)
	}
	// The sample is a shopper's card, and names no endpoint.
	shopper := strings.Replace(string(examples[1].Body), "{", `{"url": "https://travel.example`+agentPath+`",`, 1)
	merchant := strings.Replace(shopper, `"shopper"`, `"merchant"`, 1)
	answers := files{agentPath: noSuchTask}
	shop{files: files{cardPath: shopper}, refusals: answers}.scan(t).expect(t, "message book")
	shop{files: files{cardPath: merchant}, refusals: answers}.scan(t).expect(t, "message book pay")
	shop{files: files{cardPath: merchant}}.scan(t).expect(t, "")
}
