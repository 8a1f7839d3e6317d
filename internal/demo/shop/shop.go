// Package shop is an example of a shop that an agent can buy from, through UCP,
// MCP or a REST API. It has no way to change an order, return goods or get a
// receipt, so a scan has fixes to show.
package shop

import (
	"embed"
	"io/fs"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/shop/ucp"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// Name is the business's name.
const Name = "Fernhill Homewares"

//go:embed pages/*.html
var files embed.FS

// New makes the shop, with fresh stock, to be served at origin.
func New(origin string) (http.Handler, error) {
	goods, err := store.New(time.Now)
	if err != nil {
		return nil, err
	}
	pages, err := fs.Sub(files, "pages")
	if err != nil {
		return nil, err
	}
	site, err := web.NewSite(web.Brand{
		Origin: origin, Name: Name, Accent: "#24523b",
		Footer: Name + ", 21 Fern Hill, Hexley, HX2 7QP. Phone 01632 960118.",
		Navigation: []web.Link{
			{Path: "/products", Label: "Products"}, {Path: "/returns", Label: "Delivery and returns"},
			{Path: "/contact", Label: "Contact"}, {Path: "/developers", Label: "Developers"},
		},
	}, pages)
	if err != nil {
		return nil, err
	}
	servePages(site, goods)
	serveTools(site, goods)
	ucp.Serve(site, goods)
	return site, serveAPI(site, goods)
}
