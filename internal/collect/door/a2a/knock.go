package a2a

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/a2a"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// madeUpTask is a well-formed UUID, since some servers refuse other ids before they look.
const madeUpTask = "d00c0c0c-0000-4000-8000-000000000000"

// knock asks the agent for a task that does not exist. Cards and servers often
// disagree on the version, so an answer that is not an agent's earns one more
// try in the other version's spelling.
func knock(ctx context.Context, session *fetch.Session, lead door.Lead, way a2a.Interface) (evidence.DoorStatus, string) {
	modern := !strings.HasPrefix(way.Version, "0.")
	answer, err := askForTask(ctx, session, way, modern)
	if err == nil && !a2a.AnswersAsAgent(answer.Body, madeUpTask) && json.Valid(answer.Body) &&
		(answer.OK() || answer.Status == http.StatusBadRequest || answer.Status == http.StatusNotFound) {
		answer, err = askForTask(ctx, session, way, !modern)
	}
	walled := err == nil && (answer.Status == http.StatusUnauthorized || answer.Status == http.StatusForbidden || answer.Status == http.StatusTooManyRequests)
	switch {
	case err == nil && !walled && a2a.AnswersAsAgent(answer.Body, madeUpTask):
		return evidence.DoorLive, ""
	case err == nil && answer.OK() && fetch.Failure(way.URL, answer, nil) == nil:
		return evidence.DoorBroken, "its endpoint " + way.URL + " did not answer a request for a task as an A2A agent does"
	}
	status, detail := lead.Miss(session, way.URL, answer, err)
	return status, "its endpoint " + way.URL + " was asked for a task: " + detail
}

func askForTask(ctx context.Context, session *fetch.Session, way a2a.Interface, modern bool) (*evidence.Exchange, error) {
	request, err := taskRequest(ctx, way, modern)
	if err != nil {
		return nil, &guard.Error{Code: guard.CodeBadURL, Message: "refused: the address is malformed"}
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("A2A-Version", "0.3")
	if modern {
		request.Header.Set("A2A-Version", "1.0")
	}
	response, err := session.Client().Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer := &evidence.Exchange{URL: way.URL, Status: response.StatusCode, Header: evidence.Header(response.Header)}
	if answer.MediaType() != "text/event-stream" {
		answer.Body, err = io.ReadAll(response.Body)
		answer.Body = textenc.Body(answer)
	}
	return answer, err
}

func taskRequest(ctx context.Context, way a2a.Interface, modern bool) (*http.Request, error) {
	if way.Binding == a2a.HTTPJSON {
		prefix := url.PathEscape(way.Tenant)
		if !modern {
			prefix = "v1"
		}
		address, err := url.JoinPath(way.URL, prefix, "tasks", madeUpTask)
		if err != nil {
			return nil, err
		}
		return http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	}
	method, params := "tasks/get", map[string]string{"id": madeUpTask}
	if modern {
		method = "GetTask"
		if way.Tenant != "" {
			params["tenant"] = way.Tenant
		}
	}
	body, err := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, way.URL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	return request, nil
}
