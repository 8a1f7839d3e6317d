// Package developers is the example shop's documentation: the developer page,
// the frame of its API description, and the record of changes to that.
package developers

import (
	"embed"
	"html/template"
	"net/http"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed *.html
var templates embed.FS

//go:embed llms.txt
var llmsText string

//go:embed openapi.yaml
var contract string

//go:embed openapi-1.0.0.yaml
var earlierContract []byte

var danglingReference = kit.Defect{ID: "dangling-reference", Check: "CHK-04", About: "The API description refers to an error response that it does not define"}

// Feature is the documentation.
var Feature = kit.Feature{
	Name: "developers", Serve: serve, OpenAPI: contract,
	Plan:  "earlier_contract: openapi-1.0.0.yaml",
	Files: map[string][]byte{"openapi-1.0.0.yaml": earlierContract},
	Defects: []kit.Defect{
		danglingReference,
		{ID: "dead-contract-link", Check: "DISC-03", About: "The developer page links to an API description that is not there"},
	},
}

func serve(k *kit.Kit) error {
	if k.Defects.On(danglingReference) {
		delete(k.Part("components", "responses"), "Problem")
	}
	k.Site.Text("/llms.txt", llmsText)
	k.Site.Page("/developers", func(r *http.Request) web.Page {
		origin := web.Origin(r)
		// The sections are the features' own HTML.
		sections := template.HTML(strings.ReplaceAll(k.Docs, "{origin}", template.HTMLEscapeString(origin)))
		return web.Page{
			Template: "developers", Title: "Developers", Description: "Our MCP server, UCP checkout, product feed and API.",
			Content: web.Object{"Origin": origin, "Version": k.Part("info")["version"], "Sections": sections},
		}
	})
	k.Site.Fixed("/developers/changelog", web.Page{Template: "changelog", Title: "API changelog", Description: "What has changed in our API, and how we give notice."})
	return k.Site.Templates(templates)
}
