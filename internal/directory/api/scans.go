package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
)

type scanRequest struct {
	URL string `json:"url" minLength:"1" maxLength:"2000" example:"https://salon.example/" doc:"The site's address. Only a scan of its home page stands for the business."`
}

type scanPath struct {
	ID string `path:"id" maxLength:"64" doc:"The id that submitScan gave."`
}

type acceptedScan struct {
	Location string `header:"Location" doc:"Where to read the scan's status."`
	Body     directory.Scan
}

func addScans(routes huma.API, service directory.Service) {
	noindex := withField("X-Robots-Tag", "noindex")

	add(routes, huma.Operation{
		OperationID: "submitScan", Method: http.MethodPost, Path: "/v1/scans", Tags: []string{"Scans"},
		Summary: "Queue a scan of a site",
		Description: "Queues a scan, which changes nothing on the site. It is safe to retry: while a scan of the same address " +
			"is under way, or has a recent complete result, a repeat returns that same scan. " +
			"A malformed or private address, or one that its owner has hidden, is refused with url_refused.",
		DefaultStatus: http.StatusAccepted, Middlewares: noindex,
	}, []int{http.StatusBadRequest, http.StatusUnprocessableEntity, http.StatusTooManyRequests},
		func(ctx context.Context, in *struct{ Body scanRequest }) (*acceptedScan, error) {
			scan, err := service.Submit(ctx, in.Body.URL, request.ClientOf(ctx))
			return &acceptedScan{Location: "/v1/scans/" + scan.ID, Body: scan}, err
		})

	add(routes, huma.Operation{
		OperationID: "getScan", Method: http.MethodGet, Path: "/v1/scans/{id}", Tags: []string{"Scans"},
		Summary: "Read a scan's status and result",
		Description: "Poll about once a second until status is done or failed. When done, result is the scan report and " +
			"business is its key. When failed, error says why.",
		Middlewares: noindex,
	}, []int{http.StatusNotFound, http.StatusUnprocessableEntity},
		func(ctx context.Context, in *scanPath) (*answer[directory.Scan], error) {
			scan, err := service.Scan(ctx, in.ID)
			return &answer[directory.Scan]{scan}, err
		})
}
