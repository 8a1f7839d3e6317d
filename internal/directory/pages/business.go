package pages

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

var businessPage = kind("business")

func businessPath(key string) string { return "/b/" + url.PathEscape(key) }

type businessBody struct {
	directory.Business
	Standing []fact
	Chart    chart
	// Board is the leaderboard of its kind.
	Board boardChoice
	// Badge is nil unless the business is named.
	Badge *badgeOffer
}

// A fact is a labelled value, as the "facts" component draws it.
type fact struct{ Label, Value, Remark string }

func (s site) business(w http.ResponseWriter, r *http.Request) error {
	business, err := s.service.Business(r.Context(), r.PathValue("key"))
	if err != nil {
		return err
	}
	body := businessBody{Business: business, Standing: standing(business), Chart: newChart(business.History), Board: boardOf(business.Result.Business)}
	if business.Named {
		body.Badge = offerBadge(request.Origin(r), business.Key)
	}
	title := business.Key
	if name := wording.Name(business.Result); name != title {
		title = name + " (" + title + ")"
	}
	return page{Title: title, Path: businessPath(business.Key), NoIndex: !business.Named, Body: body}.send(w, r, businessPage)
}

func boardOf(business report.Business) boardChoice {
	if business.Group == directory.SoftwareGroup {
		return boardChoice{Group: business.Group}
	}
	return boardChoice{Profile: business.Profile}
}

func standing(business directory.Business) []fact {
	about := business.Result.Business
	overall, listing := fmt.Sprintf("%d of %d", business.Rank, business.Checked), listing(business)
	switch {
	case business.Rank == 0:
		return []fact{{Label: "Rank", Value: "Not ranked"}, listing}
	case about.Group == directory.SoftwareGroup:
		return []fact{{"Rank", overall, "Among all software companies checked, named or not"}, listing}
	default:
		return []fact{
			{"Rank", overall, "Among all businesses checked, named or not"},
			{"Rank within its kind", fmt.Sprintf("%d of %d", business.ProfileRank, business.ProfileChecked), "Among those scored as: " + wording.Kind(about.Profile)},
			listing,
		}
	}
}

func listing(business directory.Business) fact {
	const label = "On leaderboards"
	switch about := business.Result.Business; {
	case business.Named:
		return fact{label, "Named", "It is agent-ready"}
	case !about.Listed:
		return fact{label, "Left out", "The directory does not list this kind of business"}
	case about.AIOptOut:
		return fact{label, "Counted, not named", "Its site opts out of AI use"}
	default:
		return fact{label, "Counted, not named", "It is named once an agent can ask it something through a live door"}
	}
}
