package shop

import (
	_ "embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed llms.txt
var llmsText string

func servePages(site *web.Site, goods *store.Store) {
	site.Text("/llms.txt", llmsText)
	site.Page("/", func(*http.Request) web.Page {
		return web.Page{
			Template: "home", Title: Name, Description: "A shop for mugs, blankets, aprons and other lasting things for the home.",
			Content: goods.Search(""), Markup: shopMarkup(site.Origin),
		}
	})
	site.Page("/products", func(r *http.Request) web.Page {
		query := r.FormValue("q")
		return web.Page{
			Template: "products", Title: "Products", Description: "Everything that we sell, with prices.",
			Content: web.Object{"Query": query, "Products": goods.Search(query)},
		}
	})
	for _, listed := range goods.Search("") {
		site.Page("/products/"+listed.ID, func(*http.Request) web.Page {
			product, _ := goods.Product(listed.ID) // Products are never withdrawn.
			return web.Page{
				Template: "product", Title: product.Title, Description: product.Description,
				Content: product, Markup: productMarkup(site.Origin, product),
			}
		})
	}
	site.Fixed("/returns", web.Page{Template: "returns", Title: "Delivery and returns", Description: "Delivery costs, our returns policy and how to cancel."})
	site.Fixed("/developers", web.Page{Template: "developers", Title: "Developers", Description: "Our MCP server, UCP checkout and API.", Content: site.Origin})
	serveContact(site, goods)
	site.HandleFunc("GET /orders/{id}", func(w http.ResponseWriter, r *http.Request) {
		order, err := goods.Order(r.PathValue("id"))
		if err != nil {
			site.NotFound(w, r)
			return
		}
		site.Render(w, r, http.StatusOK, web.Page{Template: "order", Title: "Your order", Description: "What you ordered.", Content: order, Private: true})
	})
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
		message := store.Message{Email: r.PostFormValue("email"), Text: r.PostFormValue("message")}
		answer, err := goods.Receive(message)
		if err != nil {
			refusal := trade.AsRefusal(err)
			site.Render(w, r, web.StatusOf(refusal), form(message, refusal.Message))
			return
		}
		site.Notice(w, r, http.StatusOK, "Message sent", answer.Reply+" Your reference is "+answer.Reference+".")
	})
}
