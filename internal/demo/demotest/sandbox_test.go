package demotest

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/demo"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

// inBrowser are the sandbox checks that need Chromium.
var inBrowser = []string{"BROW-01", "BROW-02", "BROW-03", "FORM-03", "FORM-04", "ACCT-01"}

// TestEachCheck holds, for each sandbox and audit check, that the sound shop passes it and that its defects fail it.
func TestEachCheck(t *testing.T) {
	for _, rule := range deep.Load().Rules() {
		if rule.Access == deep.PublicRead || slices.Contains(onTheRun, rule.ID) {
			continue
		}
		t.Run(rule.ID, func(t *testing.T) {
			t.Parallel()
			run := Run{Only: []string{rule.ID}, Browser: slices.Contains(inBrowser, rule.ID)}
			// Starting Chromium is slow, and the whole run below shows that these pass.
			if !run.Browser {
				sound, _ := run.Assess(t)
				if got := deeptest.Result(sound, rule.ID); got.Result != report.Pass {
					t.Errorf("the sound shop: %s: %s %s %+v", got.Result, got.Detail, got.NextStep, got.Failures)
				}
			}
			requireEachDefectToFail(t, rule.ID, run)
		})
	}
}

// onTheRun are the checks that judge the assessment itself, and are tested with it.
var onTheRun = []string{"EVAL-02", "EVAL-03", "EVAL-04", "FDBK-04"}

func requireEachDefectToFail(t *testing.T, id string, run Run) {
	defects := slices.DeleteFunc(demo.Defects(), func(defect demo.Defect) bool { return defect.Check != id })
	if len(defects) == 0 {
		t.Error("no defect fails it")
	}
	for _, defect := range defects {
		run.Business, run.Defects = defect.Business, []string{defect.ID}
		faulty, _ := run.Assess(t)
		if got := deeptest.Result(faulty, id); got.Result != report.Fail || got.Failures[0].Expected == "" || got.Failures[0].Observed == "" {
			t.Errorf("%s: %s: %s %s", defect.ID, got.Result, got.Detail, got.NextStep)
		}
	}
}

func TestAWholeRunOfTheSoundShop(t *testing.T) {
	t.Parallel()
	_, options := Run{Browser: true}.Open(t)
	assessment, collected, err := audit.Deep(t.Context(), "", options)
	if err != nil {
		t.Fatal(err)
	}
	for _, got := range assessment.Checks {
		// FDBK-04 needs an earlier run to pair this one with.
		if got.Result != report.Pass && got.ID != "FDBK-04" {
			t.Errorf("%s is %s: %s %s %+v", got.ID, got.Result, got.Detail, got.NextStep, got.Failures)
		}
	}
	if !assessment.Complete {
		t.Errorf("the run is incomplete: %+v", assessment.Problems)
	}

	var saved bytes.Buffer
	if err := bundle.Write(&saved, collected); err != nil {
		t.Fatal(err)
	}
	opened, err := bundle.Read(saved.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	again, _ := audit.RejudgeDeep(opened, "")
	first, _ := json.Marshal(assessment)
	if second, _ := json.Marshal(again); !bytes.Equal(first, second) {
		t.Error("the saved evidence judges differently")
	}

	manifest, _ := json.Marshal(opened)
	everything := [][]byte{first, manifest, opened.Plan}
	for _, exchange := range opened.Exchanges {
		everything = append(everything, exchange.RequestBody, exchange.Body)
	}
	for _, attachment := range opened.Attachments {
		everything = append(everything, attachment)
	}
	stored := string(bytes.Join(everything, nil))
	for _, secret := range options.Plan.Secrets() {
		if strings.Contains(stored, secret) {
			t.Errorf("the secret %q is in the report or the bundle", secret)
		}
	}
}
