package workshop

import (
	_ "embed"
	"net/http"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed llms.txt
var llmsText string

// serveDiscovery serves the files in which agents look for the workshop's pages and doors.
func serveDiscovery(k *Kit) error {
	site := k.Site
	site.Robots = "User-agent: GPTBot\nDisallow: /\n\nUser-agent: *\nAllow: /\n"
	if !k.Defects.On(noOperatorContact) {
		site.Robots = "# Agent operators can contact us at agents@brightwater.example\n" + site.Robots
	}
	site.Text("/llms.txt", k.pageList())
	site.HandleFunc("GET /.well-known/api-catalog", func(w http.ResponseWriter, r *http.Request) {
		origin := web.Origin(r)
		w.Header().Set("Content-Type", "application/linkset+json")
		web.WriteJSON(w, http.StatusOK, web.Object{"linkset": []web.Object{{
			"anchor":       origin + "/api/services",
			"service-desc": []web.Object{{"href": origin + "/openapi.json", "type": "application/json"}},
			"service-doc":  []web.Object{{"href": origin + "/developers", "type": "text/html"}},
		}}})
	})
	if k.Defects.On(mcpOnlyInDocs) {
		return nil
	}
	site.Handle("GET /.well-known/ard.json", web.Lookup(func(r *http.Request) (any, error) {
		return web.Object{"entries": []web.Object{{
			"identifier": "urn:air:brightwater.example:mcp:bookings", "displayName": Name,
			"type": "application/mcp-server-card+json", "url": web.Origin(r) + "/mcp/server-card",
		}}}, nil
	}))
	site.Handle("GET /mcp/server-card", web.Lookup(func(r *http.Request) (any, error) {
		return web.Object{
			"$schema": "https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json",
			"name":    "example.brightwater/bookings", "version": "1.0.0", "description": "Book a bike repair and pay its deposit.",
			"remotes": []web.Object{{"type": "streamable-http", "url": web.Origin(r) + "/mcp"}},
		}, nil
	}))
	return nil
}

func (k *Kit) pageList() string {
	lines := slices.DeleteFunc(strings.SplitAfter(llmsText, "\n"), func(line string) bool {
		return k.Defects.On(mcpOnlyInDocs) && strings.Contains(line, "/mcp")
	})
	if k.Defects.On(deletedPagesListed) {
		lines = append(lines, "- [Spring offers]({origin}/spring-offers)\n", "- [Bike hire]({origin}/hire)\n")
	}
	return strings.Join(lines, "")
}
