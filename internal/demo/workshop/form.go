package workshop

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

// serveBookingForm lets a guest, or someone who is signed in, book on a page.
func serveBookingForm(k *Kit) error {
	site, jobs := k.Site, k.Diary
	form := func(request diary.BookingRequest, problem web.Object) web.Page {
		slots, _ := jobs.Slots("") // Only a date can be refused.
		return web.Page{
			Template: "book", Title: "Book a repair", Description: "Choose a service and a time.",
			Content: web.Object{"Services": offers(), "Slots": slots, "Request": request, "Problem": problem},
		}
	}
	site.Copied("/book", func(*http.Request) web.Page { return form(diary.BookingRequest{}, nil) })
	site.HandleFunc("POST /book", func(w http.ResponseWriter, r *http.Request) {
		request := diary.BookingRequest{
			ServiceID: r.PostFormValue("service_id"), Start: r.PostFormValue("start"),
			Name: r.PostFormValue("name"), Email: r.PostFormValue("email"),
		}
		by, _ := k.signedIn(r, keys.Book)
		booking, err := jobs.Book(by, "", request)
		if err != nil {
			status, problem := k.problem(web.Origin(r), err)
			site.Render(w, r, status, form(request, problem))
			return
		}
		http.Redirect(w, r, "/bookings/"+booking.ID, http.StatusSeeOther)
	})
	site.HandleFunc("GET /bookings/{id}", func(w http.ResponseWriter, r *http.Request) {
		by, _ := k.signedIn(r, keys.Read)
		booking, err := jobs.Booking(by.Account, r.PathValue("id"))
		if err != nil {
			site.NotFound(w, r)
			return
		}
		site.Render(w, r, http.StatusOK, web.Page{Template: "booking", Title: Name, Description: "One visit to the workshop.", Content: booking, Private: true})
	})
	return nil
}
