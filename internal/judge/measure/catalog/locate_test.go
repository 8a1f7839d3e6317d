package catalog

import (
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

func TestLocate(t *testing.T) {
	parsed, err := page.Parse(&evidence.Exchange{URL: "https://shop.example/", Body: []byte(`<nav>Organic wool</nav>
		<div hidden>Organic wool</div><div><p>Soft.</p><p>Organic <b>wool</b>, 350 g</p></div>`)})
	if err != nil {
		t.Fatal(err)
	}
	s := &site.Site{}
	for text, want := range map[string]string{
		"Organic wool":  "html > body > div:nth-of-type(2) > p:nth-of-type(2)",
		"wool":          "html > body > div:nth-of-type(2) > p:nth-of-type(2) > b:nth-of-type(1)",
		"350 g":         "html > body > div:nth-of-type(2) > p:nth-of-type(2)",
		"Soft. Organic": "html > body > div:nth-of-type(2)",
		"Cotton":        "body",
	} {
		if got := Locate(s, &site.Page{Page: parsed}, text); got != want {
			t.Errorf("%q is at %q, want %q", text, got, want)
		}
	}
}
