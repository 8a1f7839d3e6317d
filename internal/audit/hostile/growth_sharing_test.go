//go:build unix

package hostile

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/scan"
)

// sharingLoads grow in two ways at once: many things, and one large thing that they all use.
var sharingLoads = []growingLoad{
	{"offers", "deep job", 1000, differingOffers},
	{"variants", "deep job", 1000, tabledVariants},
	{"shared-offers", "scan deep", 2000, sharedOffer("AggregateOffer", "offers", "Offer")},
	{"shared-prices", "deep job", 500, sharedOffer("Offer", "priceSpecification", "PriceSpecification")},
	{"shared-schema", "deep job", 300, sharedSchema},
	{"long-enum", "job", 3000, longEnum},
	{"shared-enum", "job", 1500, sharedEnum},
	{"parameters", "job", 4000, manyParameters},
	{"nested-headings", "deep job", 20, nestedHeadings},
	{"one-label", "deep job", 1000, oneLabel},
	{"labelled-by", "deep job", 1000, labelledByOne},
}

// Allocations stand in for work, as they do not depend on the machine. Going from
// one unit to five adds four times what going to two does, or eight if growth is square.
func TestWhatIsSharedIsReadOnce(t *testing.T) {
	scan.Preload(t.Context())
	for _, l := range sharingLoads {
		t.Run(l.name, func(t *testing.T) {
			command, _, _ := strings.Cut(l.commands, " ")
			unit := max(l.usual/5, 10)
			one, two, five := allocated(l.make(unit).serve(t, command)), allocated(l.make(2*unit).serve(t, command)), allocated(l.make(5*unit).serve(t, command))
			const noise = 2 << 20
			if five-one > 6*(two-one+noise) {
				t.Errorf("%s allocates %.0f, %.0f and %.0f bytes at 1, 2 and 5 times the size", command, one, two, five)
			}
		})
	}
}

// allocated is the lesser of two runs, since the first may load vocabularies and fill pools.
func allocated(run func()) float64 {
	least := math.Inf(1)
	for range 2 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		run()
		runtime.ReadMemStats(&after)
		least = min(least, float64(after.TotalAlloc-before.TotalAlloc))
	}
	return least
}

// listed is numbered, with commas between.
func listed(format string, count int) string {
	return strings.TrimSuffix(numbered(format+",", count), ",")
}

func productsPage(data, body string) load {
	return load{path: "/products", answer: htmlPage(`<script type="application/ld+json">{"@context":"https://schema.org",` + data + `}</script><main>` + body)}
}

func differingOffers(count int) load {
	return productsPage(`"@type":"Product","name":"Loaf","offers":[`+listed(`{"@type":"Offer","sku":"L%[1]d","price":%[2]d,"priceCurrency":"GBP"}`, count)+"]",
		numbered("<p>£%[1]d.50</p>", count))
}

func tabledVariants(count int) load {
	variants := listed(`{"@type":"Product","name":"Loaf %[1]d","sku":"L%[1]d","weight":"%[2]d g",
		"offers":{"@type":"Offer","price":%[2]d,"priceCurrency":"GBP","availability":"InStock"}}`, count)
	return productsPage(`"@type":"ProductGroup","name":"Loaf","hasVariant":[`+variants+"]",
		"<table><tr><th>Code<th>Weight<th>Price"+numbered("<tr><td>L%[1]d<td>%[2]d g<td>£%[2]d.00", count)+"</table>")
}

// sharedOffer gives every product one offer, which holds a price for each of them.
func sharedOffer(offerType, property, partType string) func(int) load {
	return func(count int) load {
		prices := listed(`{"@type":"`+partType+`","price":%[2]d,"priceCurrency":"GBP"}`, count)
		products := listed(`{"@type":"Product","name":"Loaf %[1]d","offers":{"@id":"#offer"}}`, count)
		return productsPage(fmt.Sprintf(`"@graph":[{"@id":"#offer","@type":%q,%q:[%s]},%s]`, offerType, property, prices, products), "")
	}
}

func apiWith(paths, shared string) load {
	return load{path: "/openapi.json", answer: file("application/json",
		`{"openapi":"3.1.0","info":{"title":"Orders","version":"1"},"paths":{`+paths+`},"components":{"schemas":{"Shared":`+shared+`}}}`)}
}

const sharedReference = `{"$ref":"#/components/schemas/Shared"}`

func posting(body string) string {
	content := `{"content":{"application/json":{"schema":` + body + `}}}`
	return `{"post":{"summary":"Place an order.","requestBody":` + content + `,"responses":{"201":` + content + `}}}`
}

func sharedSchema(count int) load {
	return apiWith(listed(`"/orders/%[1]d":`+posting(sharedReference), count),
		`{"type":"object","required":[`+listed(`"loaf%[1]d"`, count)+`],"properties":{`+listed(`"loaf%[1]d":{"type":"string"}`, count)+"}}")
}

func longEnum(count int) load {
	values := listed(`"loaf%[1]d"`, count)
	return apiWith(`"/orders":`+posting(sharedReference), `{"type":"array","items":{"enum":[`+values+`]},"example":[`+values+"]}")
}

func sharedEnum(count int) load {
	return apiWith(`"/orders":`+posting(`{"properties":{`+listed(`"loaf%[1]d":{"allOf":[`+sharedReference+`],"default":"loaf%[1]d"}`, count)+"}}"),
		`{"type":"string","enum":[`+listed(`"loaf%[1]d"`, count)+"]}")
}

func manyParameters(count int) load {
	return apiWith(`"/products":{"get":{"parameters":[`+listed(`{"name":"loaf%[1]d","in":"query","schema":{"type":"string"}}`, count)+`],"responses":{"200":{}}}}`, "{}")
}

func nestedHeadings(depth int) load {
	return load{path: "/products", answer: htmlPage("<main><video controls></video>" + strings.Repeat("<h2><div role=button>", depth) + strings.Repeat("rye loaf ", 400*depth))}
}

func oneLabel(fields int) load {
	return load{path: "/products", answer: htmlPage("<main><form><label>" + numbered("Loaf %[1]d <input name=loaf%[1]d>", fields) + "</label></form>")}
}

func labelledByOne(fields int) load {
	return load{path: "/products", answer: htmlPage("<main><p id=all>" + numbered("<b>Loaf %[1]d</b>", fields) + "</p><form>" +
		numbered("<input name=loaf%[1]d aria-labelledby=all>", fields) + "</form>")}
}
