package limits

import (
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	wantedAnswers = 10
	pagesPerList  = 3
)

// measureAnswers gathers ten different answers, from lists first and then from purchases.
func measureAnswers(l *sandbox.Lab) {
	if declared(l).ResponseBytes == 0 {
		l.Skip(sandbox.Missing("The plan declares no budget for the size of an answer.", "limits:\n  response_bytes: 65536"))
		return
	}
	answers := 0
	l.Trial("lists", func(t *sandbox.Trial) {
		var queries []string
		if query := jsonvalue.Text(t.Default("query")); query != "" {
			queries = append(queries, query)
		}
		for _, page := range readPages(t, sandbox.Request{Role: sandbox.Catalog}) {
			answers++
			for _, item := range page.Items {
				if title := jsonvalue.Text(jsonvalue.Member(item, "title", "name")); title != "" && !slices.Contains(queries, title) {
					queries = append(queries, title)
				}
			}
		}
		most := wantedAnswers
		if t.Bound(sandbox.Commit) {
			most = 3
		}
		for _, query := range queries[:min(most, len(queries))] {
			answers += len(readPages(t, sandbox.Request{Role: sandbox.Search, Values: sandbox.Values{"query": query}}))
		}
	})
	if !l.Bound(sandbox.Commit) {
		return
	}
	l.Trial("purchases", func(t *sandbox.Trial) {
		for {
			made := buyAndRead(t)
			if answers += made; made == 0 || answers >= wantedAnswers {
				return
			}
		}
	})
}

func readPages(t *sandbox.Trial, request sandbox.Request) []evidence.Call {
	if !t.Bound(request.Role) {
		return nil
	}
	pages, obstacle := t.Pages(request, pagesPerList)
	// A list that goes on past the pages that were read is no obstacle here.
	if obstacle != nil && (obstacle.Broken || obstacle.PlanLines != "") {
		t.Skip(obstacle)
	}
	return pages
}

// buyAndRead returns how many answers one purchase gave; none if it could not be made.
func buyAndRead(t *sandbox.Trial) int {
	values, ok := t.Fixture(nil)
	if !ok {
		return 0
	}
	answers := 1
	if t.Bound(sandbox.Setup) {
		answers++
	}
	if t.Bound(sandbox.Setup, sandbox.Review) {
		t.Call(sandbox.Request{Role: sandbox.Review, Values: values})
		answers++
	}
	// Without a setup role the one fixture may be taken already, which is no fault.
	commit := t.Call(sandbox.Request{Role: sandbox.Commit, Values: values})
	if commit.Outcome != evidence.Accepted {
		if t.Bound(sandbox.Setup) {
			t.Skip(sandbox.Broken(commit))
		}
		return 0
	}
	if t.Bound(sandbox.Status) {
		t.Must(sandbox.Request{Role: sandbox.Status, Values: sandbox.After(values, commit)})
		answers++
	}
	return answers
}
