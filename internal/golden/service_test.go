package golden

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/cli"
	"github.com/doorknock/doorknock/internal/demo/demotest"
)

// start runs a command until the test ends, and returns its output.
func start(t *testing.T, in io.Reader, args ...string) io.ReadCloser {
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		defer out.Close()
		cli.Run(ctx, append(args, "--allow-private", "127.0.0.1"), cli.Console{In: in, Out: out, Err: io.Discard, Getenv: os.Getenv})
	}()
	t.Cleanup(func() {
		stop()
		printed.Close()
		<-ended
	})
	return printed
}

func startDirectory(t *testing.T) (origin string) {
	line, err := bufio.NewReader(start(t, nil, "serve", "--listen", "127.0.0.1:0", "--db", filepath.Join(t.TempDir(), "directory.db"))).ReadString('\n')
	check(t, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "Listening on "))
}

// The files of an owner's export hold these same schemas.
func TestTheAPIKeepsItsRoutesAndFields(t *testing.T) {
	response, err := http.Get(startDirectory(t) + "/openapi.json")
	check(t, err)
	defer response.Body.Close()
	type body struct {
		Content map[string]struct{ Schema any }
	}
	var description struct {
		Components struct{ Schemas object }
		Paths      map[string]map[string]struct {
			OperationID string
			Parameters  []object
			RequestBody body
			Responses   map[string]body
		}
	}
	check(t, json.NewDecoder(response.Body).Decode(&description))

	now := names{}
	for name, schema := range description.Components.Schemas {
		now.addSchema(name, schema)
	}
	for path, methods := range description.Paths {
		for method, operation := range methods {
			route := strings.ToUpper(method) + " " + path
			now[route+" is "+operation.OperationID] = true
			for _, parameter := range operation.Parameters {
				now.addSchema(fmt.Sprint(route, " ", parameter["in"], " ", parameter["name"]), parameter["schema"])
			}
			operation.Responses["takes"] = operation.RequestBody
			for status, answer := range operation.Responses {
				for mediaType, content := range answer.Content {
					if mediaType != "application/problem+json" {
						now.addSchema(route+" "+status+" "+mediaType, content.Schema)
					}
				}
			}
		}
	}
	now.keep(t, "api.txt")
}

// addValue adds each field of an answer, for a tool that publishes no schema of one.
func (now names) addValue(path string, value any) {
	switch value := value.(type) {
	case object:
		keyedByID := slices.Contains([]string{"capabilities", "gives", "findings", "public_checks"}, path[strings.LastIndexByte(path, '.')+1:])
		for name, field := range value {
			if keyedByID {
				name = "*"
			}
			now.addValue(path+"."+name, field)
		}
	case []any:
		for _, item := range value {
			now.addValue(path+"[]", item)
		}
	case float64:
		now[path+" number"] = true
	default:
		now[fmt.Sprintf("%s %T", path, value)] = true
	}
}

// toolsOf adds the inputs of a server's tools, and returns a way to add the answer of one.
func (now names) toolsOf(t *testing.T, server string, transport mcp.Transport) func(string, object) object {
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	check(t, err)
	t.Cleanup(func() { _ = session.Close() })
	for tool, err := range session.Tools(t.Context(), nil) {
		check(t, err)
		now.addSchema(server+" "+tool.Name+" input", tool.InputSchema)
	}
	return func(tool string, arguments object) object {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
		check(t, err)
		if result.IsError {
			tool += " failed"
		}
		now.addValue(server+" "+tool+" answer", plainJSON(t, result.StructuredContent))
		return objectOf(result.StructuredContent)
	}
}

func TestMCPToolsKeepTheirInputsAndAnswers(t *testing.T) {
	// An answer's fields must not depend on whether a browser is installed.
	t.Setenv("DOORKNOCK_BROWSER", "none")
	shop, _ := demotest.Run{}.Open(t)
	cafe, _ := demotest.Run{Business: "cafe"}.Open(t)
	now := names{}

	requests, send := io.Pipe()
	call := now.toolsOf(t, "stdio", &mcp.IOTransport{Reader: start(t, requests, "mcp"), Writer: send})
	call("scan_site", object{"url": shop.URL})
	call("assess_site", object{"url": cafe.URL})
	call("get_check", object{"id": "order", "site": shop.URL})
	call("get_check", object{"id": "TOOL-01", "site": cafe.URL})
	call("explain_operations", object{"document": `{"tools": [{"name": "create_booking", "description": "Book an appointment."}]}`})
	call("explain_operations", object{"document": "none"})

	call = now.toolsOf(t, "http", &mcp.StreamableClientTransport{Endpoint: startDirectory(t) + "/mcp"})
	scan := call("scan_site", object{"url": shop.URL})
	call("get_scan", object{"scan_id": scan["scan_id"]})
	call("get_business", object{"domain": shop.URL})
	call("search_businesses", object{"query": shop.Name})
	call("get_leaderboard", object{})
	now.keep(t, "mcp.txt")
}
