package discover

import (
	"net/http"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/fetch/fetchtest"
	"github.com/doorknock/doorknock/internal/evidence"
)

func TestDoorsOfASite(t *testing.T) {
	const (
		oldCard    = "/.well-known/agent.json"
		newCard    = "/.well-known/agent-card.json"
		serverCard = "/.well-known/mcp.json"
		toolCard   = `{"name":"bikes","transport":{"endpoint":"/x"},"tools":[{"name":"book"}]}`
		firstPage  = `{"tools":[{"name":"a"}],"nextCursor":""}`
	)
	agent := rpc(-32001, nil)
	for name, test := range map[string]struct {
		site routes
		want string
	}{
		"nothing":             {routes{}, ""},
		"HTML everywhere":     {routes{"*": text("<!doctype html><html><body>Hello</body></html>")}, ""},
		"JSON everywhere":     {routes{"*": text(`{"ok":true}`)}, ""},
		"500 everywhere":      {routes{"/robots.txt": text(""), "*": reply(500, "oops")}, ""},
		"401 everywhere":      {routes{"*": reply(401, "")}, ""},
		"one guess fails":     {routes{"/mcp": reply(503, "")}, "server_error!"},
		"429 is one problem":  {routes{"/robots.txt": text(""), "*": reply(429, "")}, "rate_limited!"},
		"empty cursor":        {routes{"/mcp": mcpServer(map[string]string{"tools/list": firstPage, "tools/list:": `{"tools":[{"name":"b"}]}`})}, "mcp /mcp live a b"},
		"stuck cursor":        {routes{"/mcp": mcpServer(map[string]string{"tools/list": firstPage, "tools/list:": firstPage})}, "mcp /mcp live a; cursor_repeats"},
		"second page fails":   {routes{"/mcp": mcpServer(map[string]string{"tools/list": firstPage})}, "mcp /mcp live a; tools_cut!"},
		"malformed tool":      {routes{"/mcp": mcpServer(map[string]string{"tools/list": `{"tools":[7,{"name":"a","annotations":3}]}`})}, "mcp /mcp live a; tool_malformed"},
		"offered list fails":  {routes{"/mcp": mcpServer(map[string]string{})}, "mcp /mcp broken"},
		"modern only":         {routes{"/mcp": rpc(-32601, map[string]string{"server/discover": `{"supportedVersions":["2026-07-28"]}`, "tools/list": `{"tools":[{"name":"a"}]}`})}, "mcp /mcp live a"},
		"sign-in pointer":     {routes{"/mcp": reply(401, "", "WWW-Authenticate", `Bearer error="x", resource_metadata="SELF/m"`), "/m": text(`{"authorization_servers":["SELF"]}`), "*": reply(401, "")}, "mcp /mcp auth_required"},
		"card behind sign-in": {routes{serverCard: text(toolCard), "/x": reply(401, "")}, "mcp /x auth_required book"},
		"card, dead endpoint": {routes{serverCard: text(toolCard)}, "mcp /x broken"},
		"card and guess":      {routes{serverCard: text(`{"remotes":[{"url":"SELF/mcp"}]}`), "/mcp": bookingServer()}, "mcp /mcp live book"},
		"stream sent away":    {routes{"/llms.txt": text("# B\nSELF/sse"), "/sse": reply(200, "event: endpoint\ndata: http://127.0.0.1:1/m\n\n", "Content-Type", "text/event-stream")}, "mcp /sse broken"},
		"both card paths":     {routes{oldCard: text(card), newCard: text(card), "/a2a": agent}, "a2a " + newCard + " live book"},
		"old card path":       {routes{oldCard: text(card), "/a2a": agent}, "a2a " + oldCard + " live book"},
		"REST agent":          {routes{newCard: text(`{"name":"B","supportedInterfaces":[{"url":"SELF/r","protocolBinding":"HTTP+JSON"}],"skills":[]}`), "/r/tasks/d00c0c0c-0000-4000-8000-000000000000": reply(404, `{"error":{"message":"Task not found"}}`)}, "a2a " + newCard + " live"},
		"agent is MCP":        {routes{newCard: text(card), "/a2a": bookingServer()}, "a2a " + newCard + " broken book"},
		"agent wants sign-in": {routes{newCard: text(card), "/a2a": reply(401, "")}, "a2a " + newCard + " auth_required book"},
		"named empty card":    {routes{"/": text(`<html><a href="` + newCard + `">Agent</a>`), newCard: text("{}")}, "a2a " + newCard + " broken"},
		"JSON and YAML":       {routes{"/openapi.json": text(spec), "/openapi.yaml": text("openapi: 3.0.0\npaths: {/bookings: {post: {operationId: book}}}")}, "openapi /openapi.json live book"},
		"cut description":     {routes{"/openapi.json": text(spec[:40])}, "openapi /openapi.json broken"},
		"the sample API":      {routes{"/openapi.json": text(`{"swagger":"2.0","info":{"title":"Swagger Petstore"},"host":"petstore.swagger.io"}`)}, ""},
		"named by its label":  {routes{"/llms.txt": text("# Bikes\n- MCP server: SELF/rpc."), "/rpc": bookingServer()}, "mcp /rpc live book"},
		"a page about MCP":    {routes{"/llms.txt": text("# Bikes\n- [MCP](/docs/mcp)"), "/docs/mcp": text("<html><pre>SELF/v2/mcp</pre>"), "/v2/mcp": bookingServer()}, "mcp /v2/mcp live book"},
		"barred by robots":    {routes{"/robots.txt": text("User-agent: *\nDisallow: /v2"), "/llms.txt": text("# Bikes\nSELF/v2/mcp")}, "mcp /v2/mcp refused; robots_disallowed"},
		"Link header":         {routes{"/": reply(200, "<html>Hi", "Link", `</d>; rel="service-desc"`), "/d": text(spec)}, "openapi /d live book"},
		"Swagger UI":          {routes{"/": text(`<html><script>SwaggerUIBundle({url: "/d"})</script>`), "/d": text(spec)}, "openapi /d live book"},
		"api-catalog":         {routes{"/.well-known/api-catalog": text(`{"linkset":[{"service-desc":[{"href":"/d.json"},{"href":"/gone.json"}]}]}`), "/d.json": text(spec)}, "openapi /d.json live book; openapi /gone.json broken"},
		"catalogue circle":    {routes{"/robots.txt": text("Agentmap: /m"), "/m": text(`{"entries":[{"type":"application/ai-catalog+json","url":"/m"},{"data":` + toolCard + `}]}`), "/x": bookingServer()}, "mcp /x live book"},
	} {
		t.Run(name, func(t *testing.T) {
			doors, seen := search(t, serve(t, test.site))
			if got := outline(doors, seen.Problems); got != test.want {
				t.Errorf("got %q, want %q\n%+v\n%+v", got, test.want, doors, seen.Problems)
			}
			if kept := len(seen.FilesOf(evidence.FileLLMs)) > 0; kept != (test.site["/llms.txt"] != nil) {
				t.Errorf("llms.txt kept: %v", kept)
			}
		})
	}
}

func TestDoorsOnAnotherSite(t *testing.T) {
	for line, want := range map[string]string{
		"- Our MCP server: OTHER/mcp":                "mcp /mcp live book",
		"- [MCP server](OTHER/mcp)":                  "mcp /mcp live book",
		"- [Weather MCP](OTHER/mcp)":                 "",
		"- Our partner's MCP server: OTHER/mcp":      "",
		"- [Weather](OTHER/failing/openapi.json)":    "",
		"- [Slotwise](OTHER/naming/openapi.json)":    "openapi /naming/openapi.json live book",
		"- Our MCP server: PRIVATE/mcp":              "mcp /mcp refused; private_address",
		"- [Forecasts by Met](PRIVATE/openapi.json)": "",
	} {
		t.Run(line, func(t *testing.T) {
			own, other := routes{}, routes{"/mcp": bookingServer(), "/failing/openapi.json": reply(500, "")}
			home, elsewhere := serve(t, own), serve(t, other)
			private := serve(t, routes{"*": http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a private address was read") })})
			own["/llms.txt"] = text("# Bikes\n" + strings.NewReplacer("OTHER", elsewhere, "PRIVATE", private).Replace(line))
			other["/naming/openapi.json"] = text(strings.Replace(spec, "Bikes", "For "+home, 1))
			doors, seen := search(t, home, elsewhere)
			if got := outline(doors, seen.Problems); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestAt(t *testing.T) {
	origin := serve(t, routes{"/rpc": bookingServer(), "/d": text(spec), "/page": text("<html>Hello")})
	for path, want := range map[string]string{"/rpc": "mcp /rpc live book", "/d": "openapi /d live book", "/page": "", "/gone": ""} {
		door, err := At(t.Context(), fetchtest.New(t, origin), parseURL(t, origin+path))
		if (err != nil) != (want == "") || err == nil && outline([]evidence.Door{door}, nil) != want {
			t.Errorf("%s: got %+v, %v; want %q", path, door, err, want)
		}
	}
}
