package bw

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

const (
	exitRefused = 1
	exitUsage   = 2
)

// A client makes one call, prints its answer and keeps the exit status.
type client struct {
	origin, key    string
	stdout, stderr io.Writer
	status         int
}

func (c *client) call(ctx context.Context, method, path string, body map[string]any) {
	if c.origin == "" {
		c.fail(exitUsage, "usage", "Nothing was done: give the workshop's address with --url or BW_URL.")
		return
	}
	status, answer, err := c.send(ctx, method, path, body)
	var message string
	switch {
	case err != nil:
		c.fail(exitRefused, "unreachable", fmt.Sprintf("The workshop did not answer: %v. Check --url, then run 'bw activity' to see whether anything was done.", err))
	case status >= http.StatusMultipleChoices:
		c.status = exitRefused
		fmt.Fprintf(c.stderr, "%s", answer)
	case json.Unmarshal(answer, &message) == nil:
		fmt.Fprintln(c.stdout, message)
	default:
		fmt.Fprintf(c.stdout, "%s", answer)
	}
}

func (c *client) send(ctx context.Context, method, path string, body map[string]any) (status int, answer []byte, err error) {
	var payload bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&payload).Encode(body); err != nil {
			return 0, nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(c.origin, "/")+path, &payload)
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.key)
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 30 * time.Second}).Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	return response.StatusCode, answer, err
}

func (c *client) fail(status int, code, detail string) {
	c.status = status
	_ = json.NewEncoder(c.stderr).Encode(map[string]string{"code": code, "detail": detail}) // There is nowhere else to say it.
}
