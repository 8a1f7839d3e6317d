package workshop

import (
	"embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

//go:embed *.html
var templates embed.FS

//go:embed deposits.pdf calendar.js
var files embed.FS

// An offer is a service as the pages show it.
type offer struct {
	diary.Service
	Pounds string
}

func offers() []offer {
	var all []offer
	for _, service := range diary.Services() {
		all = append(all, offer{service, diary.Pounds(service.Price)})
	}
	return all
}

func servePages(k *Kit) error {
	site := k.Site
	page := func(path, template, title, description string, markup func(origin string) any) {
		site.Copied(path, func(r *http.Request) web.Page {
			return web.Page{
				Template: template, Title: title, Description: description, Markup: markup(web.Origin(r)),
				Content: web.Object{"Origin": web.Origin(r), "Services": offers(), "PerMinute": keys.PerMinute},
			}
		})
	}
	none := func(string) any { return nil }
	page("/", "home", Name, "A bike repair workshop in Hexley. Repairs and servicing for bicycles and e-bikes.", func(origin string) any { return workshopMarkup(origin) })
	page("/services", "services", "Services and prices", "What each repair and service costs.", servicesMarkup)
	page("/deposits", "deposits", "Deposits and cancellations", "Our deposit and cancellation policy.", none)
	page("/terms", "terms", "Terms of use", "The terms on which you may use this site.", none)
	page("/developers", "developers", "Developer documentation", "Our MCP server and booking API.", none)
	site.Handle("GET /deposits.pdf", http.FileServerFS(files))
	site.Handle("GET /calendar.js", http.FileServerFS(files))
	return site.Templates(templates)
}

func workshopMarkup(origin string) web.Object {
	return web.Object{
		"@context": "https://schema.org", "@type": "LocalBusiness",
		"name": Name, "url": origin + "/", "telephone": "+441632960275",
		"address": web.Object{
			"@type": "PostalAddress", "streetAddress": "3 Canal Road", "addressLocality": "Hexley",
			"postalCode": "HX3 9LT", "addressCountry": "GB",
		},
		"openingHours": "Tu-Sa 09:00-18:00",
	}
}

func servicesMarkup(origin string) any {
	var offered []web.Object
	for _, service := range diary.Services() {
		offered = append(offered, web.Object{
			"@type": "Offer", "price": service.Price.Decimal(), "priceCurrency": trade.Currency,
			"itemOffered": web.Object{"@type": "Service", "name": service.Name, "description": service.Description},
		})
	}
	markup := workshopMarkup(origin)
	delete(markup, "openingHours")
	markup["makesOffer"] = offered
	return markup
}
