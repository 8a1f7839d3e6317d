package search_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

type object = map[string]any

// bookshop searches by POST, names its ids isbn, and refuses inside a 200.
func bookshop(fault string) http.Handler {
	var down atomic.Bool
	mux := http.NewServeMux()
	mux.HandleFunc("POST /switch/{state}", func(_ http.ResponseWriter, r *http.Request) {
		down.Store(r.PathValue("state") == "off" && fault != "idle hook")
	})
	mux.HandleFunc("POST /find", func(w http.ResponseWriter, r *http.Request) {
		var asked struct {
			Text  string
			Where struct{ Under int }
		}
		err := json.NewDecoder(r.Body).Decode(&asked)
		books := []object{}
		for i := 1; i <= 10; i++ {
			if (asked.Text == "saga" || fault == "always finds") && (asked.Where.Under == 0 || i <= asked.Where.Under || fault == "no filter") {
				books = append(books, object{"isbn": i, "title": "Saga"})
			}
		}
		answer := object{"books": books}
		switch {
		case fault == "one error" && (err != nil || down.Load()):
			answer = object{"error": "oops"}
		case err != nil:
			answer = object{"error": "bad_filter"}
		case down.Load():
			answer = object{"error": "index_offline"}
		case fault == "omits" && len(books) > 0:
			answer = object{"books": books[1:]}
		}
		_ = json.NewEncoder(w).Encode(answer)
	})
	return mux
}

func bookshopPlan(queries int) string {
	lines := `actions:
  search: {http: {url: /find, json: {text: "{query}"}}, items: "$.books[*]"}
hooks:
  search_down: {http: {method: POST, url: /switch/off}}
  search_up: {http: {method: POST, url: /switch/on}}
search:
  id: $.isbn
  invalid_filter: {$.where.under: many}
  queries:
`
	var matches []string
	for i := 1; i <= queries; i++ {
		matches = append(matches, fmt.Sprintf(`"%d"`, i))
		lines += fmt.Sprintf("    - {words: saga, filters: {$.where.under: %d}, matches: [%s]}\n", i, strings.Join(matches, ", "))
	}
	return lines
}

func TestQueriesAndEmptyResults(t *testing.T) {
	for _, test := range []struct {
		id, fault, plan string
		want            report.Result
		words           string
	}{
		{"FIND-01", "", bookshopPlan(10), report.Pass, "55 of 55 results were relevant"},
		{"FIND-01", "", bookshopPlan(9), report.Unknown, "asks for 10 queries"},
		{"FIND-01", "no filter", bookshopPlan(2), report.Fail, "it also gave"},
		{"FIND-01", "omits", bookshopPlan(10), report.Fail, "it left out 1"},
		{"FIND-01", "", strings.Replace(bookshopPlan(10), "$.books", "$.wrong", 1), report.Unknown, "finds no items"},
		{"FIND-01", "", strings.Replace(bookshopPlan(10), "$.isbn", "$.wrong", 1), report.Unknown, "has no id"},
		{"FIND-03", "", bookshopPlan(1), report.Pass, "3 of the 3"},
		{"FIND-03", "one error", bookshopPlan(1), report.Fail, "get different answers"},
		{"FIND-03", "always finds", bookshopPlan(1), report.Fail, "no word that they do not match"},
		{"FIND-03", "idle hook", bookshopPlan(1), report.Unknown, "still worked"},
	} {
		t.Run(test.id+" "+test.words, func(t *testing.T) {
			deeptest.Require(t, deeptest.InSandbox(t, bookshop(test.fault), test.plan, test.id), test.id, test.want, test.words)
		})
	}
}

func TestPaging(t *testing.T) {
	const expected = "search: {catalog: [a, b, c]}"
	for _, test := range []struct {
		first, second, plan string
		want                report.Result
		words               string
	}{
		{`{"data":[{"id":"a"},{"id":"b"}],"next":"?p=2"}`, `{"data":[{"id":"c"}]}`, expected, report.Pass, "2 pages gave 3"},
		{`{"data":[{"id":"a"}],"next":"?p=2","meta":{"total":2}}`, `{"data":[{"id":"c"}]}`, "", report.Pass, "2 pages gave 2"},
		{`{"data":[{"id":"a"}],"next":"?p=2","meta":{"total":3}}`, `{"data":[{"id":"c"}]}`, "", report.Fail, "ended after 2"},
		{`{"data":[{"id":"a"},{"id":"b"}],"next":"?p=2"}`, `{"data":[{"id":"b"},{"id":"c"}]}`, expected, report.Fail, "it repeated b"},
		{`{"data":[{"id":"a"},{"id":"b"}]}`, "", expected, report.Fail, "ended without c"},
		{`{"data":[{"id":"a"},{"id":"b"}]}`, "", "", report.Unknown, "every product's id"},
		{`{"data":[{"id":"a"}],"page":1,"total_pages":3}`, "", expected, report.Unknown, "way to them was not found"},
		{`{"data":[{"id":"a"}],"next_cursor":"x"}`, "", expected, report.Unknown, "wrong parameter"},
		{`{"data":[{"id":"a"}],"next":"?p=2"}`, `{"error":"busy"}`, expected, report.Unknown, "does not work"},
	} {
		t.Run(test.words, func(t *testing.T) {
			mux := http.NewServeMux()
			mux.HandleFunc("/list", func(w http.ResponseWriter, r *http.Request) {
				fmt.Fprint(w, map[string]string{"": test.first, "2": test.second}[r.FormValue("p")])
			})
			assessment := deeptest.InSandbox(t, mux, "actions: {catalog: {http: {url: /list}}}\n"+test.plan, "FIND-02")
			deeptest.Require(t, assessment, "FIND-02", test.want, test.words)
		})
	}
}

func TestThroughUCP(t *testing.T) {
	assessment, _ := demotest.Run{Only: []string{"FIND"}, Plan: `
sandbox: {authorized_by: Tests, origins: ["{origin}"], expires: 2999-01-01, settle: 0s}
protocol: ucp
principals: {buyer: {headers: {Authorization: Bearer fern_test_buyer_token}}}
payment: {token: success_token}
search:
  invalid_filter: {$.pagination.limit: -1}
  queries: [{words: mug, matches: [MUG-BLUE]}]
`}.Assess(t)
	deeptest.Require(t, assessment, "FIND-01", report.Unknown, "1 of 1 results were relevant")
	deeptest.Require(t, assessment, "FIND-02", report.Pass, "5 different products")
	deeptest.Require(t, assessment, "FIND-03", report.Unknown, "2 of the 3")
}
