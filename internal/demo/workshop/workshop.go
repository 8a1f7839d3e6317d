// Package workshop is an example of a bike workshop where an agent can get a
// quote, book and pay a deposit, through MCP or a REST API. Anything after
// that takes a phone call.
package workshop

import (
	"embed"
	"io/fs"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
)

// Name is the business's name.
const Name = "Brightwater Bike Repair"

//go:embed pages/*.html
var files embed.FS

// New makes the workshop, with an empty diary, to be served at origin.
func New(origin string) (http.Handler, error) {
	pages, err := fs.Sub(files, "pages")
	if err != nil {
		return nil, err
	}
	site, err := web.NewSite(web.Brand{
		Origin: origin, Name: Name, Accent: "#14507a",
		Footer: Name + ", 3 Canal Road, Hexley, HX3 9LT. Phone 01632 960275.",
		Navigation: []web.Link{
			{Path: "/prices", Label: "Prices"}, {Path: "/book", Label: "Book a repair"},
			{Path: "/deposits", Label: "Deposits and cancellations"}, {Path: "/developers", Label: "Developers"},
		},
	}, pages)
	if err != nil {
		return nil, err
	}
	jobs := diary.New(time.Now)
	servePages(site, jobs)
	serveTools(site, jobs)
	return site, serveAPI(site, jobs)
}
