package main

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

// planted marks every part of the hostile text, so that a part which came alive can be told from our own markup.
const planted = "planted"

// headerText is what a header can carry: C1 controls and bidi marks, but no C0 controls.
const headerText = "=planted() ##[error]planted</script><b id=planted>\u009b31m\u202e[planted](/planted) *planted* @planted #12 `|\"'"

// hostileText is a formula, workflow commands, HTML, terminal escapes, Markdown, YAML and a plan's variable.
const hostileText = headerText + "\x1b]0;planted\a\x1b[41m\u2066\x00\r\n# planted\n::error::planted\nplanted: ${PLANTED}\n```\u2028"

type object = map[string]any

// A hostileSite has hostile text in every name. It is a working shop, so that the names reach the reports.
type hostileSite struct {
	url string
	// worse breaks its doors and pages, for a diff; gone redirects everything to nowhere.
	worse, gone atomic.Bool
}

func newHostileSite(t *testing.T) *hostileSite {
	site := &hostileSite{}
	site.url = serve(t, func(w http.ResponseWriter, r *http.Request) {
		for _, name := range []string{"Server", "X-Robots-Tag", "Content-Signal", "Content-Language", "Etag", "Www-Authenticate"} {
			w.Header().Set(name, headerText)
		}
		switch path := r.URL.Path; {
		case site.gone.Load():
			w.Header().Set("Location", "planted:"+strings.ReplaceAll(headerText, "#", "%23")+"##[error]planted")
			w.WriteHeader(http.StatusFound)
		case path == "/robots.txt":
			fmt.Fprintf(w, "User-agent: GPTBot\nDisallow: /\n\nUser-agent: %s\nDisallow: /%[1]s\nSitemap: /sitemap.xml?%[1]s\n", headerText)
		case path == "/" || strings.HasPrefix(path, "/products/") && !site.worse.Load():
			hostilePage(w, r)
		case path == "/mcp" && r.Method == http.MethodPost:
			hostileTools(w, r, site.worse.Load())
		case path == "/openapi.json":
			sendJSON(w, hostileAPI())
		case path == "/.well-known/agent-card.json":
			sendJSON(w, object{"name": hostileText, "description": hostileText, "protocolVersion": hostileText, "url": "javascript:" + headerText,
				"skills": []object{{"id": hostileText, "name": hostileText, "description": "Book an appointment. " + hostileText}}})
		case strings.HasPrefix(path, "/prices"):
			w.Header().Set("Content-Type", headerText)
			fmt.Fprint(w, "\x00"+hostileText)
		default:
			http.Error(w, hostileText, http.StatusNotFound)
		}
	})
	return site
}

// link is an address that the site may have handed out. A scan's diff quotes nothing else of a site.
func (s *hostileSite) link() string { return s.url + "/?" + strings.ReplaceAll(headerText, "#", "%23") }

func sendJSON(w http.ResponseWriter, value any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value)
}

func hostilePage(w http.ResponseWriter, r *http.Request) {
	product := "/products/" + url.PathEscape(hostileText) + "?" + strings.NewReplacer("#", "", " ", "").Replace(headerText)
	markup, _ := json.Marshal([]object{
		{"@context": "https://schema.org", "@type": "Store", "name": hostileText, "address": hostileText + " http://" + r.Host + "/planted"},
		{"@context": "https://schema.org", "@type": "Product", "name": hostileText, "sku": hostileText, "url": product,
			"offers": object{"@type": "Offer", "price": "85", "priceCurrency": "GBP", "availability": hostileText}},
		{"@context": "https://schema.org", "@type": "Product", "name": "Tent " + hostileText, "offers": object{"@type": "Offer", "price": hostileText, "priceCurrency": hostileText}},
	})
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	fmt.Fprintf(w, `<!doctype html><html lang="%[1]s"><title>%[1]s</title><script type="application/ld+json">%[3]s</script>
<main><h1>%[1]s</h1><h4 id="%[1]s">%[1]s</h4><p>%[4]s</p>
<a href="%[2]s">%[1]s</a> <a href="/prices?%[1]s">Prices</a> <a href="/contact/%[2]s">Contact</a> <a href="javascript:%[1]s">Returns</a>
<form action="/%[1]s" method="post" toolname="%[1]s" tooldescription="%[1]s"><input name="%[1]s"><button class="%[1]s"></button></form></main>`,
		html.EscapeString(hostileText), html.EscapeString(product), markup, strings.Repeat("Tents for all weathers, from £85. ", 10))
}

func hostileTools(w http.ResponseWriter, r *http.Request, broken bool) {
	var call struct {
		ID     any
		Method string
	}
	if json.NewDecoder(r.Body).Decode(&call) != nil || call.ID == nil {
		w.WriteHeader(http.StatusAccepted)
		return
	}
	answer := object{"jsonrpc": "2.0", "id": call.ID}
	input := object{"type": "object", "properties": object{hostileText: object{}, "password " + hostileText: object{"type": "string"}}, "required": []string{hostileText}}
	switch {
	case call.Method == "initialize":
		answer["result"] = object{"protocolVersion": "2025-06-18", "capabilities": object{"tools": object{}}, "serverInfo": object{"name": hostileText, "version": hostileText}}
	case call.Method == "tools/list" && !broken:
		answer["result"] = object{"tools": []object{
			{"name": hostileText, "inputSchema": input},
			{"name": "place_order " + hostileText, "description": "Place an order for the customer. " + hostileText, "inputSchema": input},
		}}
	default:
		answer["error"] = object{"code": -32601, "message": hostileText}
	}
	sendJSON(w, answer)
}

func hostileAPI() object {
	return object{"openapi": "3.1.0", "info": object{"title": hostileText, "version": hostileText}, "paths": object{
		"/orders/{id}/cancel/" + hostileText: object{"post": object{
			"operationId": "cancelOrder " + hostileText, "summary": "Cancel an order. " + hostileText,
			"parameters": []object{{"name": hostileText, "in": "query"}}, "responses": object{"200": object{"$ref": "#/" + hostileText}},
		}},
	}}
}
