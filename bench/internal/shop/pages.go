package shop

import (
	"bytes"
	"embed"
	"fmt"
	"hash/fnv"
	"html/template"
	"math/rand/v2"
	"strings"
	"sync"
)

//go:embed theme
var theme embed.FS

type product struct {
	ID            int
	Name, Path    string
	Price, Colour string
}

// A page is drawn by the template of its kind, inside the theme's frame.
type page struct {
	Path, Title, Kind string
	Product           product
	// Lead is the text that the page's subject calls for. Filler follows it.
	Lead []string
}

var missingPage = page{Title: "Page not found", Kind: "missing"}

var products = sync.OnceValue(func() []product {
	var list []product
	for i, name := range []string{
		"Scafell Waterproof Jacket", "Langdale Down Vest", "Helvellyn Merino Base Layer", "Grasmere Fleece", "Coniston Walking Trousers",
		"Skiddaw Leather Boots", "Borrowdale 28 Litre Rucksack", "Ullswater Two-Person Tent", "Wasdale Wool Socks", "Eskdale Camping Stove",
	} {
		list = append(list, product{
			ID: 7_310_442_000 + 977*i, Name: name, Path: "/products/" + strings.ReplaceAll(strings.ToLower(name), " ", "-"),
			Price: fmt.Sprintf("%d.00", 19+23*((i*7)%10)), Colour: colours[i%len(colours)],
		})
	}
	return list
})

var (
	colours = []string{"Slate", "Moss", "Bracken", "Heather"}
	sizes   = []string{"XS", "S", "M", "L", "XL"}
)

func pages() []page {
	list := []page{
		{Path: "/", Title: "Outdoor clothing and kit", Kind: "home"},
		{Path: "/collections/clothing", Title: "Clothing", Kind: "collection"},
		{Path: "/collections/equipment", Title: "Equipment", Kind: "collection"},
		{Path: "/pages/about", Title: "About us", Kind: "text"},
		{Path: "/pages/contact", Title: "Contact us", Kind: "contact"},
		{Path: "/pages/faq", Title: "Questions and answers", Kind: "text", Lead: []string{
			"Can I cancel an order? You can cancel free of charge within 2 hours of ordering.", "How can I pay? We take Visa, Mastercard and PayPal."}},
		{Path: "/policies/refund-policy", Title: "Returns and refunds", Kind: "text", Lead: []string{
			"You can return unworn items within 30 days for a full refund. Returns are free from any post office."}},
		{Path: "/policies/shipping-policy", Title: "Delivery", Kind: "text", Lead: []string{
			"Standard delivery takes 2 to 4 working days and costs £3.95. It is free on orders over £60."}},
		{Path: "/policies/terms-of-service", Title: "Terms of service", Kind: "text", Lead: []string{
			"These terms apply to every order. Automated agents may browse and order on a customer's behalf."}},
		{Path: "/blogs/journal/layering-for-winter", Title: "Layering for winter walks", Kind: "text"},
	}
	for _, p := range products() {
		list = append(list, page{Path: p.Path, Title: p.Name, Kind: "product", Product: p})
	}
	return list
}

// render draws a page. Its filler is seeded by its path, so it differs between pages and not between runs.
func render(p page) ([]byte, error) {
	seed := fnv.New64a()
	_, _ = seed.Write([]byte(p.Path))
	own := filler{rand.New(rand.NewPCG(seed.Sum64(), 1))}
	frame := filler{rand.New(rand.NewPCG(1, 1))}
	drawn, err := template.New("").Funcs(template.FuncMap{
		"products": products, "colours": func() []string { return colours }, "sizes": func() []string { return sizes },
		"prose": own.prose, "heading": own.heading, "somebody": own.somebody, "pick": own.pick, "state": own.state,
		"rules": frame.rules, "code": frame.code, "outline": frame.outline, "list": func(items ...string) []string { return items },
	}).ParseFS(theme, "theme/*.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = drawn.ExecuteTemplate(&out, "frame.html", p)
	return out.Bytes(), err
}
