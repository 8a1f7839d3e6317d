// Package cafe is an example of a brochure site: everything that a customer
// needs is there in words, and none of it is open to an agent.
package cafe

import (
	"embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/web"
)

// Name is the business's name.
const Name = "The Copper Kettle Cafe"

//go:embed pages.html
var pages embed.FS

// New makes the cafe's site, to be served at origin.
func New(origin string) (http.Handler, error) {
	site, err := web.NewSite(web.Brand{
		Origin: origin, Name: Name, Accent: "#7a3b17",
		Footer:     Name + ", 8 Market Street, Hexley, HX1 4AB. Phone 01632 960412.",
		Navigation: []web.Link{{Path: "/menu", Label: "Menu"}, {Path: "/contact", Label: "Find us"}},
	}, pages)
	if err != nil {
		return nil, err
	}
	site.Fixed("/", web.Page{Template: "home", Title: Name, Description: "A cafe in Hexley for coffee, breakfast, lunch and cake."})
	site.Fixed("/menu", web.Page{Template: "menu", Title: "Menu", Description: "Our breakfast, lunch and coffee menu."})
	site.Fixed("/contact", web.Page{Template: "contact", Title: "Find us", Description: "Our address, phone number and opening hours."})
	return site, nil
}
