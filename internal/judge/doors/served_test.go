package doors_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/collect/discover"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/fetch/fetchtest"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/doors"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

// A shop is a site to serve on loopback. Every HTTPS origin in its content is
// replaced by the server's own.
type shop struct {
	// files holds bodies by path, or by path and query.
	files map[string]string
	// tools holds a JSON array of tools by the path of their MCP server.
	tools map[string]string
	// refusals holds the JSON-RPC error that answers every call to a path.
	refusals map[string]string
	// headers holds one "Name: value" by path, and statuses any status but 200.
	headers  map[string]string
	statuses map[string]int
	// fallback answers every other path with a 200.
	fallback string
	sells    bool
}

type outcome struct {
	doors.Verdict
	problems []evidence.Problem
	// requests are as "GET /path", with the JSON-RPC method after a POST.
	requests []string
}

var anyOrigin = regexp.MustCompile(`https://[a-z0-9.-]+`)

// onLoopback keeps the origins that are names and are never fetched.
func onLoopback(content, host string) string {
	return anyOrigin.ReplaceAllStringFunc(content, func(origin string) string {
		if origin == "https://api.w.org" || origin == "https://schema.org" || origin == "https://github.com" {
			return origin
		}
		return "http://" + host
	})
}

func (s shop) serve(w http.ResponseWriter, r *http.Request, log func(string)) {
	var call struct {
		ID     json.RawMessage
		Method string
	}
	_ = json.NewDecoder(r.Body).Decode(&call)
	log(strings.TrimSpace(r.Method + " " + r.URL.RequestURI() + " " + call.Method))
	if tools, ok := s.tools[r.URL.Path]; ok && r.Method == http.MethodPost {
		answerMCP(w, call.ID, call.Method, tools)
		return
	}
	if refusal, ok := s.refusals[r.URL.Path]; ok && r.Method == http.MethodPost {
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"jsonrpc": "2.0", "id": %s, "error": %s}`, call.ID, refusal)
		return
	}
	body, ok := s.files[r.URL.RequestURI()]
	if !ok && s.fallback == "" {
		http.NotFound(w, r)
		return
	}
	if !ok {
		body = s.fallback
	}
	if name, value, ok := strings.Cut(s.headers[r.URL.Path], ": "); ok {
		w.Header().Set(name, onLoopback(value, r.Host))
	}
	if status, ok := s.statuses[r.URL.Path]; ok {
		w.WriteHeader(status)
	}
	_, _ = io.WriteString(w, onLoopback(body, r.Host))
}

func answerMCP(w http.ResponseWriter, id json.RawMessage, method, tools string) {
	if id == nil {
		w.WriteHeader(http.StatusAccepted)
		return
	}
	answer := `"error": {"code": -32601, "message": "unknown method"}`
	switch method {
	case "initialize":
		answer = `"result": {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": {"name": "shop", "version": "1"}}`
	case "tools/list":
		answer = `"result": {"tools": ` + tools + "}"
	}
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"jsonrpc": "2.0", "id": %s, %s}`, id, answer)
}

func toolsNamed(names ...string) string {
	var tools []string
	for _, name := range names {
		tools = append(tools, fmt.Sprintf(`{"name": %q, "inputSchema": {"type": "object"}}`, name))
	}
	return "[" + strings.Join(tools, ",") + "]"
}

// scan finds and judges the shop's doors, and checks that doing so changed nothing.
func (s shop) scan(t *testing.T) outcome {
	t.Helper()
	var result outcome
	var mutex sync.Mutex
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.serve(w, r, func(request string) {
			mutex.Lock()
			defer mutex.Unlock()
			result.requests = append(result.requests, request)
		})
	}))
	defer server.Close()

	session := fetchtest.New(t, server.URL)
	home, _ := url.Parse(server.URL + "/")
	finder := discover.Start(t.Context(), session)
	finder.Probe(home)
	if exchange, err := session.Get(t.Context(), fetch.Request{URL: home.String()}); err == nil && exchange.OK() {
		if parsed, err := page.Parse(exchange); err == nil {
			finder.Notice(site.Page{Page: parsed, Topic: evidence.TopicHome, Exchange: exchange})
		}
	}
	found := finder.Wait()
	server.Close()
	result.Verdict = doors.Judge(found, doors.Context{Home: home.String(), CheckedAt: time.Now(), SiteSells: s.sells})
	result.problems = append(session.Evidence().Problems, result.Problems...)
	for _, request := range result.requests {
		for _, forbidden := range []string{"tools/call", "/cart", "/checkout", "/owner", "POST /catalog"} {
			if strings.Contains(request, forbidden) {
				t.Errorf("the scan sent %s", request)
			}
		}
	}
	return result
}

func (o outcome) expect(t *testing.T, gives string) {
	t.Helper()
	if got := doors.Summary(o.Verdict); got != gives {
		t.Errorf("gives %q, want %q\ndoors: %+v\nproblems: %+v", got, gives, o.Doors, o.problems)
	}
}

func (o outcome) reports(path, cause string) bool {
	return slices.ContainsFunc(o.problems, func(problem evidence.Problem) bool {
		return strings.HasSuffix(problem.URL, path) && strings.Contains(problem.Message, cause)
	})
}

const (
	ucpPath   = "/.well-known/ucp"
	acpPath   = "/.well-known/acp.json"
	inboxPath = "/.well-known/agent-inbox.json"
	wooPath   = "/wp-json/wc/store/v1/products"

	wooProducts   = `[{"name": "Mug", "prices": {"price": "950"}, "is_in_stock": true}]`
	wooGives      = "catalogue availability order~ pay~ track~"
	inboxManifest = `{"spec": "surfingdog-inbox/0", "item_types": ["message"], "protocols": {"rest": "/v1", "mcp_owner": "/owner"}}`
	x402Challenge = `{"x402Version": 2, "accepts": [{"scheme": "exact", "network": "eip155:8453", "amount": "1", "asset": "0x1", "payTo": "0x2"}]}`
)

type files = map[string]string

func TestServedShops(t *testing.T) {
	paid := map[string]int{"/paid": http.StatusPaymentRequired}
	for name, test := range map[string]struct {
		shop  shop
		gives string
	}{
		"UCP with a support service": {shop{
			sells: true,
			files: files{ucpPath: "\ufeff" + `{"ucp": {"version": "2026-04-08",
				"services": {"dev.ucp.shopping": [{"transport": "mcp", "endpoint": "/buy"}], "example.shop.support": [{"transport": "mcp", "endpoint": "/help"}]},
				"capabilities": {"dev.ucp.shopping.checkout": [{}]}, "payment_handlers": {"example.card": [{"id": "card"}]}}}`},
			tools: files{"/buy": toolsNamed("create_checkout", "cancel_checkout"), "/help": toolsNamed("send_message")},
		}, "message order~ pay~"},
		"ACP on a site that sells nothing": {shop{files: files{acpPath: `{"protocol": {"name": "acp", "version": "2026-04-17"},
			"api_base_url": "/acp", "transports": ["rest"], "capabilities": {"services": ["checkout"]}}`}}, ""},
		"Shopify": {shop{
			files: files{"/products.json": `{"products": [{"title": "Mug", "variants": [{"price": "9.50", "available": true}]}]}`},
			tools: files{"/api/mcp": toolsNamed("update_cart", "search_shop_policies_and_faqs")},
		}, "catalogue availability order~ policies"},
		"WooCommerce by convention": {shop{files: files{wooPath: wooProducts}}, wooGives},
		"WooCommerce without pretty links": {shop{
			files:   files{"/": "<p>Hello</p>", "/index.php?rest_route=/wc/store/v1/products": wooProducts},
			headers: files{"/": `Link: <https://shop.example/index.php?rest_route=/>; rel="https://api.w.org/"`},
		}, wooGives},
		"WooCommerce in a folder, without checkout": {shop{files: files{
			"/":                          `<link rel="https://api.w.org/" href="/store/wp-json/"><p>Hello</p>`,
			"/store" + wooPath:           wooProducts,
			"/store/wp-json/wc/store/v1": `{"routes": {"/wc/store/v1/products": {}}}`,
		}}, "catalogue availability"},
		"inbox at its address": {shop{files: files{inboxPath: inboxManifest}}, "message support"},
		"inbox in llms.txt": {shop{files: files{
			"/llms.txt": "# Shop\n\n- [Inbox](https://shop.example/i/agent-inbox.json)\n", "/i/agent-inbox.json": inboxManifest,
		}}, "message support"},
		"inbox by relation": {shop{files: files{"/": `<link rel="agent-inbox" href="/m.json"><p>Hello</p>`, "/m.json": inboxManifest}}, "message support"},
		"inbox by action": {shop{files: files{"/i/agent-inbox.json": inboxManifest, "/": `<script type="application/ld+json">
			{"@context": "https://schema.org", "@type": "Organization", "potentialAction": {"@type": "CommunicateAction",
			"target": {"@type": "EntryPoint", "urlTemplate": "/i/agent-inbox.json"}}}</script>`}}, "message support"},
		"x402 from a listing": {shop{
			files: files{"/.well-known/x402": `{"resources": ["/api/checkout", "/paid"]}`, "/paid": "{}"}, statuses: paid,
			headers: files{"/paid": "Payment-Required: " + base64.StdEncoding.EncodeToString([]byte(x402Challenge))},
		}, "pay"},
		"x402 from llms.txt": {shop{
			files: files{"/llms.txt": "# Shop\n\n- [Report](/paid): paid with x402\n", "/paid": x402Challenge}, statuses: paid,
		}, "pay"},
		"x402 listing without a challenge": {shop{files: files{"/.well-known/x402": `{"resources": ["/paid"]}`, "/paid": x402Challenge}}, ""},
		"WebMCP":                           {shop{files: files{"/": `<form toolname="book_table" tooldescription="Book a table"><input name="date"></form>`}}, "book~"},
	} {
		t.Run(name, func(t *testing.T) { test.shop.scan(t).expect(t, test.gives) })
	}
}

func TestCatchAllAnswersAreNoDoors(t *testing.T) {
	for _, fallback := range []string{"<html><p>Welcome to our shop</p></html>", `{"ok": true}`, "[]", `{"products": []}`} {
		if got := (shop{fallback: fallback, sells: true}).scan(t); len(got.Doors) > 0 || len(got.problems) > 0 {
			t.Errorf("%s: doors %+v, problems %+v", fallback, got.Doors, got.problems)
		}
	}
}

func TestMalformedProfileIsABrokenDoor(t *testing.T) {
	got := shop{files: files{ucpPath: `{"ucp": {"version": "2026-04-08",}}`}, sells: true}.scan(t)
	if len(got.Doors) != 1 || got.Doors[0].Status != string(evidence.DoorBroken) || !got.reports(ucpPath, "not valid JSON") {
		t.Errorf("doors %+v, problems %+v", got.Doors, got.problems)
	}
}

func TestNamedManifestThatIsMissingIsReported(t *testing.T) {
	got := shop{files: files{"/": `<link rel="agent-inbox" href="/m.json"><p>Hello</p>`}}.scan(t)
	if len(got.Doors) != 1 || got.Doors[0].Status != string(evidence.DoorBroken) || !got.reports("/m.json", "404") {
		t.Errorf("doors %+v, problems %+v", got.Doors, got.problems)
	}
}

func TestServerErrorAtAWellKnownAddressMayHideADoor(t *testing.T) {
	got := shop{files: files{ucpPath: "down"}, statuses: map[string]int{ucpPath: http.StatusInternalServerError}}.scan(t)
	if len(got.Doors) > 0 || len(got.problems) != 1 || !got.problems[0].Hides {
		t.Errorf("doors %+v, problems %+v", got.Doors, got.problems)
	}
}
