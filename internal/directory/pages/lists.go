package pages

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const mostMatches = 50

var boardPage, searchPage = kind("leaderboard"), kind("search")

// A boardChoice is one leaderboard. The zero value is the overall one.
type boardChoice struct{ Profile, Group string }

// Label names the board in a word.
func (c boardChoice) Label() string {
	switch {
	case c.Group != "":
		return "software"
	case c.Profile != "":
		return c.Profile
	default:
		return "overall"
	}
}

// Path is the address of the board's page that starts at a cursor, which may be empty.
func (c boardChoice) Path(cursor string) string {
	query := url.Values{}
	for name, value := range map[string]string{"profile": c.Profile, "group": c.Group, "cursor": cursor} {
		if value != "" {
			query.Set(name, value)
		}
	}
	return (&url.URL{Path: "/leaderboard", RawQuery: query.Encode()}).String()
}

// A row is an entry as a table shows it.
type row struct {
	directory.Entry
	Path, Kind string
}

func rows(entries []directory.Entry) []row {
	all := make([]row, len(entries))
	for i, entry := range entries {
		all[i] = row{entry, businessPath(entry.Business), wording.Kind(entry.Profile)}
	}
	return all
}

type boardBody struct {
	directory.Board
	Rows    []row
	Chosen  boardChoice
	Choices []boardChoice
	// Later is set on every page but the first.
	Later bool
}

func (s site) leaderboard(w http.ResponseWriter, r *http.Request) error {
	rules, err := score.Load(0)
	if err != nil {
		return err
	}
	choices := []boardChoice{{}}
	for _, profile := range rules.ProfileIDs() {
		choices = append(choices, boardChoice{Profile: profile})
	}
	choices = append(choices, boardChoice{Group: directory.SoftwareGroup})

	query := r.URL.Query()
	chosen, cursor := boardChoice{query.Get("profile"), query.Get("group")}, query.Get("cursor")
	if !slices.Contains(choices, chosen) {
		return &directory.Error{Code: directory.CodeInvalid, Message: "There is no such leaderboard. Open Leaderboards and choose one there."}
	}
	board, err := s.service.Leaderboard(r.Context(), directory.BoardQuery{Profile: chosen.Profile, Group: chosen.Group, Cursor: cursor})
	if err != nil {
		return err
	}
	title := "Leaderboard: " + chosen.Label()
	if cursor != "" && len(board.Entries) > 0 {
		title += fmt.Sprintf(", from number %d", board.Entries[0].Position)
	}
	body := boardBody{board, rows(board.Entries), chosen, choices, cursor != ""}
	return page{Title: title, Path: chosen.Path(cursor), Body: body}.send(w, r, boardPage)
}

type searchBody struct {
	Words string
	Rows  []row
	// More is set when some matches are left off.
	More bool
}

func (s site) search(w http.ResponseWriter, r *http.Request) error {
	body := searchBody{Words: strings.TrimSpace(r.URL.Query().Get("q"))}
	if body.Words != "" {
		entries, err := s.service.Search(r.Context(), body.Words, mostMatches+1)
		if err != nil {
			return err
		}
		body.Rows, body.More = rows(entries[:min(len(entries), mostMatches)]), len(entries) > mostMatches
	}
	return page{Title: "Find a business", Path: "/search", NoIndex: true, Body: body}.send(w, r, searchPage)
}
