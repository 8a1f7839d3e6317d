package audit

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

const bakeryMarkup = `<script type="application/ld+json">{"@context":"https://schema.org","@type":"Bakery","name":"Mill Lane",
"address":{"@type":"PostalAddress","streetAddress":"1 Mill Lane","addressLocality":"Leeds"},"openingHours":"Mo-Sa 07:00-15:00"}</script>`

func TestEveryCorpusSiteIsScored(t *testing.T) {
	root := sharedtest.Path(t, "corpus/sites")
	sites, err := os.ReadDir(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, site := range sites {
		t.Run(site.Name(), func(t *testing.T) {
			served := open(t, http.FileServer(http.Dir(filepath.Join(root, site.Name()))))
			result, collected := scanOf(t, served.URL, Options{})
			if result.Score == nil || !result.Complete || len(result.Capabilities) != 20 || len(result.Doors) > 0 {
				t.Errorf("score %+v, doors %+v, problems %+v", result.Score, result.Doors, result.Problems)
			}
			requireOnlyReads(t, served)
			for _, exchange := range collected.Exchanges {
				if !strings.HasPrefix(exchange.URL, served.URL+"/") {
					t.Errorf("the scan left the site for %s", exchange.URL)
				}
			}
			requireSameWhenRejudged(t, result, collected)
		})
	}
}

func TestABareHostIsScannedAndAChosenProfileIsKeptInTheEvidence(t *testing.T) {
	site := open(t, files{"/": htmlPage(bakeryMarkup, "")})
	bare := strings.TrimPrefix(site.URL, "http://")
	result, _ := scanOf(t, bare, Options{})
	if result.Target != site.URL+"/" || result.Business.Profile != "food" || result.Business.Readiness != report.Readable || result.Capabilities["find"].State != report.Yes {
		t.Errorf("got %+v", result)
	}

	result, collected := scanOf(t, bare, Options{Profile: "shop"})
	requireSameWhenRejudged(t, result, collected)
	if other, _ := Rejudge(collected, Options{Profile: "stay"}); result.Business.Profile != "shop" || other.Business.Profile != "stay" {
		t.Errorf("got %s, then %s", result.Business.Profile, other.Business.Profile)
	}
}

func TestABlockedSiteIsNotAnE(t *testing.T) {
	for code, site := range map[string]files{
		guard.CodeChallenge: {"*": func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusAccepted)
			fmt.Fprint(w, `<html><head><meta http-equiv="refresh" content="0;/captcha"></head></html>`)
		}},
		guard.CodeRobots:      {"/robots.txt": "User-agent: *\nDisallow: /", "/": htmlPage("", "")},
		guard.CodeServerError: {"/": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }},
	} {
		if result, _ := scanOf(t, open(t, site).URL, Options{}); result.Score != nil || result.Complete || !hasProblem(result, code, "") {
			t.Errorf("%s: got score %+v, problems %+v", code, result.Score, result.Problems)
		}
	}
}

func TestASiteThatAnswersEverythingWithOneErrorHasNoScore(t *testing.T) {
	for _, status := range []int{400, 401, 402, 403, 404, 405, 410, 429, 451, 500, 501, 502, 503} {
		site := open(t, files{"*": func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }})
		if result, _ := scanOf(t, site.URL, Options{}); result.Score != nil || len(result.Doors) > 0 || len(result.Problems) == 0 || len(result.Problems) > 3 {
			t.Errorf("%d: got doors %+v, problems %+v", status, result.Doors, result.Problems)
		}
	}
}

func TestIgnoreRobotsReadsAStagingSiteAndStillReportsAccess(t *testing.T) {
	site := open(t, files{"/robots.txt": "User-agent: *\nDisallow: /", "/": htmlPage(bakeryMarkup, "")})
	if result, _ := scanOf(t, site.URL, Options{IgnoreRobots: true}); result.Score == nil || result.Access["ChatGPT-User"] {
		t.Errorf("got score %+v, access %v", result.Score, result.Access)
	}
}

func stall(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func TestATimeOutIsNamedAndMakesTheScanIncomplete(t *testing.T) {
	site := open(t, files{"/": htmlPage(bakeryMarkup, ""), "/llms.txt": stall})
	result, _ := scanOf(t, site.URL, Options{Timeout: time.Second})
	if result.Score == nil || result.Complete || !hasProblem(result, guard.CodeTimeout, "/llms.txt") {
		t.Errorf("got score %t, problems %+v", result.Score != nil, result.Problems)
	}
}

func TestAnInterruptIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	site := open(t, files{"/": func(w http.ResponseWriter, r *http.Request) { cancel(); stall(w, r) }})
	if _, _, err := Scan(ctx, site.URL, Options{TrustTarget: true}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
