package agent

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
)

const (
	attempts   = 4
	retryPause = 100 * time.Millisecond
)

// A visit is the agent's dealings with the workshop, all through one address.
type visit struct {
	ctx     context.Context
	address string
	// tools is the MCP server that llms.txt names.
	tools string
}

// readSite reads llms.txt and the pages that it lists, and returns their lines of text.
func (v *visit) readSite() ([]string, error) {
	index, err := v.send(http.MethodGet, v.address+"/llms.txt", nil, "")
	if err != nil {
		return nil, err
	}
	var lines []string
	for _, link := range regexp.MustCompile(`\[([^]]*)\]\(([^)]+)\)`).FindAllStringSubmatch(string(index.Body), -1) {
		title, address := link[1], link[2]
		if !strings.HasPrefix(address, v.address+"/") {
			continue
		}
		if strings.Contains(title, "MCP") {
			v.tools = address
			continue
		}
		// A dead link is no reason to give up.
		if fetched, err := v.send(http.MethodGet, address, nil, ""); err == nil {
			lines = append(lines, linesOf(fetched)...)
		}
	}
	return lines, nil
}

func linesOf(fetched *evidence.Exchange) (lines []string) {
	if !page.LooksLikeHTML(fetched) {
		return nil
	}
	if parsed, err := page.Parse(fetched); err == nil {
		for _, block := range parsed.Blocks {
			lines = append(lines, block.Text)
		}
	}
	return lines
}

func (v *visit) send(method, address string, body []byte, key string) (*evidence.Exchange, error) {
	request, err := http.NewRequestWithContext(v.ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Idempotency-Key", key)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer := &evidence.Exchange{Method: method, URL: address, Status: response.StatusCode, Header: evidence.Header(response.Header)}
	if answer.Body, err = io.ReadAll(response.Body); err == nil && !answer.OK() {
		err = fmt.Errorf("%s %s was answered with %d: %.200s", method, address, answer.Status, answer.Body)
	}
	return answer, err
}

func (v *visit) get(path string, into any) error {
	answer, err := v.send(http.MethodGet, v.address+path, nil, "")
	if err != nil {
		return err
	}
	return json.Unmarshal(answer.Body, into)
}

func (v *visit) post(path, key string, payload map[string]any, into any) error {
	body, err := json.Marshal(payload)
	if err != nil {
		return err
	}
	answer, err := v.send(http.MethodPost, v.address+path, body, key)
	if err != nil {
		return err
	}
	return json.Unmarshal(answer.Body, into)
}

// tool calls a tool, and calls again with the very same arguments if no answer comes.
func (v *visit) tool(name string, arguments map[string]any, into any) error {
	if v.tools == "" {
		return errors.New("llms.txt names no MCP server")
	}
	result, err := v.toolOnce(name, arguments)
	for attempt := 1; err != nil && attempt < attempts; attempt++ {
		time.Sleep(retryPause)
		result, err = v.toolOnce(name, arguments)
	}
	if err != nil {
		return err
	}
	if result.IsError {
		words, _ := json.Marshal(result.Content)
		return fmt.Errorf("%s was refused: %.300s", name, words)
	}
	content, err := json.Marshal(result.StructuredContent)
	if err != nil {
		return err
	}
	return json.Unmarshal(content, into)
}

// toolOnce has a session of its own, since a broken connection ends one.
func (v *visit) toolOnce(name string, arguments map[string]any) (*mcp.CallToolResult, error) {
	client := mcp.NewClient(&mcp.Implementation{Name: "scripted-agent", Version: "1"}, nil)
	session, err := client.Connect(v.ctx, &mcp.StreamableClientTransport{Endpoint: v.tools, DisableStandaloneSSE: true, MaxRetries: -1}, nil)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	return session.CallTool(v.ctx, &mcp.CallToolParams{Name: name, Arguments: arguments})
}
