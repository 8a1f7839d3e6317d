package page

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/parse/challenge"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

func TestRealPagesAreRead(t *testing.T) {
	sites := os.DirFS(sharedtest.Path(t, "corpus/sites"))
	err := fs.WalkDir(sites, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".html") {
			return err
		}
		content, err := fs.ReadFile(sites, name)
		if err != nil {
			return err
		}
		exchange := exchangeOf(string(content))
		page := parse(t, string(content))
		if _, blocked := challenge.Detect(exchange); blocked || !LooksLikeHTML(exchange) || page.NotFound || page.Shell != (len(page.Blocks) == 0) {
			t.Errorf("%s: blocked %v, not found %v, shell %v, %d blocks", name, blocked, page.NotFound, page.Shell, len(page.Blocks))
		}
		if marked := bytes.Contains(content, []byte("schema.org")); marked != (len(page.Things) > 0) {
			t.Errorf("%s: %d things, with faults %v", name, len(page.Things), page.Faults)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// shopPage is about 100 KB of product cards, navigation, script and JSON-LD.
func shopPage() string {
	var page strings.Builder
	page.WriteString(`<!doctype html><html lang=en><title>Bread | The Mill</title><link rel=stylesheet href=/s.css>`)
	fmt.Fprintf(&page, `<script>%s</script><nav><ul>`, strings.Repeat("window.shop.push({id: 1, seen: true});\n", 300))
	for i := range 40 {
		fmt.Fprintf(&page, `<li class="menu-item"><a class="menu-link" href="/collections/%d">Collection %d</a></li>`, i, i)
	}
	page.WriteString(`</ul></nav><main>`)
	for i := range 150 {
		fmt.Fprintf(&page, `<div class="grid__item col-md-4" data-id="%d">
  <div class="card card--product"><img class="card__image" src="/cdn/%[1]d.jpg" alt="Loaf" width="400" height="300" loading="lazy">
    <h3 class="card__heading"><a class="full-link" href="/products/loaf-%[1]d">Rye loaf %[1]d</a></h3>
    <p class="card__text">Slowly proved and baked each morning from <em>stone-ground</em> flour &amp; sea salt.</p>
    <div class="price"><span class="price__label">Price</span><span class="price__amount">£4.20</span></div>
  </div>
</div>`, i)
		if i%15 == 0 {
			page.WriteString(`<script type="application/ld+json">{"@context":"https://schema.org","@type":"Product","name":"Rye loaf","offers":{"@type":"Offer","price":"4.20","priceCurrency":"GBP"}}</script>`)
		}
	}
	return page.String()
}

// BenchmarkParse sets Parse beside the HTML parser alone, which is its floor.
func BenchmarkParse(b *testing.B) {
	exchange := exchangeOf(shopPage())
	for name, run := range map[string]func() error{
		"page": func() error { _, err := Parse(exchange); return err },
		"tree": func() error { _, err := html.Parse(bytes.NewReader(exchange.Body)); return err },
	} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(exchange.Body)))
			b.ReportAllocs()
			for b.Loop() {
				if err := run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
