package ucp

import (
	"context"
	"errors"
	"maps"
	"strconv"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

// catalog is a search that every product matches, since one needs a query or a filter.
func (d *driver) catalog(ctx context.Context, request sandbox.Request) evidence.Call {
	return d.find(ctx, object{"filters": object{"price": object{"min": 0}}}, request)
}

func (d *driver) search(ctx context.Context, request sandbox.Request) evidence.Call {
	return d.find(ctx, object{"query": value(request, "query")}, request)
}

// find moves the paging parameters into the payload, where UCP has them.
func (d *driver) find(ctx context.Context, payload object, request sandbox.Request) evidence.Call {
	pagination := filled(object{"cursor": request.Query["cursor"]})
	if limit, err := strconv.Atoi(request.Query["limit"]); err == nil {
		pagination["limit"] = limit
	}
	if len(pagination) > 0 {
		payload["pagination"] = pagination
	}
	request.Query = maps.Clone(request.Query)
	maps.DeleteFunc(request.Query, func(name, _ string) bool { return pagination[name] != nil })

	call := d.send(ctx, searchCatalog, "", payload, request)
	if call.Items = list(call.Body, "products"); call.Outcome == evidence.Accepted && call.Items == nil {
		call.Outcome, call.Message = evidence.Failed, "the answer has no list of products"
	}
	return call
}

func nextPage(request sandbox.Request, call evidence.Call) (*sandbox.Request, error) {
	cursor := textAt(call.Body, "$.pagination.cursor")
	switch {
	case textAt(call.Body, "$.pagination.has_next_page") != "true":
		return nil, nil
	case cursor == "":
		return nil, errors.New("its answer says that there is more, but gives no cursor")
	case cursor == request.Query["cursor"]:
		return nil, errors.New("its cursor does not move")
	}
	query := map[string]string{}
	maps.Copy(query, request.Query)
	query["cursor"] = cursor
	request.Query = query
	return &request, nil
}
