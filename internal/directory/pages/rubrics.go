package pages

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/job"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/show/wording"
)

var rubricsPage, scorePage, deepPage, jobPage = kind("rubrics"), kind("rubric-score"), kind("rubric-deep"), kind("rubric-job")

func rubrics(w http.ResponseWriter, r *http.Request) error {
	return page{Title: "The three rubrics", Path: "/rubrics"}.send(w, r, rubricsPage)
}

func deepRubric(w http.ResponseWriter, r *http.Request) error {
	return page{Title: deep.Load().Name, Path: "/rubrics/deep", Body: deep.Load()}.send(w, r, deepPage)
}

func jobRubric(w http.ResponseWriter, r *http.Request) error {
	return page{Title: job.Load().Name, Path: "/rubrics/job", Body: job.Load()}.send(w, r, jobPage)
}

// scoreBody is filled from the published rules, so that the page cannot differ from them.
type scoreBody struct {
	Version                       int
	Summary, Formula, Rank, Named string
	Capabilities                  []struct{ Label, Question string }
	Groups                        []struct {
		Weight  int
		Members steps
	}
	Profiles []struct {
		Label      string
		Applicable steps
	}
	Grades []struct {
		Grade string
		Min   int
	}
	Changelog []struct {
		Version int
		Summary string
	}

	InForce  int   `json:"-"`
	Versions []int `json:"-"`
}

// steps are capability ids, which print as their names.
type steps []string

func (s steps) String() string { return wording.StepNames(s, "and") }

func (s site) scoreRubric(w http.ResponseWriter, r *http.Request) error {
	body := scoreBody{InForce: s.service.RulesVersion(), Versions: score.Versions()}
	version, shown := body.InForce, page{Title: "The agentic score", Path: "/rubrics/score", Body: &body}
	if chosen := r.PathValue("version"); chosen != "" {
		if version, _ = strconv.Atoi(chosen); !slices.Contains(body.Versions, version) {
			return directory.ErrNotFound
		}
		shown.Title, shown.Path = fmt.Sprintf("%s, version %d", shown.Title, version), fmt.Sprintf("%s/%d", shown.Path, version)
	}
	rules, err := score.Load(version)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(rules.JSON(), &body); err != nil {
		return err
	}
	return shown.send(w, r, scorePage)
}
