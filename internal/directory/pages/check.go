package pages

import (
	"errors"
	"net/http"
	"strings"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
	"github.com/doorknock/doorknock/internal/report"
)

const (
	maxFormBytes   = 16 << 10
	refreshSeconds = "2"
)

var homePage, scanPage = kind("home"), kind("scan")

// A checkForm is what was typed, and why it was refused.
type checkForm struct{ Address, Refusal string }

func home(w http.ResponseWriter, r *http.Request) error {
	return page{Title: "Can AI agents do business with you?", Path: "/", Body: checkForm{}}.send(w, r, homePage)
}

func (s site) check(w http.ResponseWriter, r *http.Request) error {
	scan, err := s.submit(w, r)
	if refusal, refused := errors.AsType[*directory.Error](err); refused {
		form := checkForm{r.PostForm.Get("url"), refusal.Message}
		return page{Title: "The check did not start", Path: "/", NoIndex: true, Body: form, status: refuse(w, refusal)}.send(w, r, homePage)
	}
	if err == nil {
		http.Redirect(w, r, "/scans/"+scan.ID, http.StatusSeeOther)
	}
	return err
}

func (s site) submit(w http.ResponseWriter, r *http.Request) (directory.Scan, error) {
	r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
	if r.ParseForm() != nil {
		return directory.Scan{}, &directory.Error{Code: directory.CodeInvalid, Message: "The form was too long or malformed. Type the address again."}
	}
	return s.service.Submit(r.Context(), strings.TrimSpace(r.PostForm.Get("url")), request.Client(r))
}

type scanBody struct {
	directory.Scan
	Waiting bool
	// Aside says why the result is not the business's own.
	Aside string
}

func (s site) scan(w http.ResponseWriter, r *http.Request) error {
	scan, err := s.service.Scan(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	body := scanBody{Scan: scan, Waiting: scan.Status == directory.Queued || scan.Status == directory.Running}
	switch {
	case scan.Stands:
		http.Redirect(w, r, businessPath(scan.Business), http.StatusSeeOther)
		return nil
	case body.Waiting:
		w.Header().Set("Refresh", refreshSeconds)
	case scan.Status == directory.Done && scan.Result != nil:
		body.Aside = whyAside(scan.Result)
	}
	return page{Title: "Check of " + scan.URL, Path: "/scans/" + scan.ID, NoIndex: true, Body: body}.send(w, r, scanPage)
}

func whyAside(result *report.Scan) string {
	switch _, wholeDomain := directory.SpeaksFor(result); {
	case !wholeDomain:
		return "A check of one page never stands for a whole domain. Check the business's own home page to list it."
	case !result.Complete:
		return "An incomplete check never replaces a good one. Check the site again later."
	default:
		return "A more recent check of this business is stored."
	}
}
