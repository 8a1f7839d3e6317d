package fetch

import (
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestAPageIsParsedOnceAndKeepsItsFactsWithoutItsTree(t *testing.T) {
	exchange := &evidence.Exchange{ID: 1, URL: "https://shop.example/", Body: []byte(
		`<title>API</title><input type=Password><redoc spec-url="/a.json"></redoc><script>SwaggerUIBundle({url: "/b.json"})</script>`)}
	for _, drop := range []bool{false, true} {
		session := NewSession(nil, Options{DropTrees: drop})
		first, err := session.Parse(exchange)
		if second, _ := session.Parse(exchange); err != nil || second != first {
			t.Fatalf("parsed twice, or not at all: %v", err)
		}
		if (first.Root == nil) != drop || first.Title != "API" || !first.AsksPassword || len(first.ViewerSpecs) != 2 {
			t.Errorf("dropping trees is %v, and the page is %+v", drop, first)
		}
	}
}
