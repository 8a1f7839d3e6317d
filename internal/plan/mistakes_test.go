package plan

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func TestMistakes(t *testing.T) {
	const v, secret = "version: 1\n", "hunter-20240917"
	laughs := v + "x-0: &a0 [ha, ha]\n"
	for i := 1; i < 70; i++ {
		laughs += fmt.Sprintf("x-%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	nested := func(depth int, inner string) string {
		return strings.Repeat("[", depth) + inner + strings.Repeat("]", depth)
	}
	options := Options{
		DeepChecks: []string{"LOC-03", "IDEM-02"}, JobChecks: []string{"act.undo"}, Roles: []string{"commit"},
		LookupEnv: environment(map[string]string{"TOKEN": secret}),
	}
	for _, c := range []struct{ content, want string }{
		{"# nothing\n", "line 1: the plan is empty"},
		{"```yaml\n" + v + "```", "line 1: a Markdown code fence"},
		{"{\n// mine\n\"version\": 1\n}", "line 2: JSON has no comments"},
		{"- a", "line 1: a plan is a mapping"},
		{"target: a.example", `line 1: version is missing or empty; add it, as in "version: 1"`},
		{"future: true\nversion: 2", "line 2: the plan is version 2"},
		{"version: 0", "line 1: there is no version 0"},
		{"version: 1.0", "line 1: version: expected a whole number"},
		{"verison: 1", `line 1: unknown key "verison"; did you mean "version"?`},
		{"{\n\"version\": 1,\n\"taskSet\": {}\n}", `line 3: unknown key "taskSet"; did you mean "task_set"?`},
		{"{\n\"version\": 1\n\"target\": \"a\"\n}", "line 3: this is not valid YAML or JSON"},
		{v + "profile: comerce", `line 2: profile: unknown value "comerce"; did you mean "commerce"?`},
		{v + "profile: ${TOKEN}", "use commerce, content or service"},
		{v + "profile: [a]", "line 2: profile: expected text, found a list"},
		{v + "required_fields: price", "line 2: required_fields: expected a list"},
		{v + "task_set: all", "line 2: task_set: expected a mapping"},
		{v + "profile: content\nprofile: service", `line 3: duplicate key "profile", first given on line 2`},
		{v + "task_set:\n\tpersona: a", "line 3: the line is indented with a tab"},
		{v + "task_set:\n\u00a0\u00a0persona: a", "line 3: there is a non-breaking"},
		{v + "profile:\u00a0content\ntarget: a", "line 2: there is a non-breaking"},
		{v + "target: “a.example”", "line 2: smart (curly) quotes"},
		{v + "target: \"a\nprofile: content\n", "line 2: this is not valid YAML"},
		{v + "target: a\x00", "line 2: there is a control character"},
		{v + "---\n" + v, "line 2: a second YAML document"},
		{v + "target: ftp://u:" + secret + "@a", "line 2: target: this is not a domain or a URL"},
		{v + "target: ${SITE}", "line 2: target: the environment variable SITE is not set"},
		{v + "target: ${SITE:-" + secret + "}", "line 2: target: ${ does not start a variable"},
		{v + "not_applicable:\n  LOC-3: One language", `line 3: not_applicable: unknown check id "LOC-3"; did you mean "LOC-03"?`},
		{v + "not_applicable:\n  LOC-03:", "line 3: not_applicable.LOC-03: the reason is empty"},
		{v + "task_set:\n  tasks:\n  - {name: a, check: idem-02}", `line 4: task_set.tasks[0].check: unknown check id "idem-02"; did you mean "IDEM-02"?`},
		{v + "task_set:\n  tasks:\n  - {name: a, page: /}", "line 4: task_set.tasks[0]: nothing decides the task"},
		{v + "task_set:\n  tasks:\n  - {name: a, expect: b, check: IDEM-02}", "both expect and check"},
		{v + "prompts: [{words: Red, light}]", "put a value that has a comma in quotes"},
		{v + "sandbox: {authorized_by: a, origins: [https://a/b], expires: 2027-06-30}", "sandbox.origins[0]: this is not an origin"},
		{v + "sandbox: {authorized_by: a, origins: [https://a], expires: 2027-02-30}", "sandbox.expires: this is not a date"},
		{v + "sandbox: {authorized_by: ' ', origins: [https://a], expires: 2027-06-30}", "authorized_by is missing or empty"},
		{v + "sandbox: {authorized_by: a, origins: [https://a], expires: 2027-06-30, commands: yes}", "expected true or false"},
		{v + "actions:\n  commit:", "line 3: actions.commit: there is no transport; add http, mcp"},
		{v + "actions:\n  commit: {command: []}", "there is no transport"},
		{v + "actions:\n  commit: {command: [a], http: {url: /}}", "more than one transport: command and http"},
		{v + "actions:\n  comit: {command: [a]}", `unknown role "comit"; did you mean "commit"?`},
		{v + "actions:\n  commit: {command: [a], id: id}", "actions.commit.id: this is not a valid JSONPath"},
		{v + "actions:\n  commit: {command: [a], vary: {.amount: 1}}", "actions.commit.vary: this is neither a JSONPath"},
		{v + "actions:\n  commit: {http: {url:/a}}", `there is no space after "url:"`},
		{v + "jobs:\n- {name: a, words: b, stakes: lookup, surfaces: [api]}\n- {name: a, words: c, stakes: lookup, surfaces: [api]}", `line 4: jobs[1]: duplicate name "a", first given on line 3`},
		{v + "jobs:\n- {name: a, words: b, stakes: lookup, surfaces: [api], marks: {act.undoo: {mark: met}}}", `did you mean "act.undo"?`},
		{v + "principals: {buyer: {headers: {Authorization:Bearer " + secret + "}}}", "this is not a header's name"},
		{v + "principals: {buyer: {headers: {Authorization: Bearer ${TOKEN}}}}", `as in "${NAME}"`},
		{v + "principals: {buyer: {" + secret + ": a}}", "unknown key (not shown)"},
		{v + "principals: {buyer: {headers: {A: \"" + secret + "\\nB: c\"}}}", "has a line break"},
		{v + "target: *" + secret, "line 2: an alias (*name) has no anchor"},
		{v + "target: !" + secret, "line 2: a value that starts with ! is a YAML tag"},
		{v + "x-a: &a [*a]", "inside its own anchor"},
		{v + "x-a: {<<: 1}", "<< merges something that is not a mapping"},
		{laughs, "the aliases expand"},
		{v + "x-a: " + nested(600, ""), "line 2: values are nested more than 512"},
		{v + "x-a: " + nested(20_000, ""), "line 2: values are nested more than 512"},
		{v + "x-a: &a " + nested(300, "") + "\nx-b: " + nested(300, "*a"), "line 3: values are nested more than 512"},
	} {
		_, err := Parse([]byte(c.content), "plan.yaml", options)
		var mistakes *Mistakes
		if !errors.As(err, &mistakes) || len(mistakes.List) != 1 || !strings.HasPrefix(err.Error(), "plan.yaml: line ") ||
			!strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%.80q:\n got %v\nwant %s", c.content, err, c.want)
		}
	}
}

func TestMistakesComeTogetherInLineOrder(t *testing.T) {
	_, err := Parse([]byte("profile: shop\ntarget: a\ntarget: b\njobs: 3\n"), "plan.yaml", Options{})
	var mistakes *Mistakes
	if !errors.As(err, &mistakes) {
		t.Fatal(err)
	}
	var lines []int
	for _, mistake := range mistakes.List {
		lines = append(lines, mistake.Line)
	}
	if !reflect.DeepEqual(lines, []int{1, 1, 3, 4}) {
		t.Errorf("got %v", err)
	}
}

type pacing struct {
	Wait string  `json:"wait" format:"duration"`
	Rate float64 `json:"rate"`
}

type hook struct {
	pacing
	Tries *int `json:"tries"`
}

func (h *hook) Validate() error {
	if h.Tries != nil && *h.Tries > 3 {
		return errors.New("too many tries")
	}
	return nil
}

func TestANewTypeNeedsOnlyItsTags(t *testing.T) {
	decode := func(content string) (got hook, message string) {
		d := &decoder{mistakes: &Mistakes{}}
		d.decode(d.read([]byte(content)), reflect.ValueOf(&got).Elem(), field{}, place{line: 1})
		return got, d.mistakes.Error()
	}
	if got, message := decode("{wait: 2s, rate: 0.5, tries: 3}"); message != "" || got.pacing != (pacing{"2s", 0.5}) || *got.Tries != 3 {
		t.Errorf("got %+v, %s", got, message)
	}
	for content, want := range map[string]string{"wait: 2": "length of time", "rate: NaN": "expected a number", "tries: 4": "too many tries"} {
		if _, message := decode(content); !strings.Contains(message, want) {
			t.Errorf("%s: got %q", content, message)
		}
	}
}
