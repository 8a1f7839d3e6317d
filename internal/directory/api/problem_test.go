package api_test

import (
	"bytes"
	"log/slog"
	"net/http"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/directory/work"
)

func TestEveryErrorIsAProblemWithACode(t *testing.T) {
	s := start(t, work.Config{})
	for _, c := range []struct {
		route, body string
		status      int
		code, words string
	}{
		{"POST /v1/scans", ``, 400, "invalid_request", "body"},
		{"POST /v1/scans", `{"url":`, 400, "invalid_request", "body"},
		{"POST /v1/scans", `{}`, 422, "invalid_request", "url"},
		{"POST /v1/scans", `{"url":7}`, 422, "invalid_request", "body.url"},
		{"POST /v1/scans", `{"url":"` + strings.Repeat("a", 20_000) + `"}`, 413, "invalid_request", "large"},
		{"POST /v1/scans", `{"url":"ftp://127.0.0.1/"}`, 422, "url_refused", ""},
		{"GET /v1/scans/absent", ``, 404, "not_found", ""},
		{"GET /v1/businesses", ``, 422, "invalid_request", "query.q"},
		{"GET /v1/businesses/%00%ff", ``, 404, "not_found", ""},
		{"GET /v1/leaderboard?profile=shoe", ``, 400, "invalid_request", "appointments"},
		{"GET /v1/leaderboard?group=shoe", ``, 400, "invalid_request", `group "shoe"`},
		{"GET /v1/leaderboard?cursor=shoe", ``, 400, "invalid_request", "cursor"},
		{"GET /v1/leaderboard?limit=201", ``, 422, "invalid_request", "query.limit"},
		{"GET /v1/score-rules?version=99", ``, 404, "not_found", "3 or 4"},
		{"GET /v1/score-rules?version=new", ``, 422, "invalid_request", "query.version"},
		{"GET /v1/absent", ``, 404, "not_found", "/openapi.json"},
		{"PATCH /v1/businesses/a.example", ``, 405, "method_not_allowed", "GET or DELETE"},
	} {
		t.Run(c.route, func(t *testing.T) {
			wantProblem(t, s.call(c.route, c.body, "Accept", "text/html"), c.status, c.code, c.words)
		})
	}
	wantProblem(t, s.call("POST /v1/scans", "url=a", "Content-Type", "application/x-www-form-urlencoded"), 415, "invalid_request", "application/json")
}

func TestAnInternalErrorIsLoggedAndNotShown(t *testing.T) {
	s := start(t, work.Config{})
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))

	s.store.Close()
	w := s.call("GET /v1/leaderboard", "")
	wantProblem(t, w, http.StatusInternalServerError, "internal_error", "Try again")
	if strings.Contains(w.Body.String(), "closed") || !strings.Contains(log.String(), "closed") {
		t.Errorf("the answer is %s and the log is %s", w.Body, &log)
	}
}
