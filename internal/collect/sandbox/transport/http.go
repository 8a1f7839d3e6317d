package transport

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/linkheader"
	"github.com/doorknock/doorknock/internal/plan"
)

func method(step *plan.HTTPCall) string {
	if step.Method == "" && (step.JSON != nil || step.Form != nil) {
		return http.MethodPost
	}
	return strings.ToUpper(cmp.Or(step.Method, http.MethodGet))
}

func sendHTTP(ctx context.Context, wire *sandbox.Wire, step *plan.HTTPCall, request sandbox.Request) evidence.Call {
	filler := Filler{Values: request.Values}
	outgoing := sandbox.HTTPRequest{Method: method(step), Header: http.Header{}, As: request.As}
	for name, value := range step.Headers {
		outgoing.Header.Set(name, filler.Text(value))
	}
	maps.Copy(outgoing.Header, request.Header)

	var err error
	if step.Form != nil {
		form := url.Values{}
		fields, _ := filler.payload(step.Form, request.Set).(map[string]any)
		for name, value := range fields {
			form.Set(name, jsonvalue.Text(value))
		}
		outgoing.Body = []byte(form.Encode())
		outgoing.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	} else if payload := filler.payload(step.JSON, request.Set); payload != nil {
		outgoing.Body, err = json.Marshal(payload)
	}
	address, badAddress := wire.Resolve(cmp.Or(request.URL, filler.URL(step.URL)))
	if err = cmp.Or(filler.Err, err, badAddress); err != nil {
		return sandbox.Unsent(evidence.Call{Transport: "http", Method: outgoing.Method}, err)
	}
	if len(request.Query) > 0 {
		query := address.Query()
		for name, value := range request.Query {
			query.Set(name, value)
		}
		address.RawQuery = query.Encode()
	}
	outgoing.URL = address.String()
	request.Ready()
	return wire.Send(ctx, outgoing)
}

// next finds the way to the following page: where the action says, or where APIs usually put it.
func (s series) next(request sandbox.Request, call evidence.Call) (*sandbox.Request, error) {
	pointer, parameter := nextPointer(call, s.action.Next)
	more := jsonvalue.Text(jsonvalue.Member(envelope(call.Body), "has_more", "has_next_page", "more"))
	switch {
	case more == "false" || (pointer == "" && more != "true"):
		return nil, nil
	case pointer == "":
		return nil, errors.New("its answer says that there is more, but not where")
	case s.action.Cursor == "" && call.Transport == "http" && (strings.HasPrefix(pointer, "http") || strings.HasPrefix(pointer, "/") || strings.HasPrefix(pointer, "?")):
		base, _ := url.Parse(call.URL)
		address, err := base.Parse(pointer)
		if err != nil || address.String() == call.URL {
			return nil, errors.New("its link to the next page leads nowhere new")
		}
		request.URL, request.Query = address.String(), nil
	default:
		parameter = cmp.Or(s.action.Cursor, parameter)
		if request.Query[parameter] == pointer {
			return nil, errors.New("its cursor does not move")
		}
		query := map[string]string{}
		maps.Copy(query, request.Query)
		query[parameter] = pointer
		request.Query = query
	}
	return &request, nil
}

// nextPointer returns a link or a cursor, and the parameter that such a cursor usually goes in.
func nextPointer(call evidence.Call, path string) (pointer, parameter string) {
	if path != "" {
		return jsonvalue.Text(jsonvalue.First(call.Body, path)), "cursor"
	}
	if base, err := url.Parse(call.URL); err == nil {
		for _, link := range linkheader.Parse(call.Header.Values("Link"), base) {
			if len(link.Rel) > 0 && link.Rel[0] == "next" {
				return link.URL, ""
			}
		}
	}
	for _, usual := range [][2]string{
		{"next", "cursor"}, {"next_url", "cursor"}, {"next_page_url", "cursor"}, {"next_cursor", "cursor"},
		{"next_page_token", "page_token"}, {"next_page", "page"}, {"next_offset", "offset"},
	} {
		if pointer = jsonvalue.Text(jsonvalue.Member(envelope(call.Body), usual[0])); pointer != "" {
			return pointer, usual[1]
		}
	}
	return "", ""
}

// envelope gathers an answer's own members with those of its paging section.
func envelope(body any) any {
	members := map[string]any{}
	for _, section := range []any{jsonvalue.Member(body, "meta"), jsonvalue.Member(body, "links"), jsonvalue.Member(body, "pagination", "paging", "page_info"), body} {
		object, _ := section.(map[string]any)
		maps.Copy(members, object)
	}
	return members
}
