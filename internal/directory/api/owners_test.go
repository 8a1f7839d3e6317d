package api_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/work"
)

func TestAnOwnerProvesADomainAndActsOnIt(t *testing.T) {
	var published atomic.Pointer[directory.Claim]
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if claim := published.Load(); claim != nil && strings.HasSuffix(claim.FileURL, r.Host+r.URL.Path) {
			fmt.Fprintln(w, claim.Token)
			return
		}
		cafe(w, r)
	}))
	defer site.Close()
	s := start(t, work.Config{Workers: 1})
	business := "/v1/businesses/" + s.scan(site.URL).Business
	call := func(method, path, body, authorization string) *httptest.ResponseRecorder {
		w := s.call(method+" "+business+path, body, "Authorization", authorization)
		if w.Header().Get("Cache-Control") != "no-store" {
			t.Errorf("%s %s may be cached", method, path)
		}
		return w
	}

	claim := decode[directory.Claim](t, call("POST", "/claims", "", ""), http.StatusCreated)
	proof := "/claims/" + claim.ID + "/proof"
	wantProblem(t, call("POST", proof, "", ""), http.StatusUnprocessableEntity, "proof_failed", "")
	published.Store(&claim)
	token := decode[directory.Grant](t, call("POST", proof, "", ""), http.StatusOK).OwnerToken

	for _, route := range [][3]string{{"GET", "/settings"}, {"PUT", "/settings", `{"hidden":true}`}, {"GET", "/export"}, {"DELETE"}} {
		for _, wrong := range []string{"", "Bearer " + claim.Token, "Basic " + token} {
			w := call(route[0], route[1], route[2], wrong)
			wantProblem(t, w, http.StatusUnauthorized, "unauthorized", "")
			if w.Header().Get("WWW-Authenticate") != "Bearer" {
				t.Errorf("%v names no scheme", route)
			}
		}
	}

	bearer := "bearer " + token
	wantProblem(t, call("PUT", "/settings", `{"hiden":true}`, bearer), http.StatusUnprocessableEntity, "invalid_request", "hiden")
	decode[directory.OwnerSettings](t, call("PUT", "/settings", `{"hidden":true,"profile":"shop"}`, bearer), http.StatusOK)
	if got := decode[directory.OwnerSettings](t, call("GET", "/settings", "", bearer), http.StatusOK); !got.Hidden || got.Profile != "shop" {
		t.Errorf("the settings are %+v", got)
	}
	wantProblem(t, s.call("GET "+business, ""), http.StatusNotFound, "not_found", "")

	export := call("GET", "/export", "", bearer)
	files, err := zip.NewReader(bytes.NewReader(export.Body.Bytes()), int64(export.Body.Len()))
	if err != nil || len(files.File) == 0 || export.Header().Get("Content-Type") != "application/zip" {
		t.Errorf("the export is %d %v (%v)", export.Code, export.Header(), err)
	}

	decode[directory.OwnerSettings](t, call("PUT", "/settings", `{"hidden":false}`, bearer), http.StatusOK)
	decode[directory.Business](t, s.call("GET "+business, ""), http.StatusOK)
	if deleted := call("DELETE", "", "", bearer); deleted.Code != http.StatusNoContent {
		t.Errorf("deleting gave %d %s", deleted.Code, deleted.Body)
	}
	wantProblem(t, s.call("GET "+business, ""), http.StatusNotFound, "not_found", "")
}
