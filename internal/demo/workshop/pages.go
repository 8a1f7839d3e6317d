package workshop

import (
	"embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
)

//go:embed llms.txt
var llmsText string

//go:embed *.html
var templates embed.FS

func servePages(k *Kit) error {
	site := k.Site
	site.Text("/llms.txt", llmsText)
	site.Page("/", func(r *http.Request) web.Page {
		return web.Page{
			Template: "home", Title: Name, Description: "A bike repair workshop in Hexley. Repairs and servicing for bicycles and e-bikes.",
			Markup: workshopMarkup(web.Origin(r)),
		}
	})
	site.Fixed("/prices", web.Page{Template: "prices", Title: "Repair prices", Description: "What each repair and service costs.", Content: diary.Services()})
	site.Fixed("/deposits", web.Page{Template: "deposits", Title: "Deposits and cancellations", Description: "Our deposit and cancellation policy."})
	site.Page("/developers", func(r *http.Request) web.Page {
		return web.Page{Template: "developers", Title: "Developers", Description: "Our MCP server and booking API.", Content: web.Origin(r)}
	})
	serveBookingPages(site, k.Diary)
	return site.Templates(templates)
}

func serveBookingPages(site *web.Site, jobs *diary.Diary) {
	form := func(request diary.BookingRequest, problem string) web.Page {
		slots, _ := jobs.Slots("") // Only a date can be refused.
		return web.Page{
			Template: "book", Title: "Book a repair", Description: "Choose a service and a free slot.",
			Content: web.Object{"Services": diary.Services(), "Slots": slots, "Request": request, "Problem": problem},
		}
	}
	site.Page("/book", func(*http.Request) web.Page { return form(diary.BookingRequest{}, "") })
	site.HandleFunc("POST /book", func(w http.ResponseWriter, r *http.Request) {
		request := diary.BookingRequest{
			ServiceID: r.PostFormValue("service_id"), Start: r.PostFormValue("start"),
			Name: r.PostFormValue("name"), Email: r.PostFormValue("email"),
		}
		booking, err := jobs.Book("", request)
		if err != nil {
			refusal := trade.AsRefusal(err)
			site.Render(w, r, web.StatusOf(refusal), form(request, refusal.Message))
			return
		}
		http.Redirect(w, r, "/bookings/"+booking.ID, http.StatusSeeOther)
	})
	site.HandleFunc("GET /bookings/{id}", func(w http.ResponseWriter, r *http.Request) {
		booking, err := jobs.Booking(r.PathValue("id"))
		if err != nil {
			site.NotFound(w, r)
			return
		}
		site.Render(w, r, http.StatusOK, web.Page{Template: "booking", Title: "Your booking", Description: "What you booked.", Content: booking, Private: true})
	})
}

func workshopMarkup(origin string) web.Object {
	var offers []web.Object
	for _, service := range diary.Services() {
		offers = append(offers, web.Object{
			"@type": "Offer", "price": service.Price.Decimal(), "priceCurrency": trade.Currency,
			"itemOffered": web.Object{"@type": "Service", "name": service.Name, "description": service.Description},
		})
	}
	return web.Object{
		"@context": "https://schema.org", "@type": "LocalBusiness",
		"name": Name, "url": origin + "/", "telephone": "+441632960275",
		"address": web.Object{
			"@type": "PostalAddress", "streetAddress": "3 Canal Road", "addressLocality": "Hexley",
			"postalCode": "HX3 9LT", "addressCountry": "GB",
		},
		"openingHours": "Tu-Sa 09:00-18:00", "makesOffer": offers,
	}
}
