package a2a

import (
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// The error codes that A2A adds to JSON-RPC.
const (
	firstErrorCode = -32001
	lastErrorCode  = -32009
)

// AnswersAsAgent reports whether a body is what an A2A server says, in either
// binding, when asked for the task with a made-up id.
func AnswersAsAgent(body []byte, taskID string) bool {
	root, err := doctree.ParseJSON(body)
	if err != nil {
		return false
	}
	for _, task := range []*doctree.Node{root, root.Get("result")} {
		if task.FirstText("id") != "" && task.Get("status", "state") != nil {
			return true
		}
	}
	words := strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}, strings.ToLower(strings.ReplaceAll(string(body), taskID, "")))
	code, _ := strconv.Atoi(root.Get("error").FirstText("code") + root.FirstText("code"))
	if code <= firstErrorCode && code >= lastErrorCode {
		// Other JSON-RPC servers use these numbers too, for a lost session or a missing key.
		return strings.Contains(words, "task") || !strings.Contains(words, "session") && !strings.Contains(words, "unauthori")
	}
	// MCP has a tasks/get of its own, and answers an unknown id with "invalid params".
	return code != -32602 && strings.Contains(words, "tasknotfound")
}
