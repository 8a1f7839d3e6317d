package contracts_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
)

// files is a site by path. A body that is a number is that status, and "/mcp" holds a tool list.
type files map[string]string

func (site files) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	body, found := site[r.URL.Path]
	body = strings.ReplaceAll(body, "{origin}", "http://"+r.Host)
	status, err := strconv.Atoi(body)
	switch {
	case !found && r.URL.Path == "/":
		fmt.Fprint(w, htmlPage("en", "Welcome to the kettle shop."))
	case !found:
		http.NotFound(w, r)
	case err == nil:
		w.WriteHeader(status)
	case r.URL.Path == "/mcp":
		serveTools(w, r, body)
	default:
		fmt.Fprint(w, body)
	}
}

func serveTools(w http.ResponseWriter, r *http.Request, tools string) {
	var request struct {
		ID     json.RawMessage
		Method string
	}
	content, _ := io.ReadAll(r.Body)
	_ = json.Unmarshal(content, &request)
	result, known := map[string]string{
		"initialize": `{"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"serverInfo":{"name":"kettles","version":"1"}}`,
		"tools/list": `{"tools":[` + tools + `]}`,
	}[request.Method]
	switch {
	case known:
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"result":%s}`, request.ID, result)
	case request.ID == nil:
		w.WriteHeader(http.StatusAccepted)
	default:
		w.WriteHeader(http.StatusBadRequest)
	}
}

func htmlPage(language, body string) string {
	return `<!doctype html><html lang="` + language + `"><title>Kettles</title><main><h1>Kettles</h1><p>` + body + `</p></main></html>`
}

const orders = `{"openapi":"3.1.0","info":{"title":"Orders","version":"1.2.0","description":"Kettles."},
"paths":{"/orders":{"post":{"operationId":"placeOrder","summary":"Order a kettle",
 "parameters":[{"name":"Idempotency-Key","in":"header","schema":{"type":"string"}}],
 "requestBody":{"content":{"application/json":{"schema":{"type":"object","required":["sku"],"properties":{"sku":{"type":"string","maxLength":9},"note":{"type":"string"}}}}}},
 "responses":{"201":{"description":"Made","content":{"application/json":{"schema":{"$ref":"#/components/schemas/Order"}}}},"409":{"description":"Sold out"}}}}},
"components":{"schemas":{"Order":{"type":"object","properties":{"total":{"type":"integer"},"replaces":{"$ref":"#/components/schemas/Order"},"status":{"type":"string","enum":["open","paid"]}}}}}}`

const search = `{"name":"search","description":"Finds kettles. Fails with an error on an empty query.","annotations":{"readOnlyHint":true},
"inputSchema":{"type":"object","required":["query"],"properties":{"query":{"type":"string"},"limit":{"type":"integer","maximum":50,"default":10}}}}`

func edited(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func withAPI(pairs ...string) files { return files{"/openapi.json": edited(orders, pairs...)} }

func withTool(pairs ...string) files { return files{"/mcp": edited(search, pairs...)} }

type example struct {
	site files
	want report.Result
	// shows is text in the result's detail, failures or plan lines.
	shows string
}

func run(t *testing.T, id, earlier string, examples map[string]example) {
	t.Helper()
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			var plan string
			if earlier != "" {
				path := filepath.Join(t.TempDir(), "earlier.json")
				if err := os.WriteFile(path, []byte(earlier), 0o600); err != nil {
					t.Fatal(err)
				}
				plan = "earlier_contract: '" + path + "'\n"
			}
			got := deeptest.Result(deeptest.Assess(t, e.site, plan, false), id)
			if shown := fmt.Sprint(got.Detail, got.Failures, got.PlanLines); got.Result != e.want || !strings.Contains(shown, e.shows) {
				t.Errorf("got %s: %s\nwant %s with %q", got.Result, shown, e.want, e.shows)
			}
		})
	}
}

func TestTypedContract(t *testing.T) {
	const profile = `{"ucp":{"version":"2026-04-08","services":{"dev.ucp.shopping":[{"version":"2026-04-08","transport":"rest","endpoint":"{origin}/ucp"}]},
"capabilities":{"dev.ucp.shopping.checkout":[{"version":"2026-04-08"}]},"payment_handlers":{}}}`
	const swagger = "swagger: '2.0'\ninfo: {title: T, version: '1'}\npaths:\n  /a/{id}:\n    get:\n      parameters: [{name: id, in: path, required: true, type: string}]\n" +
		"      responses: {200: {description: A, schema: {type: object}}, 404: {description: None}}\n"
	run(t, "CHK-04", "", map[string]example{
		"valid, with a cycle": {withAPI(), report.Pass, "1 of 1"},
		"swagger in YAML":     {files{"/openapi.yaml": swagger}, report.Pass, ""},
		"profile":             {files{"/.well-known/ucp": profile}, report.Pass, ""},
		"irregular profile":   {files{"/.well-known/ucp": strings.Replace(profile, "2026-04-08", "one", 1)}, report.Fail, "ucp.version"},
		"no API":              {files{}, report.Unknown, "No OpenAPI"},
		"no version":          {withAPI(`"version":"1.2.0",`, ""), report.Fail, "/info/version"},
		"broken reference":    {withAPI(`{"Order":`, `{"Purchase":`), report.Fail, "/paths/~1orders/post/responses/201/content/application~1json/schema/$ref"},
		"other document":      {withAPI(`"#/components`, `"common.json#/components`), report.Unknown, "not fetched"},
		"no errors":           {withAPI(`,"409":{"description":"Sold out"}`, ""), report.Fail, "only success"},
		"errors in the body":  {withAPI(`,"409":{"description":"Sold out"}`, "", `"total"`, `"errors"`), report.Pass, ""},
		"errors out of sight": {withAPI(`,"409":{"description":"Sold out"}`, "", `"#/components`, `"common.json#/components`), report.Unknown, "not fetched"},
		"free-text status":    {withAPI(`,"enum":["open","paid"]`, ""), report.Fail, "/components/schemas/Order/properties/status"},
		"untyped response":    {withAPI(`"schema":{"$ref":"#/components/schemas/Order"}`, `"schema":{}`), report.Fail, "has no type"},
		"unknown type":        {withAPI(`"integer"`, `"money"`), report.Fail, "/total/type"},
		"undeclared variable": {withAPI(`"/orders"`, `"/{shop}/orders"`), report.Fail, "{shop}"},
	})
}

func TestTypedTools(t *testing.T) {
	run(t, "TOOL-01", "", map[string]example{
		"valid":              {withTool(), report.Pass, "1 of their 1"},
		"operations":         {withAPI(), report.Pass, "API operations"},
		"bare operation":     {withAPI(`"summary":"Order a kettle",`, ""), report.Fail, "description"},
		"nothing":            {files{}, report.Unknown, "No tool"},
		"bad name":           {withTool(`"search"`, `"find kettles"`), report.Fail, "/tools/0/name"},
		"repeated name":      {files{"/mcp": search + "," + search}, report.Fail, "more than once"},
		"name for its words": {withTool("Finds kettles. Fails with an error on an empty query.", "Search"), report.Fail, "/description"},
		"no schema":          {withTool("inputSchema", "other"), report.Fail, "has none"},
		"untyped input":      {withTool(`{"type":"string"}`, "{}"), report.Fail, "/inputSchema/properties/query"},
		"undefined input":    {withTool(`["query"]`, `["words"]`), report.Fail, "words"},
		"required on a list": {withTool(`{"type":"string"}`, `{"type":"array","required":["items"]}`), report.Pass, ""},
		"bad default":        {withTool(`"default":10`, `"default":"10"`), report.Fail, "/limit/default"},
		"circular schema":    {withTool(`"maximum":50`, `"maximum":50,"$ref":"#/properties/limit"`), report.Fail, "only to further references"},
		"recursive schema":   {withTool(`{"type":"string"}`, `{"type":"array","items":{"$ref":"#"}}`), report.Pass, ""},
		"look-ahead pattern": {withTool(`{"type":"string"}`, `{"type":"string","pattern":"^(?!x)","examples":["tea"]}`), report.Pass, "2 of their 2"},
		"other document":     {withTool(`{"type":"string"}`, `{"$ref":"{origin}/query.json"}`), report.Unknown, "not fetched"},
		"errors unsaid":      {withTool(" Fails with an error on an empty query.", ""), report.Unknown, "errors"},
		"limits unsaid":      {withTool(`"maximum":50,`, ""), report.Unknown, "limits"},
	})
}

func TestAdvertisedContracts(t *testing.T) {
	const index = "# Kettles\n\n- [OpenAPI description]({origin}/openapi.json)\n"
	const keyless = index + "\nVersion 1. No authentication is needed.\n"
	const feed = "- [Product feed]({origin}/feed.csv)\n"
	run(t, "DISC-03", "", map[string]example{
		"documented":        {files{"/openapi.json": orders, "/llms.txt": keyless + feed, "/feed.csv": "sku,price"}, report.Pass, "2 of 2"},
		"developer page":    {files{"/": htmlPage("en", `<a href="/developers">Developers</a>`), "/developers": htmlPage("en", `Our <a href="/mcp">MCP server</a>, version 2, takes a bearer token.`), "/mcp": search}, report.Pass, ""},
		"nothing":           {files{}, report.Unknown, "advertises no"},
		"not linked":        {withAPI(), report.Fail, "no documentation links it"},
		"no authentication": {files{"/openapi.json": orders, "/llms.txt": index}, report.Fail, "needs authentication"},
		"missing contract":  {files{"/llms.txt": keyless}, report.Fail, "404"},
		"missing feed":      {files{"/openapi.json": orders, "/llms.txt": keyless + feed}, report.Fail, "/feed.csv"},
		"guarded contract":  {files{"/llms.txt": keyless, "/openapi.json": "403"}, report.Unknown, "403"},
	})
}

func TestAgentPolicy(t *testing.T) {
	const rules = "User-agent: *\nContent-Signal: search=yes, ai-train=no\nAllow: /\n"
	const terms = "AI assistants acting for a person are welcome. Integrations need an API key."
	with := func(robots, language, text string) files {
		return files{"/": htmlPage("en", `<a href="/terms">Terms</a>`), "/robots.txt": robots, "/terms": htmlPage(language, text)}
	}
	run(t, "DISC-02", "", map[string]example{
		"all four":          {with(rules, "en", terms), report.Pass, "4 of 4"},
		"prose alone":       {with("404", "en", terms+" Search engines may index these pages, but you may not use them to train AI."), report.Pass, ""},
		"silence":           {files{}, report.Fail, "say nothing about training, search"},
		"one left out":      {with(rules, "en", "AI assistants are welcome."), report.Fail, "nothing about authorised integrations"},
		"barred assistant":  {with(rules+"User-agent: ChatGPT-User\nDisallow: /\n", "en", terms), report.Fail, "bars ChatGPT-User"},
		"contrary signal":   {with(rules, "en", terms+" AI training is allowed."), report.Fail, "ai-train=no"},
		"named and let in":  {with(rules, "en", terms+" GPTBot is blocked."), report.Fail, "admits GPTBot"},
		"terms elsewhere":   {files{"/": htmlPage("en", "Hello.") + `<footer><a href="http://127.0.0.1:1/t">Terms</a></footer>`}, report.Unknown, "may be on"},
		"unreadable robots": {with("403", "en", "Be kind."), report.Unknown, "403"},
		"other language":    {with(rules, "fi", "Käyttöehdot koskevat kaikkia."), report.Unknown, "language"},
	})
}

func TestCompatibility(t *testing.T) {
	const notes = "Migration from 1 March 2026: in version 2, total is replaced by sum."
	run(t, "REL-04", "", map[string]example{"nothing earlier": {withAPI(), report.Unknown, "earlier_contract:"}})
	run(t, "REL-04", orders, map[string]example{
		"only additions":    {withAPI(`"total":`, `"tax":{"type":"integer"},"total":`), report.Pass, "0 breaking"},
		"announced":         {withAPI(`"total"`, `"sum"`, "1.2.0", "2.0.0", "Kettles.", notes), report.Pass, "name 1 of them"},
		"same major":        {withAPI(`"total"`, `"sum"`, "1.2.0", "1.3.0", "Kettles.", notes), report.Fail, "1.3.0"},
		"undated notes":     {withAPI(`"total"`, `"sum"`, "1.2.0", "2.0.0", "Kettles.", "Migration: total is now sum."), report.Fail, "no dated"},
		"removed operation": {withAPI(`"/orders"`, `"/purchases"`), report.Fail, "operation was removed"},
		"removed value":     {withAPI(`,"paid"`, ""), report.Fail, "paid"},
		"newly required":    {withAPI(`["sku"]`, `["sku","note"]`), report.Fail, "newly required"},
		"changed type":      {withAPI(`"integer"`, `"string"`), report.Fail, "integer to string"},
		"no door":           {files{}, report.Unknown, "No live door"},
	})
	run(t, "REL-04", `{"tools":[`+search+`]}`, map[string]example{
		"wider input":  {withTool(`"integer"`, `"number"`), report.Pass, ""},
		"removed tool": {withTool(`"search"`, `"find"`), report.Fail, "tool was removed"},
	})
}

func TestDocumentationStaysUnknown(t *testing.T) {
	assessment := deeptest.Assess(t, files{"/openapi.json": orders, "/mcp": search, "/llms.txt": "# Kettles\n\nWebhooks carry an HMAC signature.\nScopes are not supported.\n"}, "", false)
	for id, documented := range map[string]bool{
		"IDEM-01": true, "REL-03": true, "CHK-03": true, "TOOL-02": true, "TOOL-04": true, "EVT-01": true,
		"EVT-03": false, "AUTH-02": false, "AUTH-03": false, "OPS-03": false, "SHIP-04": false, "CHK-01": false,
	} {
		got := deeptest.Result(assessment, id)
		if got.Result != report.Unknown || (got.EvidenceLevel == report.Documented) != documented {
			t.Errorf("%s is %s and %s, want unknown and documented = %t", id, got.Result, got.EvidenceLevel, documented)
		}
	}
}
