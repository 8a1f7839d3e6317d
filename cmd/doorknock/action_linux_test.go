package main

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/demo/demotest"
)

type inputs = map[string]string

// A step is what one use of the GitHub Action left behind.
type step struct {
	log, summary string
	outputs      map[string]string
}

// actionFile is what a runner takes from action.yml.
type actionFile struct {
	Inputs  map[string]struct{ Default string }
	Outputs map[string]struct{ Value string }
	Runs    struct {
		Steps []struct {
			ID, Run string
			Env     map[string]string
		}
	}
}

// useAction runs the Action's last step in workspace as a runner would, wired as action.yml says.
func useAction(t *testing.T, workspace string, status int, with inputs) step {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	root, err := filepath.Abs("../..")
	check(t, err)
	var action actionFile
	check(t, yaml.Unmarshal([]byte(readFile(t, root+"/action.yml")), &action))
	// The script is read here too, so that a change to it makes go test run again.
	readFile(t, root+"/action/run.sh")

	temporary := t.TempDir()
	writeFile(t, temporary, "output", "")
	writeFile(t, temporary, "summary", "")
	check(t, os.Mkdir(temporary+"/doorknock-bin", 0o777))
	check(t, os.Symlink(programPath(t), temporary+"/doorknock-bin/doorknock"))
	expressions := []string{"${{ runner.temp }}", temporary}
	for name, input := range action.Inputs {
		value, given := with[name]
		if !given {
			value = input.Default
		}
		expressions = append(expressions, "${{ inputs."+name+" }}", value)
	}
	last := action.Runs.Steps[len(action.Runs.Steps)-1]
	p := newProcess(t, workspace, "bash", "-c", last.Run)
	p.Stderr = p.Stdout
	p.Env = append(p.Env, "GITHUB_ACTION_PATH="+root, "RUNNER_TEMP="+temporary, "GITHUB_OUTPUT="+temporary+"/output", "GITHUB_STEP_SUMMARY="+temporary+"/summary")
	for name, value := range last.Env {
		p.Env = append(p.Env, name+"="+strings.NewReplacer(expressions...).Replace(value))
	}

	used := step{log: p.exits(status).printed(), summary: readFile(t, temporary+"/summary"), outputs: map[string]string{}}
	for line := range strings.Lines(readFile(t, temporary+"/output")) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "=")
		if action.Outputs[name].Value != "${{ steps."+last.ID+".outputs."+name+" }}" {
			t.Errorf("action.yml does not pass on the output %q", name)
		}
		used.outputs[name] = value
	}
	return used
}

// commands returns the lines of the log that a runner would obey.
func (s step) commands() (obeyed []string) {
	resume := ""
	for line := range strings.Lines(s.log) {
		line = strings.TrimSpace(line)
		token, stops := strings.CutPrefix(line, "::stop-commands::")
		switch {
		case resume != "":
			if line == resume {
				resume = ""
			}
		case stops:
			resume = "::" + token + "::"
		case strings.HasPrefix(line, "::") || strings.Contains(line, "##["):
			obeyed = append(obeyed, line)
		}
	}
	if resume != "" {
		obeyed = append(obeyed, "commands are left stopped")
	}
	return obeyed
}

// ended checks the step's status, and that its one annotation, if any, is verdict.
func (s step) ended(t *testing.T, status, verdict string, outputs ...string) {
	t.Helper()
	var annotations []string
	if verdict != "" {
		annotations = []string{"::error title=Doorknock::" + verdict}
		wantIn(t, s.summary, "**Doorknock: "+verdict+"**")
	}
	if !slices.Equal(s.commands(), annotations) {
		t.Errorf("the runner would obey %q", s.commands())
	}
	want := slices.Sorted(slices.Values(append(outputs, "exit-code")))
	if s.outputs["exit-code"] != status || !slices.Equal(slices.Sorted(maps.Keys(s.outputs)), want) {
		t.Errorf("the outputs are %q, want %q with status %s", s.outputs, want, status)
	}
}

func everyReport() []string { return []string{"markdown", "json", "sarif", "evidence"} }

func exampleAt(t *testing.T, business string) string {
	example, _ := demotest.Run{Business: business}.Open(t)
	return example.URL
}

func TestTheActionPassesAGateAndGivesEveryReport(t *testing.T) {
	t.Parallel()
	shop, workspace := exampleAt(t, "shop"), t.TempDir()
	used := useAction(t, workspace, 0, inputs{"target": shop, "fail-under": "60", "args": "\r\n  --rules=4\r\n--header=X-Preview: a b\n"})
	used.ended(t, "0", "", everyReport()...)
	if !strings.HasPrefix(used.summary, "# Doorknock scan: ") || used.summary != readFile(t, used.outputs["markdown"]) {
		t.Errorf("the summary is not the Markdown report:\n%s", used.summary)
	}
	var scan struct {
		Score struct {
			Version int `json:"rules_version"`
		}
	}
	if err := json.Unmarshal([]byte(readFile(t, used.outputs["json"])), &scan); err != nil || scan.Score.Version != 4 {
		t.Errorf("the JSON report is not under --rules=4: %+v, %v", scan, err)
	}
	wantIn(t, readFile(t, used.outputs["sarif"]), `"name":"Doorknock scan"`)
	wantIn(t, unzipped(t, readFile(t, used.outputs["evidence"]))["exchanges/1.json"], `"a b"`)

	again := useAction(t, workspace, 0, inputs{"target": shop, "fail-on": "regression", "baseline": used.outputs["json"], "args": "--rules=4"})
	again.ended(t, "0", "", everyReport()...)
	if left := filesIn(t, workspace); len(left) > 0 {
		t.Errorf("the workspace gained %d files", len(left))
	}
}

func TestTheActionFailsAGateAndKeepsItsReports(t *testing.T) {
	t.Parallel()
	used := useAction(t, t.TempDir(), 1, inputs{"target": exampleAt(t, "cafe"), "fail-under": "60"})
	used.ended(t, "1", "A gate failed.", everyReport()...)
	wantIn(t, used.log+used.summary, "under --fail-under 60", "## What to change")
}

func TestTheActionFailsOnAnUnreadableSite(t *testing.T) {
	t.Parallel()
	blocked := serve(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusForbidden) })
	used := useAction(t, t.TempDir(), 3, inputs{"target": blocked})
	used.ended(t, "3", "The site could not be read.", everyReport()...)
	wantIn(t, used.log, "403")
	wantIn(t, readFile(t, used.outputs["sarif"]), `"executionSuccessful":false`)
}

func TestTheActionRefusesBadInput(t *testing.T) {
	t.Parallel()
	site, workspace := serve(t, bakery), t.TempDir()
	writeFile(t, workspace, "plan.yaml", jobPlan(site))
	for cause, with := range map[string]inputs{
		"must be scan, deep or job": {"command": "serve", "target": site},
		"target input is empty":     {},
		"needs 'command: job'":      {"target": site, "job": "price"},
		"0 to 100":                  {"target": site, "fail-under": "101"},
		"unknown flag: --colour":    {"target": site, "args": "--colour"},
		"cannot read missing.yaml":  {"command": "deep", "target": "missing.yaml"},
		"no evidence was saved":     {"target": site, "args": "--help"},
		"not a domain or a URL":     {"target": "$(touch ran) --help"},
	} {
		used := useAction(t, workspace, 2, with)
		used.ended(t, "2", "The run did not finish.")
		wantIn(t, used.log, cause)
	}
	if files := filesIn(t, workspace); len(files) != 1 {
		t.Error("a shell read an input")
	}
}

func TestTheActionLocatesResultsInThePlan(t *testing.T) {
	t.Parallel()
	site, workspace := exampleAt(t, "cafe"), t.TempDir()
	writeFile(t, workspace, "ci/our plan.yaml", jobPlan(site))
	for _, c := range []struct {
		with inputs
		want string
	}{
		{inputs{"command": "job", "target": "ci/our plan.yaml", "job": "price", "args": "--browser=off"}, "ci/our%20plan.yaml"},
		{inputs{"command": "deep", "target": workspace + "/ci/our plan.yaml", "args": "--browser=off"}, "ci/our%20plan.yaml"},
		{inputs{"command": "deep", "target": site, "args": "--browser=off\n--plan=./ci/our plan.yaml"}, "ci/our%20plan.yaml"},
		{inputs{"command": "deep", "target": site, "args": "--browser=off"}, "doorknock/127.0.0.1"},
	} {
		used := useAction(t, workspace, 0, c.with)
		used.ended(t, "0", "", everyReport()...)
		located := slices.Compact(regexp.MustCompile(`"uri":"[^"]*"`).FindAllString(readFile(t, used.outputs["sarif"]), -1))
		if !slices.Equal(located, []string{`"uri":"` + c.want + `"`}) {
			t.Errorf("%q: results are at %q, want %s", c.with, located, c.want)
		}
	}
}
