package deep

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

const taskSetLines = `task_set:
  persona: A first-time buyer on a phone, with a fixed budget
  scope: Choosing a product and learning the terms
  selection: The most visited pages, and the questions that customers ask most
  exclusions: [Trade accounts]
  pages: [/, /products, /delivery, /returns, /contact]
  tasks:                # ten or more
    - {name: Find the return window, page: /returns, expect: 30 days}
    - {name: Retry an order safely, check: IDEM-02}`

// declaredTasks is EVAL-01. It is about the assessment, so a thin task set is a gap and not the site's failure.
var declaredTasks = check.Check{ID: "EVAL-01", Wants: taskPages, Judge: func(in *check.Input, f *check.Finding) {
	const pagesWanted, tasksWanted = 5, 10
	set := in.Plan.TaskSet
	if set == nil {
		f.NeedsPlan("No task set was declared before testing.", taskSetLines)
		return
	}
	f.Attach(evidence.PlanPath)
	addresses, found := taskPages(in), 0
	for _, address := range addresses {
		reading := in.Read(address)
		f.Saw(reading.Exchange)
		switch opened := in.Page(address); {
		case reading.Exchange == nil || reading.Exchange.Status == 401 || reading.Exchange.Status == 403:
			f.Gap(fmt.Sprintf("The declared page %s could not be read.", address), "Make it readable without signing in, or declare another.")
		case !reading.Exchange.OK():
			f.Violation(report.Failure{URL: address, Expected: "a declared page that exists", Observed: fmt.Sprintf("status %d", reading.Exchange.Status)})
		case opened != nil && opened.NotFound:
			f.Violation(report.Failure{URL: address, Expected: "a declared page that exists", Observed: "a not-found page"})
		default:
			found++
		}
	}
	public := len(slices.DeleteFunc(slices.Clone(set.Tasks), func(task plan.Task) bool { return task.Check != "" }))
	f.Ratio("pages_found", found, "pages_declared", len(addresses))
	f.Ratio("public_tasks", public, "tasks_declared", len(set.Tasks))
	f.Metric("sandbox_tasks", len(set.Tasks)-public)
	f.Metric("exclusions", len(set.Exclusions))
	f.Summarise("The plan declares %d tasks and %d pages, of which %d were found.", len(set.Tasks), len(addresses), found)

	if set.Persona == "" || set.Scope == "" || set.Selection == "" {
		f.NeedsPlan("The task set does not state its persona, scope and selection.", taskSetLines)
	}
	if len(set.Tasks) < tasksWanted {
		f.NeedsPlan(fmt.Sprintf("The rubric asks for %d tasks.", tasksWanted), taskSetLines)
	}
	if len(addresses) < min(pagesWanted, len(in.Readable)) {
		f.NeedsPlan(fmt.Sprintf("The rubric asks for %d pages.", pagesWanted), taskSetLines)
	} else {
		f.Sampled("declared pages", len(addresses), pagesWanted)
	}
}}

func taskPages(in *check.Input) []string {
	if in.Plan.TaskSet == nil {
		return nil
	}
	references := slices.Clone(in.Plan.TaskSet.Pages)
	for _, task := range in.Plan.TaskSet.Tasks {
		if task.Page != "" {
			references = append(references, task.Page)
		}
	}
	for i, reference := range references {
		references[i] = check.Normal(in.Resolve(reference))
	}
	slices.Sort(references)
	return slices.Compact(references)
}

// TaskSet identifies a plan's declared tasks.
func TaskSet(declared *plan.Plan) report.TaskSet {
	set := report.TaskSet{ID: "none", Tasks: []string{}}
	if declared.TaskSet == nil {
		return set
	}
	encoded, _ := json.Marshal(declared.TaskSet)
	digest := sha256.Sum256(encoded)
	set.ID = hex.EncodeToString(digest[:8])
	for _, task := range declared.TaskSet.Tasks {
		set.Tasks = append(set.Tasks, task.Name)
	}
	return set
}

// taskOutcomes counts a task as attempted only when it really ran.
func taskOutcomes(in *check.Input, results []report.Check) report.TaskOutcomes {
	if in.Plan.TaskSet == nil {
		return report.TaskOutcomes{}
	}
	outcomes := report.TaskOutcomes{Declared: len(in.Plan.TaskSet.Tasks)}
	for _, task := range in.Plan.TaskSet.Tasks {
		attempted, succeeded := false, false
		if at := slices.IndexFunc(results, func(result report.Check) bool { return result.ID == task.Check }); at >= 0 {
			attempted, succeeded = results[at].EvidenceLevel == report.Verified, results[at].Result == report.Pass
		} else if address := in.Resolve(task.Page); task.Expect != "" && in.Read(address).Exchange != nil {
			attempted, succeeded = true, states(in, address, task.Expect)
		}
		if attempted {
			outcomes.Attempted++
		}
		if succeeded {
			outcomes.Succeeded++
		}
	}
	return outcomes
}

func states(in *check.Input, address, words string) bool {
	opened := in.Page(address)
	if opened == nil {
		return false
	}
	var text strings.Builder
	for _, block := range opened.Blocks {
		text.WriteString(block.Text + " ")
	}
	return strings.Contains(strings.ToLower(text.String()), strings.ToLower(strings.Join(strings.Fields(words), " ")))
}
