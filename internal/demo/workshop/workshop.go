// Package workshop is an example of a bike workshop where an agent can look up
// prices, book, and pay a deposit that the person has approved. Its defects
// make it the worked example of the Open Agent-Readiness Rubric.
package workshop

import (
	"context"
	_ "embed"
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

// Name is the business's name.
const Name = "Brightwater Bike Repair"

//go:embed plan.yaml
var planText string

// A Kit is what the workshop's features share.
type Kit struct {
	Site    *web.Site
	Diary   *diary.Diary
	Keys    *keys.Ring
	Defects feature.Switches
}

// Features lists the parts of the workshop.
func Features() feature.List[*Kit] {
	return feature.List[*Kit]{
		{Name: "pages", Serve: servePages, Plan: planText, Defects: workedExample},
		{Name: "discovery", Serve: serveDiscovery},
		{Name: "booking form", Serve: serveBookingForm},
		{Name: "account", Serve: serveAccount},
		{Name: "tools", Serve: serveTools},
		{Name: "api", Serve: serveAPI, OpenAPI: apiDescription},
		{Name: "staff", Serve: serveStaff},
		{Name: "hooks", Serve: serveHooks},
	}
}

// New makes the workshop, with an empty diary.
func New(_ context.Context, defects feature.Switches) (http.Handler, error) {
	navigation := []web.Link{
		{Path: "/services", Label: "Services and prices"}, {Path: "/book", Label: "Book a repair"},
		{Path: "/deposits", Label: "Deposits and cancellations"}, {Path: "/account", Label: "Your account"},
		{Path: "/terms", Label: "Terms"}, {Path: "/developers", Label: "Developers"},
	}
	site := web.NewSite(web.Brand{
		Name: Name, Accent: "#14507a", Language: web.English(Name+", 3 Canal Road, Hexley, HX3 9LT. Phone 01632 960275.", navigation...),
	}, defects)
	faults := diary.Faults{
		UnapprovedDeposits: defects.On(unapprovedDeposit), UnapprovedCancellations: defects.On(yesFlagApproves),
		RepeatedDeposits: defects.On(depositChargedTwice), UnnamedAgents: defects.On(agentLooksLikePerson),
	}
	kit := &Kit{site, diary.New(time.Now, faults), keys.New(time.Now), defects}
	features := Features()
	contract, err := features.OpenAPI()
	if err != nil {
		return nil, err
	}
	if err := features.Serve(kit); err != nil {
		return nil, err
	}
	kit.wordOperations(contract)
	return site, site.OpenAPI(contract)
}
