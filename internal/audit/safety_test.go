package audit

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/demo"
	"github.com/doorknock/doorknock/internal/report"
)

func startDemo(t *testing.T) []demo.Business {
	t.Helper()
	running, err := demo.Start(t.Context(), demo.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { running.Close() })
	return running.Businesses
}

func requireOnlyReads(t *testing.T, b *business) {
	t.Helper()
	handshakes := []string{"server/discover", "initialize", "notifications/initialized", "tools/list", "tasks/get", "GetTask"}
	fetched := map[string]bool{}
	for _, request := range b.requests() {
		var call struct{ Method string }
		_ = json.Unmarshal([]byte(request.Body), &call)
		switch {
		case !strings.HasPrefix(request.Header.Get("User-Agent"), "Doorknock/"):
			t.Errorf("%s was sent as %q", request.URI, request.Header.Get("User-Agent"))
		case request.Method == http.MethodGet:
			if fetched[request.URI] {
				t.Errorf("%s was fetched twice", request.URI)
			}
			fetched[request.URI] = true
		case request.Method == http.MethodPost && slices.Contains(handshakes, call.Method):
		case request.Method == http.MethodDelete && request.Header.Get("Mcp-Session-Id") != "":
		default:
			t.Errorf("the scan sent %s %s %s", request.Method, request.URI, request.Body)
		}
	}
}

func TestAScanOfWorkingBusinessesOnlyReads(t *testing.T) {
	for _, example := range startDemo(t) {
		t.Run(example.ID, func(t *testing.T) {
			origin, _ := url.Parse(example.URL)
			logged := open(t, httputil.NewSingleHostReverseProxy(origin))
			result, collected := scanOf(t, logged.URL, Options{})
			if result.Score == nil || !result.Complete {
				t.Fatalf("no complete score: %+v", result.Problems)
			}
			requireOnlyReads(t, logged)
			requireSameWhenRejudged(t, result, collected)
		})
	}
}

func TestAScanStaysOffFormsAndLinksThatChangeState(t *testing.T) {
	traps := []string{"/?add-to-cart=7", "/cart/add?id=7", "/cart/7:1", "/checkout", "/account/logout", "/unsubscribe?u=7", "/wp-json/wc/store/v1/checkout"}
	var links, listed strings.Builder
	for _, trap := range traps {
		fmt.Fprintf(&links, `<a href="%s">Prices and products</a>`, trap)
		fmt.Fprintf(&listed, "{origin}%s\n", trap)
	}
	shop := open(t, files{
		"/":            htmlPage("", links.String()+`<a href="/prices">Prices</a><form action="/book" toolname="book_table" toolautosubmit><input name="day"></form>`),
		"/prices":      http.RedirectHandler("/cart/add?id=7", http.StatusFound),
		"/sitemap.xml": listed.String(),
		"/llms.txt":    "# Mill Lane\n\n" + listed.String(),
	})
	scanOf(t, shop.URL, Options{})
	requireOnlyReads(t, shop)
	for _, trap := range append(traps, "/book") {
		if shop.wasAsked(trap) {
			t.Errorf("%s was requested", trap)
		}
	}
}

func TestNothingLeadsAScanToAPrivateAddress(t *testing.T) {
	private := open(t, files{"*": htmlPage("", "")})
	site := open(t, files{
		"/robots.txt": "Sitemap: " + private.URL + "/sitemap.xml\nAgentmap: " + private.URL + "/ard.json",
		"/": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Link", "<"+private.URL+`/inbox.json>; rel="agent-inbox"`)
			fmt.Fprint(w, htmlPage(`<link rel="service-desc" href="`+private.URL+`/openapi.json">`,
				`<a href="`+private.URL+`/contact">Contact</a><a href="/prices">Prices</a>`))
		},
		"/prices":                      http.RedirectHandler(private.URL+"/prices", http.StatusFound),
		"/llms.txt":                    "# Mill Lane\n\n- Our MCP server: " + private.URL + "/mcp",
		"/.well-known/mcp.json":        `{"name":"mill","url":"` + private.URL + `/card/mcp"}`,
		"/.well-known/agent-card.json": `{"name":"Mill","description":"Books","version":"1","url":"` + private.URL + `/a2a","capabilities":{},"defaultInputModes":[],"defaultOutputModes":[],"skills":[{"id":"book_table","name":"Book","description":"Book a table","tags":[]}]}`,
		"/openapi.json": `{"openapi":"3.1.0","info":{"title":"Mill","version":"1"},"paths":{"/a":{"$ref":"` + private.URL + `/path.json"},
			"/b":{"get":{"parameters":[{"$ref":"` + private.URL + `/parameter.json"}]}}}}`,
	})

	result, _ := scanOf(t, site.URL, Options{})
	if got := private.requests(); len(got) > 0 {
		t.Fatalf("the private address was reached: %s", got[0].URI)
	}
	if !hasProblem(result, guard.CodePrivate, "") || !slices.ContainsFunc(result.Doors, func(d report.Door) bool { return d.Status == "refused" }) {
		t.Errorf("the refusals are not reported: %+v %+v", result.Problems, result.Doors)
	}
	if state := result.Capabilities["book"].State; state != report.No {
		t.Errorf("a refused door gave book: %s", state)
	}

	scanOf(t, site.URL, Options{AllowPrivate: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})
	if !private.wasAsked("/prices") {
		t.Error("a listed range was not read, so the test above proves nothing")
	}
}

func TestAnUntrustedPrivateTargetIsRefused(t *testing.T) {
	site := open(t, files{"/": htmlPage("", "")})
	result, _, err := Scan(t.Context(), site.URL, Options{})
	if err != nil || result.Score != nil || !hasProblem(result, guard.CodePrivate, "") || len(site.requests()) > 0 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestCredentialsReachTheTargetAndNothingElse(t *testing.T) {
	const secret = "tok_5f2c9a7e11"
	partner := open(t, files{"*": htmlPage("", "")})
	site := open(t, files{
		"/": func(w http.ResponseWriter, r *http.Request) {
			fmt.Fprintf(w, `<title>%s</title><h1>Welcome</h1><a href="/prices">Prices</a>`, r.Header.Get("X-Token"))
		},
		"/prices": http.RedirectHandler(partner.URL+"/prices", http.StatusFound),
	})
	address := strings.Replace(site.URL, "//", "//anna:pass-word-77@", 1) + "/?preview_token=" + secret + "q"
	result, collected := scanOf(t, address, Options{Header: http.Header{"x-token": {secret}}, AllowPrivate: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}})

	for _, request := range site.requests() {
		if request.Header.Get("X-Token") != secret || request.Header.Get("Authorization") == "" {
			t.Errorf("%s came without the credentials", request.URI)
		}
	}
	for _, request := range partner.requests() {
		if request.Header.Get("X-Token")+request.Header.Get("Authorization") != "" {
			t.Errorf("another origin got the credentials with %s", request.URI)
		}
	}
	everything := asJSON(result) + asJSON(collected)
	for _, exchange := range collected.Exchanges {
		everything += string(exchange.Body)
	}
	if strings.Contains(everything, secret) || strings.Contains(everything, "pass-word-77") {
		t.Error("a secret is in the report or the evidence")
	}
}
