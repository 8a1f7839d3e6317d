package mention

import (
	"net/url"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
)

func FuzzMentions(f *testing.F) {
	f.Add("- [Our MCP server](</agents/mcp>): see https://partner.example/openapi.json, or `/sse`.")
	f.Add(`<h2>API</h2><p><a href="/spec.yaml">OpenAPI</a><pre>POST /mcp</pre><script>SwaggerUIBundle({url:"/a.json"})</script><redoc spec-url="b">`)
	base := &url.URL{Scheme: "https", Host: "shop.example", Path: "/"}
	f.Fuzz(func(t *testing.T, text string) {
		mentions := InText(text, base)
		if document, err := page.Parse(&evidence.Exchange{URL: base.String(), Status: 200, Body: []byte(text)}); err == nil {
			mentions = append(mentions, InPage(document)...)
		}
		for _, found := range mentions {
			found.Kind()
			found.KindNearby()
			if !IsWeb(found.URL) || found.Claimed("Shop") && found.Disowned() {
				t.Errorf("got %+v", found)
			}
		}
	})
}
