// Package workshop is an example of a bike workshop where an agent can get a
// quote, book and pay a deposit, through MCP or a REST API. Anything after
// that takes a phone call.
package workshop

import (
	"context"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
)

// Name is the business's name.
const Name = "Brightwater Bike Repair"

// A Kit is what the workshop's features share.
type Kit struct {
	Site    *web.Site
	Diary   *diary.Diary
	Defects feature.Switches
}

// Features lists the parts of the workshop.
func Features() feature.List[*Kit] {
	return feature.List[*Kit]{
		{Name: "pages", Serve: servePages, Plan: "profile: service"},
		{Name: "tools", Serve: serveTools},
		{Name: "api", Serve: serveAPI, OpenAPI: apiDescription},
	}
}

// New makes the workshop, with an empty diary.
func New(_ context.Context, defects feature.Switches) (http.Handler, error) {
	site := web.NewSite(web.Brand{Name: Name, Accent: "#14507a", Language: web.English(
		Name+", 3 Canal Road, Hexley, HX3 9LT. Phone 01632 960275.",
		web.Link{Path: "/prices", Label: "Prices"}, web.Link{Path: "/book", Label: "Book a repair"},
		web.Link{Path: "/deposits", Label: "Deposits and cancellations"}, web.Link{Path: "/developers", Label: "Developers"},
	)}, defects)
	features := Features()
	contract, err := features.OpenAPI()
	if err != nil {
		return nil, err
	}
	if err := features.Serve(&Kit{site, diary.New(time.Now), defects}); err != nil {
		return nil, err
	}
	return site, site.OpenAPI(contract)
}
