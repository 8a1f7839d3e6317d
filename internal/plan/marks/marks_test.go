package marks_test

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/plan/marks"
)

var answers = []marks.Answer{{Job: "a", Check: "act.undo", Mark: plan.Mark{Mark: "met", Note: "ok"}}}

// In each case, «old|new» shows the one change.
func TestOnlyTheMarkChanges(t *testing.T) {
	const added = `act.undo: {mark: met, note: "ok"}`
	for name, change := range map[string]string{
		"no marks":         "# top\ntarget: ${URL}\njobs:\n  - name: a # mine\n    pages:\n    - /x«|\n    marks:\n      " + added + "»\n\n  # next\n  - name: b\n",
		"no final newline": "jobs:\n- name: b\n- name: a«|\n  marks:\n    " + added + "»",
		"block":            "jobs:\n- name: a\n  marks:\n      x:\n        note: |\n          # text«|\n      " + added + "»\n  stakes: lookup\n",
		"empty":            "jobs:\n- name: a\n  marks: # later«|\n    " + added + "»\n  stakes: lookup\n",
		"null":             "jobs:\n- name: a\n  marks: «~|{" + added + "}» # later\n",
		"empty flow":       "jobs:\n- name: a\n  marks: {«|" + added + "»}\n",
		"flow":             "jobs:\n- name: a\n  marks: {x: {note: it's £5}, y: {note: '}''#'}«|, " + added + "» } # }\n",
		"flow job":         "\ufeffjobs: [{words: é, name: a«|, marks: {" + added + "}»}]\n",
		"trailing comma":   "jobs:\n- name: a\n  marks: {\n    x: {mark: met},«|\n    " + added + "» # }\n  }\n",
		"not checked":      "jobs:\n- name: a\n  marks:\n    act.undo: {«mark: not_checked|mark: met, note: \"ok\"»} # soon\n",
		"old note":         "jobs:\n- name: a\n  marks:\n    act.undo:\n      mark: «'not_checked' # soon\n      note: >\n        to do|met # soon\n      note: \"ok\"»\n",
		"JSON":             "{\n  \"jobs\": [{\n    \"name\": \"a\"«|,\n    \"marks\": {\"act.undo\": {\"mark\": \"met\", \"note\": \"ok\"}}»\n  }]\n}\n",
		"compact JSON":     `{"jobs":[{"name":"a","marks":{"x":{"note":"\"}"}«|, "act.undo": {"mark": "met", "note": "ok"}»}}]}`,
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			head, rest, _ := strings.Cut(strings.ReplaceAll(change, "\n", newline), "«")
			middle, tail, _ := strings.Cut(rest, "»")
			old, replacement, _ := strings.Cut(middle, "|")
			got, err := marks.Add([]byte(head+old+tail), answers)
			if want := head + replacement + tail; err != nil || string(got) != want {
				t.Errorf("%s: %v\n got %q\nwant %q", name, err, got, want)
			}
		}
	}
}

func TestWhatCannotBeEditedIsRefused(t *testing.T) {
	for _, text := range []string{
		"jobs:\n- name: a\n  marks: &m {x: {mark: met}}\n- name: b\n  marks: *m\n",
		"jobs:\n- name: b\n  marks: &m {x: {mark: met}}\n- name: a\n  marks: *m\n",
		"jobs:\n- name: b\n", "jobs: [", "",
	} {
		if got, err := marks.Add([]byte(text), answers); err == nil {
			t.Errorf("%q became %q", text, got)
		}
	}
	if got, want := marks.Lines(answers), "# in the job \"a\"\nmarks:\n  act.undo: {mark: met, note: \"ok\"}\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANoteStaysText(t *testing.T) {
	const note = `"a": {b}, # ${HOME} $${X} \ <é>`
	edited, err := marks.Add([]byte("version: 1\ntarget: https://a.example\njobs:\n- {name: a, words: w, stakes: lookup, surfaces: [api]}\n"),
		[]marks.Answer{{Job: "a", Check: "x", Mark: plan.Mark{Mark: "not_met", Note: note}}})
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := plan.Parse(edited, "plan", plan.Options{})
	if err != nil || parsed.Jobs[0].Marks["x"].Note != note {
		t.Errorf("%v in %s", err, edited)
	}
}
