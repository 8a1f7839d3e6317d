package api

import (
	"context"
	"fmt"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/judge/score"
)

type businessPath struct {
	Key businessKey `path:"key"`
}

type foundBusiness struct {
	Robots string `header:"X-Robots-Tag" doc:"noindex, unless the business is named."`
	Body   directory.Business
}

type boardQuery struct {
	Profile string `query:"profile" maxLength:"64" example:"appointments" doc:"A profile's id from /v1/score-rules."`
	Group   string `query:"group" maxLength:"64" example:"hair-beauty" doc:"A category group from /v1/score-rules. Software companies appear only under software-ai."`
	Cursor  string `query:"cursor" maxLength:"1000" doc:"The next_cursor of the page before."`
	Limit   int    `query:"limit" minimum:"1" maximum:"200" default:"50" doc:"The most entries on a page."`
}

type searchQuery struct {
	Words string `query:"q" required:"true" minLength:"1" maxLength:"200" example:"salon" doc:"A part of a name or domain."`
	Limit int    `query:"limit" minimum:"1" maximum:"200" default:"50" doc:"The most entries to return."`
}

type matches struct {
	Entries []directory.Entry `json:"entries"`
}

func addBusinesses(routes huma.API, service directory.Service) {
	add(routes, huma.Operation{
		OperationID: "getBusiness", Method: http.MethodGet, Path: "/v1/businesses/{key}", Tags: []string{"Directory"},
		Summary: "Read a business's latest result, rank and history",
		Description: "The rank counts all that were checked, named or not. A business that is not named still has its result; " +
			"one that its owner has hidden is not found.",
	}, []int{http.StatusNotFound, http.StatusUnprocessableEntity},
		func(ctx context.Context, in *businessPath) (*foundBusiness, error) {
			business, err := service.Business(ctx, in.Key.normal())
			found := &foundBusiness{Body: business}
			if !business.Named {
				found.Robots = "noindex"
			}
			return found, err
		})

	add(routes, huma.Operation{
		OperationID: "getLeaderboard", Method: http.MethodGet, Path: "/v1/leaderboard", Tags: []string{"Directory"},
		Summary: "Read a page of a leaderboard",
		Description: "Lists the named businesses by can_transact, then score, then most recent check, then domain. " +
			"Positions count only the named, and checked counts all. The last page has no next_cursor.",
	}, []int{http.StatusBadRequest, http.StatusUnprocessableEntity},
		func(ctx context.Context, in *boardQuery) (*answer[directory.Board], error) {
			if err := in.checkFilters(service); err != nil {
				return nil, err
			}
			board, err := service.Leaderboard(ctx, directory.BoardQuery{Profile: in.Profile, Group: in.Group, Cursor: in.Cursor, Limit: in.Limit})
			return &answer[directory.Board]{board}, err
		})

	add(routes, huma.Operation{
		OperationID: "searchBusinesses", Method: http.MethodGet, Path: "/v1/businesses", Tags: []string{"Directory"},
		Summary:     "Find named businesses by name or domain",
		Description: "Matches come in the order of their names, never of their scores.",
	}, []int{http.StatusUnprocessableEntity},
		func(ctx context.Context, in *searchQuery) (*answer[matches], error) {
			entries, err := service.Search(ctx, in.Words, in.Limit)
			return &answer[matches]{matches{entries}}, err
		})
}

// checkFilters keeps a misspelt filter from passing for an empty board.
func (q *boardQuery) checkFilters(service directory.Service) error {
	if q.Profile == "" && q.Group == "" {
		return nil
	}
	rules, err := score.Load(service.RulesVersion())
	if err != nil {
		return err
	}
	if err := rules.CheckProfile(q.Profile); q.Profile != "" && err != nil {
		return &directory.Error{Code: directory.CodeInvalid, Message: err.Error()}
	}
	if _, known := rules.ProfileOfGroup(q.Group); q.Group != "" && !known {
		return &directory.Error{Code: directory.CodeInvalid, Message: fmt.Sprintf("unknown group %q; /v1/score-rules lists the groups of each profile", q.Group)}
	}
	return nil
}
