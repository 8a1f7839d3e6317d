//go:build unix

package hostile

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/plan"
)

// A load is a sound site with one large thing in it, or beside it in the plan's folder.
type load struct {
	path   string
	answer answer
	plan   string
	files  map[string]string
}

type growingLoad struct {
	name     string
	commands string
	// usual is the count that make is given at 1x.
	usual int
	make  func(count int) load
}

var loads = []growingLoad{
	{"page", "scan deep job", 400, largePage},
	{"sitemap", "scan deep", 5000, largeSitemap},
	{"tools", "scan deep job", 500, manyTools},
	{"api", "scan deep job", 500, func(count int) load { return tangledAPI(count, "") }},
	{"faulty-api", "deep job", 500, func(count int) load {
		return tangledAPI(count, `,"password":{"type":"text"},"lost":{"$ref":"#/nowhere"}`)
	}},
	{"plan-jobs", "job", 50, manyJobs},
	{"plan-job", "job", 15, largeJob},
	{"plan-actions", "deep", 500, manyActions},
	{"audit-log", "deep", 2000, largeLog},
}

// BenchmarkGrowth runs whole commands at the usual size and at ten times that.
// It reports the process's CPU time, which a busy machine changes little.
func BenchmarkGrowth(b *testing.B) {
	for _, l := range slices.Concat(loads, sharingLoads) {
		for command := range strings.FieldsSeq(l.commands) {
			for _, times := range []int{1, 10} {
				b.Run(fmt.Sprintf("%s/%s/%dx", l.name, command, times), func(b *testing.B) { l.make(l.usual*times).measure(b, command) })
			}
		}
	}
}

// serve starts the site, and returns a function that runs a command on it.
func (l load) serve(tb testing.TB, command string) func() {
	server := httptest.NewServer(bakeryWith(l.path, l.answer))
	tb.Cleanup(server.Close)
	folder := tb.TempDir()
	for name, content := range l.files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			tb.Fatal(err)
		}
	}
	const oneJob = "jobs: [{name: order, words: Order a loaf., stakes: reversible, surfaces: [website, api, tools], pages: [/products], facts: [Loaf 1]}]"
	text := []byte("version: 1\ntarget: " + server.URL + "\n" + cmp.Or(l.plan, oneJob))
	return func() {
		declared, err := plan.Parse(text, "plan.yaml", plan.Options{LookupEnv: func(name string) (string, bool) { return "value-of-" + name, true }})
		planned := audit.DeepOptions{Options: options, Plan: declared, PlanFolder: folder}
		switch {
		case err != nil:
		case command == "scan":
			_, _, err = audit.Scan(tb.Context(), server.URL, options)
		case command == "deep":
			_, _, err = audit.Deep(tb.Context(), "", planned)
		default:
			_, _, err = audit.Jobs(tb.Context(), audit.JobOptions{DeepOptions: planned})
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
}

func (l load) measure(b *testing.B, command string) {
	run := l.serve(b, command)
	run() // The first run loads the vocabularies.
	before := cpuTime(b)
	for b.Loop() {
		run()
	}
	b.ReportMetric(float64((cpuTime(b)-before).Milliseconds())/float64(b.N), "cpu-ms/op")
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func largePage(products int) load {
	return load{path: "/products", answer: htmlPage("<main>" + numbered(`<article><h2>Loaf %[1]d</h2><p>Stone-ground rye, baked daily. £%[2]d.50</p><img src="/%[1]d.jpg" alt="Loaf %[1]d">
		<form method="post" action="/basket"><label for="q%[1]d">Quantity</label><input id="q%[1]d" name="quantity"><button>Add to basket</button></form><a href="#q%[1]d">More</a>
		<script type="application/ld+json">{"@context":"https://schema.org","@type":"Product","name":"Loaf %[1]d","sku":"L%[1]d","offers":{"@type":"Offer","price":"%[2]d.50","priceCurrency":"GBP"}}</script></article>`, products))}
}

func largeSitemap(addresses int) load {
	entries := numbered("<url><loc>{origin}/products/loaf-%[1]d</loc><lastmod>2026-01-05</lastmod></url>", addresses)
	return load{path: "/sitemap.xml", answer: func(w http.ResponseWriter, r *http.Request) {
		file("application/xml", "<urlset>"+strings.ReplaceAll(entries, "{origin}", "http://"+r.Host)+"</urlset>")(w, r)
	}}
}

func manyTools(count int) load {
	return load{path: "/mcp", answer: tools(strings.TrimSuffix(numbered(`{"name":"order_loaf_%[1]d","description":"Places an order for loaf %[1]d and returns its reference.",
		"inputSchema":{"type":"object","required":["quantity"],"properties":{"quantity":{"type":"integer","maximum":20,"default":1},"note":{"type":"string"}}}},`, count), ","))}
}

// tangledAPI has one schema for each operation, and every schema reaches every other.
func tangledAPI(operations int, moreFields string) load {
	paths := numbered(`"/orders/%[1]d":{"post":{"operationId":"placeOrder%[1]d","summary":"Place an order for loaf %[1]d.",
		"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/S%[1]d"}}}},
		"responses":{"400":{"description":"Refused."},"201":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/S%[1]d"}}}}}}},`, operations)
	schemas := numbered(`"S%[1]d":{"type":"object","required":["quantity"],"properties":{"quantity":{"type":"integer","default":1},
		"status":{"enum":["placed"]},"next":{"$ref":"#/components/schemas/S%[2]d"}`+moreFields+`}},`, operations)
	description := fmt.Sprintf(`{"openapi":"3.1.0","info":{"title":"Orders","version":"1"},"paths":{%s},"components":{"schemas":{%s"S%d":{"$ref":"#/components/schemas/S0"}}}}`,
		strings.TrimSuffix(paths, ","), schemas, operations)
	return load{path: "/openapi.json", answer: file("application/json", description)}
}

func manyJobs(count int) load {
	return load{plan: "jobs:\n" + numbered(`- name: job-%[1]d
  words: Order loaf %[1]d.
  stakes: consequential
  surfaces: [website, api]
  pages: [/products, "/products?loaf=%[1]d"]
  facts: [Rye, Loaf %[1]d]
  actions: {commit: {http: {url: /orders/%[1]d, headers: {X-Api-Key: "${KEY}"}, json: {loaf: %[1]d}}}}
  marks: {act.effects-stated: {mark: met, note: Seen for loaf %[1]d.}, handback.undo: {mark: not_met}, read.one-read: {mark: met}}
`, count)}
}

func largeJob(pages int) load {
	return load{plan: "jobs:\n- name: order\n  words: Order a loaf.\n  stakes: reversible\n  surfaces: [website]\n  pages:\n" +
		numbered("  - /products?loaf=%[1]d\n", pages) + "  facts:\n" + numbered("  - Loaf %[1]d\n", pages)}
}

func manyActions(count int) load {
	return load{plan: "retries:\n  others:\n" + numbered(`    order-%[1]d: {http: {url: /orders/%[1]d, headers: {X-Api-Key: "${KEY}"}, json: {loaf: %[1]d}}, id: $.id}`+"\n", count) +
		"task_set:\n  tasks:\n" + numbered("  - {name: Find loaf %[1]d, page: /products, expect: Loaf %[1]d}\n", count)}
}

func largeLog(requests int) load {
	return load{
		plan: "records: {traces: [{file: traces.jsonl}], orders: {file: orders.csv}, changes: {file: changes.csv}, events: {file: events.csv}, feedback: {file: feedback.csv},\n" +
			"  private: [/orders], necessary: {email: To confirm.}, retention: {traces_days: 30, feedback_days: 30}}",
		files: map[string]string{
			"traces.jsonl": numbered(`{"request_id":"r%[1]d","time":"2026-01-05T10:00:00Z","method":"POST","url":"https://bakery.example/orders/%[1]d","status":201,"client_id":"agent-%[1]d",`+
				`"headers":{"Authorization":"Bearer tok3n%[1]d-0123456789"},"body":{"email":"ann%[1]d@example.com","loaf":%[1]d}}`+"\n", requests),
			"orders.csv":   "id,request_id,agent,mandate,checkout,payment,payment_result\n" + numbered("o%[1]d,r%[1]d,agent-%[1]d,m%[1]d,c%[1]d,p%[1]d,paid\n", requests),
			"changes.csv":  "order,state\n" + numbered("o%[1]d,paid\n", requests),
			"events.csv":   "id,order,type\n" + numbered("e%[1]d,o%[1]d,order.paid\n", requests),
			"feedback.csv": "id,date,page,blocker,source,evidence,person\n" + numbered("f%[1]d,2026-01-05,/products,No price,agent,r%[1]d,ann%[1]d\n", requests),
		},
	}
}
