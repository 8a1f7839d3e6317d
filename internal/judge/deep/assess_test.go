package deep_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/report"
)

func fivePages(w http.ResponseWriter, r *http.Request) {
	if !strings.Contains("/ /a /b /c /d ", r.URL.Path+" ") {
		http.NotFound(w, r)
		return
	}
	fmt.Fprintf(w, `<html lang="en"><title>Page %s</title><h1>Notes %[1]s</h1><p>Returns are free for 30 days.</p>
		<a href="/a">A</a><a href="/b">B</a><a href="/c">C</a><a href="/d">D</a>`, r.URL.Path)
}

func taskSet(pages string, tasks int) string {
	declared := "task_set:\n  persona: A reader\n  scope: Terms\n  selection: All pages\n  pages: [" + pages + "]\n  tasks:\n    - {name: Find the price, page: /a, expect: £5}\n"
	for i := 1; i < tasks; i++ {
		declared += fmt.Sprintf("    - {name: Task %d, page: /b, expect: free for 30 DAYS}\n", i)
	}
	return declared
}

func TestATaskSetMustBeDeclaredAndItsPagesExist(t *testing.T) {
	for name, c := range map[string]struct {
		plan string
		want report.Result
	}{
		"none":         {"", report.Unknown},
		"few tasks":    {taskSet("/, /a, /b, /c, /d", 9), report.Unknown},
		"few pages":    {taskSet("/, /a", 10), report.Unknown},
		"a dead page":  {taskSet("/, /a, /b, /c, /gone", 10), report.Fail},
		"a whole plan": {taskSet("/, /a, /b, /c, /d", 10), report.Pass},
	} {
		assessment := deeptest.Assess(t, http.HandlerFunc(fivePages), c.plan, false)
		got := deeptest.Result(assessment, "EVAL-01")
		if got.Result != c.want || (got.Result == report.Unknown) != strings.HasPrefix(got.PlanLines, "task_set:") {
			t.Errorf("%s: got %+v", name, got)
		}
		if want := (report.TaskOutcomes{Declared: 10, Attempted: 10, Succeeded: 9}); c.want == report.Pass && assessment.Summary.Tasks != want {
			t.Errorf("the tasks came to %+v", assessment.Summary.Tasks)
		}
	}
}

func TestOnlyThePlanPutsACheckOutOfScope(t *testing.T) {
	assessment := deeptest.Assess(t, http.HandlerFunc(fivePages), "profile: content\nnot_applicable:\n  CHK-01: We sell nothing.", false)
	if len(assessment.Checks) != 88 || assessment.Profile != "content" || assessment.Summary.NotApplicable != 1 || deeptest.Result(assessment, "CHK-01").ScopeReason != "We sell nothing." {
		t.Errorf("got %s with %+v", assessment.Profile, assessment.Summary)
	}
}

func TestNothingPassesOrFailsOnASiteThatCannotBeRead(t *testing.T) {
	assessment := deeptest.Assess(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }), "", false)
	if assessment.Readable || assessment.Complete || assessment.Summary.Unknown != 88 {
		t.Errorf("got %+v", assessment.Summary)
	}
}
