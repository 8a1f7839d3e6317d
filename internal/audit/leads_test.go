package audit

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/mcp"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

// legacyStream serves the older transport, whose messages come to the same path with a session.
func legacyStream(server toolServer) http.HandlerFunc {
	var sessions sync.Map
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			replies, found := sessions.Load(r.URL.Query().Get("session"))
			if !found {
				http.NotFound(w, r)
			} else if reply := server.reply(r); reply != "" {
				replies.(chan string) <- "event: message\ndata: " + reply
			}
			return
		}
		replies := make(chan string, 8)
		id := fmt.Sprintf("%p", replies)
		sessions.Store(id, replies)
		replies <- "event: endpoint\ndata: " + r.URL.Path + "?session=" + id
		w.Header().Set("Content-Type", "text/event-stream")
		for {
			select {
			case event := <-replies:
				fmt.Fprint(w, event, "\n\n")
				_ = http.NewResponseController(w).Flush()
			case <-r.Context().Done():
				return
			}
		}
	}
}

// modernOnly refuses the handshake, as a server of the 2026-07-28 revision may.
func modernOnly(refusal int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(strings.NewReader(string(body)))
		switch method := r.Header.Get("Mcp-Method"); {
		case r.Header.Get("Mcp-Protocol-Version") != "2026-07-28" || !strings.Contains(string(body), `"method":"`+method+`"`):
			answer(refusal, `{"jsonrpc":"2.0","id":1,"error":{"code":-32022,"message":"Unsupported protocol version"}}`, "Content-Type", "application/json")(w, r)
		case method == "server/discover":
			answer(200, `{"jsonrpc":"2.0","id":1,"result":{"supportedVersions":["2026-07-28"],"capabilities":{"tools":{}}}}`, "Content-Type", "application/json")(w, r)
		default:
			serverOf(bookingTool).ServeHTTP(w, r)
		}
	}
}

func TestATypedAddressMayItselfBeADoor(t *testing.T) {
	for name, c := range map[string]struct {
		door any
		kind string
	}{
		"streamable": {serverOf(bookingTool), "mcp"}, "legacy": {legacyStream(serverOf(bookingTool)), "mcp"},
		"modern 400": {modernOnly(400), "mcp"}, "modern 404": {modernOnly(404), "mcp"}, "modern 200": {modernOnly(200), "mcp"},
		"description": {bookingAPI, "openapi"}, "card": {bookingCard, "a2a"},
	} {
		for _, home := range []any{htmlPage("", ""), nil} {
			t.Run(name, func(t *testing.T) {
				site := open(t, files{"/": home, "/v1/desk": c.door, "/agent": unknownTask})
				result, _ := scanOf(t, site.URL+"/v1/desk", Options{})
				wantDoors(t, result, c.kind+" live create_booking")
				wantState(t, result, "book", report.Yes)
				if result.Score == nil || !result.Complete {
					t.Errorf("got %+v", result.Problems)
				}
				if door, err := ExplainURL(t.Context(), site.URL+"/v1/desk", Options{TrustTarget: true}); err != nil || len(door.Operations) != 1 {
					t.Errorf("explain gave %+v, %v", door, err)
				}
			})
		}
	}
}

func TestATypedDoorThatFailsIsReported(t *testing.T) {
	for path, c := range map[string]struct {
		door any
		want string
	}{
		"/v1/spec.json": {strings.Replace(bookingAPI, "}}}}", "},}}}", 1), "openapi broken"},
		"/v1/desk":      {answer(401, "", "WWW-Authenticate", `Bearer resource_metadata="{origin}/meta"`), "mcp auth_required"},
	} {
		site := open(t, withHome(files{path: c.door, "/meta": `{"resource":"{origin}/v1/desk","authorization_servers":["{origin}"]}`}))
		result, _ := scanOf(t, site.URL+path, Options{})
		wantDoors(t, result, c.want)
	}
}

func TestAHostWithNoHomePageIsScoredByItsDoors(t *testing.T) {
	for _, site := range []files{{"/mcp": serverOf(bookingTool)}, {"/openapi.json": bookingAPI, "/": `{"status":"ok"}`}, {"/": serverOf(bookingTool)}} {
		result, _ := scanOf(t, open(t, site).URL, Options{})
		wantState(t, result, "book", report.Yes)
		if result.Score == nil || !result.Complete {
			t.Errorf("got %+v", result.Problems)
		}
	}
}

func TestADoorIsFoundWhereverItIsNamed(t *testing.T) {
	docs := func(body string) files { return files{"/": linksTo("/developers"), "/developers": htmlPage("", body)} }
	for label, c := range map[string]struct {
		door any
		kind string
	}{
		"MCP server": {serverOf(bookingTool), "mcp"}, "MCP stream": {legacyStream(serverOf(bookingTool)), "mcp"},
		"OpenAPI": {bookingAPI, "openapi"}, "Agent card": {bookingCard, "a2a"},
	} {
		for route, site := range map[string]files{
			"llms link":   {"/llms.txt": "# Mill\n- [" + label + "](/v1/desk)"},
			"llms notes":  {"/llms.txt": "# Mill\n- [Bookings]({origin}/v1/desk): our " + label},
			"llms list":   {"/llms.txt": "# Mill\n## " + label + "\n- Endpoint: {origin}/v1/desk"},
			"api-catalog": {"/.well-known/api-catalog": `{"linkset":[{"service-desc":[{"href":"/v1/desk","type":"application/` + c.kind + `+json"}]}]}`},
			"Link header": {"/": answer(200, htmlPage("", ""), "Link", `</v1/desk>; rel="service-desc"; type="application/`+c.kind+`+json"`)},
			"docs link":   docs(`<a href="/v1/desk">` + label + `</a>`),
			"docs code":   docs("<h2>" + label + "</h2><pre>{origin}/v1/desk</pre>"),
		} {
			t.Run(label+" in "+route, func(t *testing.T) {
				site["/v1/desk"], site["/agent"] = c.door, unknownTask
				result, _ := scanFiles(t, site)
				wantDoors(t, result, c.kind+" live create_booking")
				wantProblems(t, result)
			})
		}
	}
}

func TestWordsNearALinkDoNotMakeABrokenDoor(t *testing.T) {
	result, site := scanFiles(t, files{"/api/book": answer(405, ""), "/guide": htmlPage("", "<p>A guide.</p>"),
		"/llms.txt": "# Mill\n## MCP server\n- [Guide](/guide): how to use our MCP server\n- [Changes](/gone): news of the OpenAPI description\n- [Create]({origin}/api/book): or via MCP"})
	for _, request := range site.requests() {
		if request.URI == "/api/book" {
			t.Errorf("got %s %s", request.Method, request.URI)
		}
	}
	wantDoors(t, result, "")
	wantProblems(t, result)
}

func TestSomebodyElsesDoorDoesNotCount(t *testing.T) {
	other := open(t, files{"/openapi.json": bookingAPI, "/mcp": serverOf(bookingTool)}).URL
	for _, site := range []files{
		{"/llms.txt": "# Mill\n- [Acme Diary API](" + other + "/openapi.json)\n- [Acme MCP](" + other + "/mcp)"},
		{"/llms.txt": "# Mill\n## Partners\n- [MCP server](" + other + "/mcp)"},
		{"/llms.txt": "# Mill\n## Acme Diary\nAcme makes diaries for salons.\n- [Bookings](" + other + "/mcp): the Acme MCP server"},
		{"/": linksTo("/docs"), "/docs": htmlPage("", `<p>We use Acme for our diary: <a href="`+other+`/openapi.json">OpenAPI</a></p>`)},
		{"/": linksTo("/docs"), "/docs": htmlPage("", `<p>To learn the format, look at Acme's <a href="`+other+`/openapi.json">OpenAPI description</a>.</p>`)},
		{"/": linksTo("/blog"), "/blog": htmlPage("", `<p>Try <a href="`+other+`/mcp">MCP server</a></p>`)},
	} {
		result, _ := scanOf(t, open(t, withHome(site)).URL, Options{AllowPrivate: loopback})
		wantDoors(t, result, "")
		wantProblems(t, result)
	}
	result, _ := scanOf(t, open(t, withHome(files{"/llms.txt": "# Mill\n- [Our MCP server](" + other + "/mcp)"})).URL, Options{AllowPrivate: loopback})
	wantDoors(t, result, "mcp live create_booking")
}

func TestALimitThatCutsAListIsReported(t *testing.T) {
	var tools, leads []string
	for i := range mcp.MaxTools + 1 {
		tools = append(tools, fmt.Sprintf(`{"name":"t%d"}`, i))
	}
	endless := toolServer{"first": `{"tools":[],"nextCursor":"0"}`}
	for i := range 120 {
		endless[strconv.Itoa(i)] = fmt.Sprintf(`{"tools":[%s],"nextCursor":"%d"}`, tools[i], i+1)
		leads = append(leads, fmt.Sprintf("- [MCP](/%d/mcp)", i))
	}
	for _, c := range []struct {
		site files
		code string
	}{
		{files{"/mcp": serverOf(tools...)}, "tools_cut"},
		{files{"/mcp": endless}, "tools_cut"},
		{files{"/llms.txt": "# Mill\n" + strings.Join(leads, "\n")}, "too_many_leads"},
	} {
		if result, _ := scanFiles(t, c.site); result.Complete || !hasProblem(result, c.code, "") {
			t.Errorf("got %.500s, want %s", asJSON(result.Problems), c.code)
		}
	}
}

func TestPublishedCardsAndCataloguesLeadToTheirDoors(t *testing.T) {
	local := strings.NewReplacer("https://bobs-plumbing.example", "{origin}", "https://{tenant}.example.com/mcp", "{origin}/{tenant}/desk")
	sample := func(name string) string { return local.Replace(string(sharedtest.Read(t, "specs/mcp/"+name+".json"))) }
	const card = "/.well-known/mcp/server-card.json"
	for want, site := range map[string]files{
		"mcp live create_booking": {card: sample("server-card/valid-templated-remote"), "/default/desk": serverOf(bookingTool)},
		"mcp broken":              {card: sample("server-card/valid-minimal")},
		"a2a broken; mcp broken check_availability request_quote get_business_hours": {"/.well-known/ard.json": sample("ard/example-local-business")},
	} {
		result, _ := scanFiles(t, site)
		wantDoors(t, result, want)
		wantState(t, result, "availability", report.No)
	}
}

func TestASmallPageBudgetGoesToThePagesThatMatter(t *testing.T) {
	var paths []string
	for i := range 200 {
		paths = append(paths, fmt.Sprintf("/blog/post-%d", i))
	}
	site := open(t, files{"/": linksTo(append(paths, "/prices")...), "/prices": htmlPage(loafMarkup, "<p>Prices</p>")})
	result, collected := scanOf(t, site.URL, Options{MaxPages: 3})
	wantState(t, result, "catalogue", report.Yes)
	// The posts are dead links, of which as many as the budget are free.
	if len(collected.Pages) > 3+3 || !result.Complete {
		t.Errorf("got the pages %+v, and the problems %+v", collected.Pages, result.Problems)
	}
}
