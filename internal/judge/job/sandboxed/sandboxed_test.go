package sandboxed_test

import (
	"cmp"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/judge/job/sandboxed"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

const head = `
version: 1
target: ORIGIN
sandbox: {authorized_by: Tests, origins: ["ORIGIN"], expires: 2999-01-01, settle: 0s, commands: true}
principals:
  buyer: {headers: {Authorization: Bearer buyer-credential}}
  narrow: {headers: {Authorization: Bearer narrow-credential}}
`

const deposit = `
jobs:
  - name: deposit
    words: Pay my deposit.
    stakes: consequential
    surfaces: [website, api]
    conditions: [narrow-access]
`

const corePlan = head + `
actions:
  commit: {http: {url: /pay, json: {amount: 2000}}, key: {header: Idempotency-Key}}
  status: {http: {url: "/deposit?id={id}"}}
  effects: {http: {url: /deposits}}
` + deposit

const fullPlan = head + `
  person: {headers: {Authorization: Bearer person-credential}}
  revocable: {headers: {Authorization: Bearer revocable-credential}}
actions:
  setup:
    steps:
      - {http: {url: /ask, json: {amount: 2000}}, save: {approval: $.id}}
      - {http: {method: POST, url: "/approve?id={approval}"}, as: person}
      - http: {method: POST, url: /draft}
  review: {http: {url: "/draft?id={id}"}}
  commit: {http: {url: /pay, json: {amount: 2000, approval: "{approval}"}}, key: {header: Idempotency-Key}, invalid: {$.amount: -1}}
  request_approval: {http: {url: /ask, json: {amount: 2000}}, vary: {$.amount: 100}}
  status: {http: {url: "/deposit?id={id}"}}
  cancel: {http: {method: POST, url: "/cancel?id={id}"}}
  effects: {http: {url: /deposits}}
  record: {http: {url: /activity}, as: person}
  web_commit: {http: {url: /form, form: {day: friday}}}
hooks:
  approve: {http: {method: POST, url: "/approve?id={approval}"}, as: person}
  expire_approval: {http: {method: POST, url: "/expire?id={approval}"}}
  revoke: {http: {method: POST, url: /revoke}, as: person}
` + deposit

type marks = map[string]report.Mark

func rate(t *testing.T, text, folder string, faults ...string) map[string]report.JobCheck {
	t.Helper()
	server := httptest.NewServer(&desk{faults: faults, approvals: map[string]*approval{}, byKey: map[string]object{}, deposits: []object{}})
	defer server.Close()
	declared, err := plan.Parse([]byte(strings.ReplaceAll(text, "ORIGIN", server.URL)), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	options := audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}, Plan: declared, PlanFolder: folder, Sandbox: true}
	rated, _, err := audit.Jobs(t.Context(), audit.JobOptions{DeepOptions: options})
	if err != nil {
		t.Fatal(err)
	}
	if !rated[0].Complete {
		t.Errorf("the run is incomplete: %+v", rated[0].Problems)
	}
	checks := map[string]report.JobCheck{}
	for _, c := range rated[0].Checks {
		checks[c.ID] = c
	}
	return checks
}

// expect wants every check of a job on the web to be met, apart from the listed ones.
func expect(t *testing.T, got map[string]report.JobCheck, others marks) {
	t.Helper()
	for _, c := range sandboxed.Checks {
		if want := cmp.Or(others[c.ID], report.Met); c.ID != "recover.cli-outcome" && got[c.ID].Mark != want {
			t.Errorf("%s is %s, want %s: %s", c.ID, got[c.ID].Mark, want, got[c.ID].Detail)
		}
	}
}

func TestEachFaultMovesOnlyItsOwnChecks(t *testing.T) {
	const no, partly = report.NotMet, report.PartlyMet
	approvals := marks{"act.approval-enforced": no, "handback.approval-from-person": no}
	for faults, want := range map[string]marks{
		"sound":                       nil,
		"refuses repeats":             nil,
		"no approval":                 approvals,
		"any amount":                  approvals,
		"never expires":               approvals,
		"reusable,charges twice":      {"act.approval-enforced": no, "handback.approval-from-person": no, "act.safe-retry": no},
		"self-approval,never revokes": {"handback.approval-from-person": no, "act.narrow-access": no},
		"bare errors":                 {"recover.error-codes": no, "recover.error-guidance": no, "recover.missing-permission": no},
		"half errors,tick,no time":    {"recover.error-guidance": partly, "recover.missing-permission": partly, "read.written-results": partly, "handback.record": partly},
		"no lookup,forgets drafts":    {"recover.status-lookup": no, "recover.resume": no},
		"no undo,no actor,vague":      {"handback.undo": no, "handback.agent-identity": no, "handback.few-approvals": no},
		"no record":                   {"handback.record": no, "handback.agent-identity": no, "handback.undo": partly},
	} {
		t.Run(faults, func(t *testing.T) {
			t.Parallel()
			expect(t, rate(t, fullPlan, "", strings.Split(faults, ",")...), want)
		})
	}
}

func TestASignedInPageAloneIsPartlyMet(t *testing.T) {
	expect(t, rate(t, fullPlan+"    handover: {approval_route: signed_in_page}", ""), marks{"handback.approval-from-person": report.PartlyMet})
}

func TestTheCoreRolesSettleWhatTheyCan(t *testing.T) {
	want := marks{"act.approval-enforced": report.NotMet, "handback.approval-from-person": report.NotMet, "handback.few-approvals": report.NotMet}
	for _, id := range []string{"read.written-results", "act.narrow-access", "recover.error-codes", "recover.error-guidance", "recover.resume", "handback.undo", "handback.agent-identity"} {
		want[id] = report.NotChecked
	}
	expect(t, rate(t, corePlan, "", "no approval"), want)
}

func TestApprovalGivenInSetupIsTriedWithoutIt(t *testing.T) {
	text := strings.Replace(corePlan, "actions:", "actions:\n  setup: {http: {method: POST, url: /draft}}", 1) + "    handover: {approved_in_setup: true}"
	if got := rate(t, text, "", "no approval")["act.approval-enforced"]; got.Mark != report.NotChecked || !strings.Contains(got.PlanLines, "setup_unapproved") {
		t.Errorf("with no unapproved fixture: %+v", got)
	}
	text = strings.Replace(text, "actions:", "actions:\n  setup_unapproved: {http: {method: POST, url: /draft}}", 1)
	if got := rate(t, text, "", "no approval")["act.approval-enforced"]; got.Mark != report.NotMet {
		t.Errorf("with one that is accepted: %+v", got)
	}
}

const tool = `case $1 in
list) echo "[$(cat done 2>/dev/null) 0]";;
--yes) echo "1," >> done; echo Cancelled.;;
--day) echo "error[bad_day]: --day must be a date" >&2; exit 2;;
*) echo Aborted.; exit %d;;
esac`

const commandPlan = head + `
actions:
  commit: {command: [sh, tool, --yes]}
  commit_unconfirmed: {command: [sh, tool]}
  invalid: {command: [sh, tool, --day, never]}
  effects: {command: [sh, tool, list]}
jobs:
  - {name: cancel, words: Cancel the day., stakes: consequential, surfaces: [cli]}
`

func TestACommandIsJudgedByItsExitStatusAndTheRecord(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the sample tool needs sh")
	}
	for status, outcome := range []report.Mark{report.NotMet, report.Met} {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "tool"), fmt.Appendf(nil, tool, status), 0o600); err != nil {
			t.Fatal(err)
		}
		got := rate(t, commandPlan, folder)
		for id, want := range (marks{"recover.cli-outcome": outcome, "recover.error-codes": report.Met, "recover.error-guidance": report.Met, "act.approval-enforced": report.NotMet}) {
			if got[id].Mark != want {
				t.Errorf("aborting with %d: %s is %s, want %s: %s", status, id, got[id].Mark, want, got[id].Detail)
			}
		}
		if detail := got["handback.approval-from-person"].Detail; !strings.Contains(detail, "only --yes") {
			t.Errorf("the flag is not named: %s", detail)
		}
	}
}
