// Package catalogue is the example shop's window: its home page, product pages,
// comparison and certificates.
package catalogue

import (
	"embed"
	"net/http"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed *.html assets
var files embed.FS

//go:embed plan.yaml
var plan string

var (
	missingWeight  = kit.Defect{ID: "missing-weight", Check: "FACT-01", About: "No weight is given for the blanket"}
	keywordCopy    = kit.Defect{ID: "keyword-copy", Check: "FACT-02", About: "The mug's uses and limits give way to repeated keywords and a boast"}
	staleMarkup    = kit.Defect{ID: "stale-markup", Check: "FACT-04", About: "The mug's structured data still has last season's price"}
	wrongCanonical = kit.Defect{ID: "dead-canonical", Check: "DISC-01", About: "Product pages name a canonical address that no longer exists"}
)

// Feature is the pages that show the goods.
var Feature = kit.Feature{Name: "catalogue", Serve: serve, Plan: plan, Defects: []kit.Defect{
	missingWeight, keywordCopy, lapsedCertificate, staleMarkup, wrongCanonical,
	{ID: "mixed-units", Check: "FIND-04", About: "The comparison mixes centimetres with inches, and shows an unknown as No"},
	{ID: "script-only-details", Check: "HTML-01", About: "A product's details appear only once a script has run"},
	{ID: "skipped-heading", Check: "HTML-02", About: "Headings on product pages jump from the first level to the fourth"},
	{ID: "nameless-button", Check: "HTML-03", About: "The button that opens the care advice is an icon with no name"},
	{ID: "picture-without-text", Check: "HTML-04", About: "Product pictures have no text alternative"},
	{ID: "clipped-prices", Check: "BROW-04", About: "The price table has a fixed width, and is cut off on a phone"},
}}

func serve(k *kit.Kit) error {
	if k.Defects.On(missingWeight) {
		k.Store.Revise(func(product store.Product, variant *store.Variant) {
			if product.ID == "wool-blanket" {
				variant.Weight = 0
			}
		})
	}
	k.Site.Handle("GET /assets/{file}", http.FileServerFS(files))
	k.Site.Page("/", func(r *http.Request) web.Page {
		return web.Page{
			Template: "home", Title: k.Site.Name, Description: "A shop for mugs, blankets, aprons and other lasting things for the home.",
			Content: k.Store.Search(""), Markup: shopMarkup(k.Site.Name, web.Origin(r)),
		}
	})
	k.Site.Page("/products", func(r *http.Request) web.Page {
		choice := readFilter(r)
		return web.Page{
			Template: "products", Title: "Products", Description: "Everything that we sell, with prices.",
			Content: web.Object{"Filter": choice, "Products": choice.apply(k.Store)},
		}
	})
	for _, listed := range k.Store.Search("") {
		k.Site.Page("/products/"+listed.ID, func(r *http.Request) web.Page {
			product, _ := k.Store.Product(listed.ID) // Products are never withdrawn.
			return productPage(k, web.Origin(r), product)
		})
	}
	k.Site.Page("/compare", func(*http.Request) web.Page {
		return web.Page{Template: "compare", Title: "Compare products", Description: "Our products side by side.", Content: compare(k.Store.Search(""))}
	})
	serveCertificates(k)
	return k.Site.Templates(files)
}

func productPage(k *kit.Kit, origin string, product store.Product) web.Page {
	if k.Defects.On(keywordCopy) && product.ID == "enamel-mug" {
		product.Description = "The world's best mug, 10 times stronger than any other. " + strings.Repeat("Enamel mug, best enamel mug, cheap enamel mug. ", 5)
		product.Uses, product.Limits = "", ""
	}
	page := web.Page{
		Template: "product", Title: product.Title, Description: product.Description,
		Content: web.Object{"Product": product, "Dishwasher": yesOrNo(product.DishwasherSafe), "Certificate": certificateOf(product.ID)},
		Markup:  productMarkup(origin, product, k.Defects.On(staleMarkup) && product.ID == "enamel-mug"),
	}
	if k.Defects.On(wrongCanonical) {
		page.Canonical = "/shop/" + product.ID
	}
	return page
}
