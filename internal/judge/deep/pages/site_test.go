package pages_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site/sitetest"
)

// pages serves content by path. {origin} is the server's address, and content
// that starts with "-> " is a redirect.
type pages map[string]string

func (p pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	content, known := p[r.URL.Path]
	if target, redirects := strings.CutPrefix(content, "-> "); redirects {
		http.Redirect(w, r, target, http.StatusMovedPermanently)
	} else if !known {
		http.NotFound(w, r)
	} else {
		fmt.Fprint(w, strings.ReplaceAll(content, "{origin}", "http://"+r.Host))
	}
}

func (p pages) result(t *testing.T, id string) report.Check {
	t.Helper()
	return deeptest.Result(deeptest.Assess(t, p, "", false), id)
}

func document(attributes, head, body string) string {
	return "<!doctype html><html " + attributes + "><head><meta charset=utf-8>" + head + "</head><body>" + body + "</body></html>"
}

// content is a sound English page around some markup.
func content(main string) string {
	return document("lang=en", "<title>Mill Lane Pottery</title>", "<main><h1>Mill Lane Pottery</h1><p>Mugs thrown by hand.</p>"+main+"</main>")
}

// judged returns a check's result for a whole site of the given pages. A render, if any, is the first page's.
func judged(t *testing.T, id string, render *evidence.Render, documents ...string) report.Check {
	t.Helper()
	s := sitetest.New(documents...)
	s.Exhausted, s.Browser.Absence = true, "Install Chromium."
	if render != nil {
		render.URL = sitetest.Home
		s.Browser = evidence.Browser{Product: "Chromium", Renders: []evidence.Render{*render}}
	}
	assessment, err := deep.Judge(s, "")
	if err != nil {
		t.Fatal(err)
	}
	return deeptest.Result(assessment, id)
}

// expect takes "pass", "unknown", or words that a failure must hold.
func expect(t *testing.T, got report.Check, want string) {
	t.Helper()
	if want == string(report.Pass) || want == string(report.Unknown) {
		if string(got.Result) != want {
			t.Errorf("got %s, want %s: %s %+v", got.Result, want, got.Detail, got.Failures)
		}
		return
	}
	for _, failure := range got.Failures {
		if strings.Contains(failure.Selector+" "+failure.Expected+" "+failure.Observed, want) && failure.URL != "" && failure.Selector != "" {
			return
		}
	}
	t.Errorf("got %s, want a failure with %q: %s %+v", got.Result, want, got.Detail, got.Failures)
}

type markupCase struct{ name, markup, want string }

func runMarkup(t *testing.T, id string, wrap func(string) string, cases []markupCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { expect(t, judged(t, id, nil, wrap(c.markup)), c.want) })
	}
}

const shell = `<html lang=en><title>Mill Lane Pottery</title><div id="root"></div><script src="/app.js"></script>`
