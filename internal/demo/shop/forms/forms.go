// Package forms is how a visitor writes to the example shop, or asks to hear from it.
package forms

import (
	"embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed *.html
var templates embed.FS

// Feature is the contact and newsletter forms.
var Feature = kit.Feature{
	Name: "forms", Serve: serve,
	Defects: []kit.Defect{{ID: "unlabelled-field", Check: "FORM-01", About: "The contact form's email field has only a placeholder for a label"}},
	Plan: `
task_set:
  pages: [/contact]
  tasks:
    - {name: Find the phone number, page: /contact, expect: "01632 960118"}
`,
}

func serve(k *kit.Kit) error {
	serveContact(k.Site, k.Store)
	serveNewsletter(k.Site, k.Store)
	return k.Site.Templates(templates)
}

// ReadMessage reads a contact form, in any language.
func ReadMessage(r *http.Request) store.Message {
	return store.Message{Name: r.PostFormValue("name"), Email: r.PostFormValue("email"), OrderID: r.PostFormValue("order_id"), Text: r.PostFormValue("message")}
}

func serveContact(site *web.Site, goods *store.Store) {
	form := func(message store.Message, problem string) web.Page {
		return web.Page{
			Template: "contact", Title: "Contact", Description: "Our address, opening hours and contact form.",
			Content: web.Object{"Message": message, "Problem": problem},
		}
	}
	site.Fixed("/contact", form(store.Message{}, ""))
	site.HandleFunc("POST /contact", func(w http.ResponseWriter, r *http.Request) {
		message := ReadMessage(r)
		answer, err := goods.Receive(message)
		if err != nil {
			refusal := trade.AsRefusal(err)
			site.Render(w, r, web.StatusOf(refusal), form(message, refusal.Message))
			return
		}
		site.Notice(w, r, http.StatusOK, "Message sent", answer.Reply+" Your reference is "+answer.Reference+".")
	})
}

func serveNewsletter(site *web.Site, goods *store.Store) {
	form := func(subscription store.Subscription, problem string) web.Page {
		return web.Page{
			Template: "newsletter", Title: "Newsletter", Description: "Hear about new things in the shop.",
			Content: web.Object{"Subscription": subscription, "Problem": problem},
		}
	}
	site.Fixed("/newsletter", form(store.Subscription{}, ""))
	site.HandleFunc("POST /newsletter", func(w http.ResponseWriter, r *http.Request) {
		subscription := store.Subscription{Email: r.PostFormValue("email"), Frequency: r.PostFormValue("frequency"), Consent: r.PostFormValue("consent") != ""}
		if err := goods.Subscribe(subscription); err != nil {
			refusal := trade.AsRefusal(err)
			site.Render(w, r, web.StatusOf(refusal), form(subscription, refusal.Message))
			return
		}
		site.Notice(w, r, http.StatusOK, "You are on the list", "You will get our newsletter "+subscription.Frequency+".")
	})
}
