package page

import (
	"regexp"
	"strings"
	"sync"

	"golang.org/x/net/html"
)

// viewerAttribute notes a description that an element hands to Redoc, RapiDoc, Scalar or Stoplight Elements.
func (w *walker) viewerAttribute(element *html.Node, attr html.Attribute) {
	if attr.Key != "data-url" || attribute(element, "id") == "api-reference" {
		w.page.ViewerSpecs = append(w.page.ViewerSpecs, attr.Val)
	}
}

var specArgument = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:\burl["']?\s*:|Redoc\.init\()\s*["'\x60]([^"'\x60\s]+)["'\x60]`)
})

// ScriptSpecs returns the API descriptions, as written, that a script hands to Swagger UI, Redoc or Scalar.
func ScriptSpecs(script string) []string {
	const callLength, maxSpecs = 2000, 8
	var specs []string
	for _, call := range []string{"SwaggerUIBundle(", "SwaggerUI(", "Redoc.init(", "createApiReference("} {
		if at := strings.Index(script, call); at >= 0 {
			for _, match := range specArgument().FindAllStringSubmatch(script[at:min(len(script), at+callLength)], maxSpecs) {
				specs = append(specs, strings.Clone(match[1]))
			}
		}
	}
	return specs
}
