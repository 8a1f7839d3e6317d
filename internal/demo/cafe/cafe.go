// Package cafe is an example of a brochure site: everything that a customer
// needs is there in words, and none of it is open to an agent.
package cafe

import (
	"context"
	"embed"
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// Name is the business's name.
const Name = "The Copper Kettle Cafe"

//go:embed pages.html
var pages embed.FS

// New makes the cafe's site.
func New(_ context.Context, defects feature.Switches) (http.Handler, error) {
	site := web.NewSite(web.Brand{Name: Name, Accent: "#7a3b17", Language: web.English(
		Name+", 8 Market Street, Hexley, HX1 4AB. Phone 01632 960412.",
		web.Link{Path: "/menu", Label: "Menu"}, web.Link{Path: "/contact", Label: "Find us"},
	)}, defects)
	return site, Features().Serve(site)
}

// Features lists the parts of the cafe's site.
func Features() feature.List[*web.Site] {
	return feature.List[*web.Site]{{Name: "pages", Serve: servePages}}
}

func servePages(site *web.Site) error {
	site.Fixed("/", web.Page{Template: "home", Title: Name, Description: "A cafe in Hexley for coffee, breakfast, lunch and cake."})
	site.Fixed("/menu", web.Page{Template: "menu", Title: "Menu", Description: "Our breakfast, lunch and coffee menu."})
	site.Fixed("/contact", web.Page{Template: "contact", Title: "Find us", Description: "Our address, phone number and opening hours."})
	return site.Templates(pages)
}
