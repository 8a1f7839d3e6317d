package demo

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// A customer talks to one business.
type customer struct {
	*testing.T
	origin string
	client *http.Client
}

// signedIn sends the token of the shop's buyer.
var signedIn = &http.Client{Transport: bearer("fern_test_buyer_token")}

type bearer string

func (b bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+string(b))
	return http.DefaultTransport.RoundTrip(request)
}

func visit(t *testing.T, id string) customer {
	t.Helper()
	return customer{t, strings.TrimSuffix(open(t, id).URL, "/"), signedIn}
}

func open(t *testing.T, id string, defects ...string) Business {
	t.Helper()
	running, err := Start(t.Context(), Options{Defects: defects})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = running.Close() })
	for _, business := range running.Businesses {
		if business.ID == id {
			return business
		}
	}
	t.Fatalf("no business %s", id)
	return Business{}
}

// send makes a request such as "GET /", and checks the status and what the answer contains.
func (c customer) send(route, key, body string, status int, want ...string) string {
	c.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(c.Context(), method, c.origin+path, strings.NewReader(body))
	if err != nil {
		c.Fatal(err)
	}
	request.Header.Set("UCP-Agent", `profile="https://agent.example/profile"`)
	request.Header.Set("Idempotency-Key", key)
	if !strings.HasPrefix(body, "{") {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	response, err := c.client.Do(request)
	if err != nil {
		c.Fatal(err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		c.Fatalf("%s: status %d, error %v: %s", route, response.StatusCode, err, answer)
	}
	return c.expect(route, string(answer), want)
}

// tool calls an MCP tool, and checks what the answer contains.
func (c customer) tool(name, arguments string, want ...string) string {
	c.Helper()
	client := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil)
	session, err := client.Connect(c.Context(), &mcp.StreamableClientTransport{Endpoint: c.origin + "/mcp", HTTPClient: c.client}, nil)
	if err != nil {
		c.Fatal(err)
	}
	defer session.Close()
	result, err := session.CallTool(c.Context(), &mcp.CallToolParams{Name: name, Arguments: json.RawMessage(arguments)})
	if err != nil {
		c.Fatal(err)
	}
	return c.expect(name, result.Content[0].(*mcp.TextContent).Text, want)
}

func (c customer) expect(call, answer string, want []string) string {
	c.Helper()
	for _, text := range want {
		if !strings.Contains(answer, text) {
			c.Fatalf("%s: no %s in %s", call, text, answer)
		}
	}
	return answer
}

func reference(prefix, answer string) string {
	return regexp.MustCompile(prefix + `_[a-z0-9]{16}`).FindString(answer)
}

func TestEveryListedPageIsServed(t *testing.T) {
	for _, example := range examples() {
		c := visit(t, example.id)
		c.send("GET /robots.txt", "", "", 200, c.origin+"/sitemap.xml")
		c.send("GET /no-such-page", "", "", 404, "noindex")
		sitemap := c.send("GET /sitemap.xml", "", "", 200, "<loc>"+c.origin+"/</loc>")
		for _, match := range regexp.MustCompile(`<loc>(.*?)</loc>`).FindAllStringSubmatch(sitemap, -1) {
			c.send("GET "+strings.TrimPrefix(match[1], c.origin), "", "", 200,
				`<html lang="`, "<main>", example.name+"</title>", fmt.Sprintf(`rel="canonical" href=%q`, match[1]))
		}
	}
}

func TestStartExplainsAPortItCannotUse(t *testing.T) {
	address, _ := url.Parse(visit(t, "cafe").origin)
	busy, _ := strconv.Atoi(address.Port())
	for port, want := range map[int]string{busy: "choose another port", -1: "out of range", maxPort: "out of range"} {
		if _, err := Start(t.Context(), Options{Port: port}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("port %d: %v", port, err)
		}
	}
}
