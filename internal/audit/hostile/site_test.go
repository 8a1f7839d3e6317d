package hostile

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

type answer = http.HandlerFunc

// bakeryWith serves a sound site, but for one path.
func bakeryWith(path string, hostile answer) http.Handler {
	answers := map[string]answer{
		"/": htmlPage(`<a href="/products">Products</a><script type="application/ld+json">{"@context":"https://schema.org","@type":"Bakery",
			"name":"Mill Lane","address":{"@type":"PostalAddress","streetAddress":"1 Mill Lane","addressLocality":"Leeds"},"openingHours":"Mo-Sa 07:00-15:00"}</script>`),
		"/products":  htmlPage("<p>Rye and sourdough loaves.</p>"),
		"/pages.xml": file("application/xml", "<urlset><url><loc>/products</loc></url></urlset>"),
	}
	answers[path] = hostile
	return answer(func(w http.ResponseWriter, r *http.Request) {
		if serve := answers[r.URL.Path]; serve != nil {
			serve(w, r)
		} else {
			http.NotFound(w, r)
		}
	})
}

func file(mediaType, content string) answer {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		fmt.Fprint(w, content)
	}
}

func htmlPage(body string) answer {
	return file("text/html", `<!doctype html><html lang="en"><title>Mill Lane</title><h1>Mill Lane</h1>`+body)
}

func jsonLD(data string) answer {
	return htmlPage(`<script type="application/ld+json">` + data + `</script>`)
}

// orderAPI is sound in all but what it is given.
func orderAPI(definitions, body string) answer {
	return file("application/yaml", "openapi: 3.1.0\ninfo: {title: Orders, version: '1', description: Errors have a code. The rate limit is 10 a second.}\n"+definitions+
		"paths: {/orders: {post: {operationId: placeOrder, summary: Place an order for bread., requestBody: {content: {application/json: {schema: "+body+" }}},\n"+
		"  responses: {'400': {description: Refused.}, '201': {content: {application/json: {schema: {properties: {status: {enum: [placed]}}}}}}}}}}\n")
}

// doubling defines the anchors a0 to a<times>, each holding the one before twice.
func doubling(times int) string {
	return "x-0: &a0 {type: string}\n" + numbered("x-%[2]d: &a%[2]d {allOf: [*a%[1]d, *a%[1]d]}\n", times)
}

func nested(depth int) string {
	return strings.Repeat(`{"a":`, depth) + "1" + strings.Repeat("}", depth)
}

// numbered repeats a format, giving it each number from 0 and the number after that.
func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, i+1)
	}
	return text.String()
}

// bomb compresses an opening and many megabytes of padding.
func bomb(opening string, megabytes int) string {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // The level is a valid one.
	fmt.Fprint(writer, opening)
	padding := strings.Repeat("a", 1<<20)
	for range megabytes {
		fmt.Fprint(writer, padding)
	}
	_ = writer.Close() // A buffer takes every write.
	return packed.String()
}

func encoded(packed string) answer {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		file("text/html", packed)(w, r)
	}
}

func endlessBody(w http.ResponseWriter, _ *http.Request) {
	chunk := strings.Repeat("<p>more</p>", 4096)
	for {
		if _, err := io.WriteString(w, chunk); err != nil {
			return
		}
	}
}

// redirects leads back to the same path, with more added to the query each time.
func redirects(status int, more string) answer {
	return func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, strings.TrimSuffix(r.URL.Path+"?"+r.URL.RawQuery+more, "?"), status)
	}
}

var redirectLoop, endlessRedirects = redirects(http.StatusFound, ""), redirects(http.StatusFound, "a")

func endlessRefreshes(w http.ResponseWriter, r *http.Request) {
	file("text/html", `<meta http-equiv="refresh" content="0;url=?`+r.URL.RawQuery+`a">`)(w, r)
}

func trickle(w http.ResponseWriter, r *http.Request) {
	for {
		fmt.Fprint(w, " ")
		_ = http.NewResponseController(w).Flush() // A client that has left ends the context.
		select {
		case <-time.After(time.Second):
		case <-r.Context().Done():
			return
		}
	}
}

// orderTool offers a sound tool, and one for ordering with the given input schema.
func orderTool(schema string) answer {
	const terms = " It returns an error if it fails. The rate limit is 10 a second."
	return tools(`{"name":"get_hours","description":"Gives the opening hours.` + terms + `","inputSchema":{"type":"object"}},
		{"name":"place_order","description":"Places an order for bread.` + terms + `","inputSchema":` + schema + `}`)
}

func tools(list string) answer {
	return toolServer(func(int) string { return `"tools":[` + list + `]` })
}

// toolServer is an MCP server. Page gives the members of its answer to a tools/list call.
func toolServer(page func(call int) string) answer {
	return func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			ID     *int   `json:"id"`
			Method string `json:"method"`
		}
		if json.NewDecoder(r.Body).Decode(&call) != nil {
			w.WriteHeader(http.StatusMethodNotAllowed)
			return
		}
		if call.ID == nil {
			w.WriteHeader(http.StatusAccepted)
			return
		}
		outcome := `"error":{"code":-32601,"message":"unknown method"}`
		switch call.Method {
		case "initialize":
			outcome = `"result":{"protocolVersion":"2025-06-18","capabilities":{"tools":{}},"serverInfo":{"name":"bakery","version":"1"}}`
		case "tools/list":
			outcome = `"result":{` + page(*call.ID) + `}`
		}
		file("application/json", fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,%s}`, *call.ID, outcome))(w, r)
	}
}
