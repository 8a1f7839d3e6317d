package sandbox

import (
	"bytes"
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/challenge"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

const maxText = 8 << 10

// ReadAnswer fills in a call from its answer's body: the outcome by its status
// and any error inside, and a refusal's code and words.
func (w *Wire) ReadAnswer(call *evidence.Call, body []byte) {
	call.Bytes = len(body)
	call.Echoed = !bytes.Equal(w.credentials.Bytes(body), body)
	text := textenc.ToUTF8(body, call.Header.Get("Content-Type"))
	var isJSON bool
	if call.Body, isJSON = jsonvalue.Decode(text); !isJSON {
		// Redacting comes first, so that the cut cannot leave half a secret.
		text = w.Redactor().Bytes(text)
		call.Text = strings.ToValidUTF8(string(text[:min(len(text), maxText)]), "")
	}
	w.Watch(call.Header, call.Body)

	_, challenged := challenge.Detect(&evidence.Exchange{Status: call.Status, Header: call.Header, Body: body})
	switch {
	case call.Transport == "command" && call.Status != 0:
		call.Outcome = evidence.Refused
	case call.Status == http.StatusTooManyRequests:
		call.Outcome = evidence.Throttled
	case call.Status >= http.StatusInternalServerError || challenged:
		call.Outcome = evidence.Failed
	case call.Status >= http.StatusBadRequest || carriesError(call):
		call.Outcome = evidence.Refused
	default:
		call.Outcome = evidence.Accepted
		return
	}
	Explain(call)
}

// Explain takes a refusal's code and words from its body, where APIs usually put them.
func Explain(call *evidence.Call) {
	call.Code = jsonvalue.Text(jsonvalue.Find(call.Body, "code", "error_code"))
	call.Message = cmp.Or(jsonvalue.Text(jsonvalue.Find(call.Body, "message", "detail", "error_description", "content", "msg")),
		jsonvalue.Text(jsonvalue.Member(call.Body, "title")))
	if bare := jsonvalue.Text(jsonvalue.Member(call.Body, "error")); strings.Contains(bare, " ") {
		call.Message = cmp.Or(call.Message, bare)
	} else if bare != "true" {
		call.Code = cmp.Or(call.Code, bare)
	}
	if call.Body == nil && !strings.HasPrefix(strings.TrimSpace(call.Text), "<") {
		call.Message = strings.Join(strings.Fields(call.Text), " ")
	}
}

var failedStates = []string{"error", "failed", "failure", "declined", "rejected", "refused", "denied"}

// carriesError recognises a refusal that was sent as a success.
func carriesError(call *evidence.Call) bool {
	switch problem := jsonvalue.Member(call.Body, "error", "errors").(type) {
	case string:
		return problem != ""
	case bool:
		return problem
	case []any:
		if len(problem) > 0 {
			return true
		}
	case map[string]any:
		if len(problem) > 0 {
			return true
		}
	}
	// A read that shows a failed record has itself succeeded.
	return jsonvalue.Text(jsonvalue.Member(call.Body, "ok", "success")) == "false" || (call.Method != http.MethodGet && isFailed(call.Body))
}

func isFailed(record any) bool {
	return slices.Contains(failedStates, strings.ToLower(jsonvalue.Text(jsonvalue.Member(record, "status", "state", "result", "outcome"))))
}
