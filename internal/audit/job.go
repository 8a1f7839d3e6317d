package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/watch"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// JobOptions are the user's choices for rating jobs. The plan is required.
type JobOptions struct {
	DeepOptions
	// Name picks one job; empty means all.
	Name string
	// Watch has the plan's assistants do each job. It needs Sandbox.
	Watch bool
}

// ChooseJobs returns the named job of a plan, or all of them.
func ChooseJobs(declared *plan.Plan, name string) ([]plan.Job, error) {
	var names []string
	for _, candidate := range declared.Jobs {
		if names = append(names, candidate.Name); candidate.Name == name {
			return []plan.Job{candidate}, nil
		}
	}
	switch {
	case len(names) == 0:
		return nil, errors.New("the plan has no jobs; add one under jobs, with its name, words, stakes and surfaces")
	case name != "":
		return nil, fmt.Errorf("the plan has no job %q; it has %s", name, strings.Join(names, ", "))
	default:
		return declared.Jobs, nil
	}
}

// JobsOffline rates jobs from the plan's recorded marks alone.
func JobsOffline(declared *plan.Plan, name string) ([]*report.Job, error) {
	masked := declared.WithoutSecrets("REDACTED")
	jobs, err := ChooseJobs(masked, name)
	var rated []*report.Job
	for _, chosen := range jobs {
		rated = append(rated, job.Offline(masked, chosen, time.Now().UTC().Truncate(time.Second)))
	}
	return rated, err
}

// Jobs measures and rates jobs under the Open Agent-Readiness Rubric. An
// interrupt during the sandbox's tests gives the profiles so far.
func Jobs(ctx context.Context, options JobOptions) ([]*report.Job, *evidence.Bundle, error) {
	jobs, err := ChooseJobs(options.Plan, options.Name)
	if err != nil {
		return nil, nil, err
	}
	if options.Watch && options.Timeout == 0 {
		options.Timeout = DeepTimeout + time.Duration(len(jobs))*watch.Allowance(options.Plan)
	}
	v, err := options.visit("")
	if err != nil {
		return nil, nil, err
	}
	defer v.client.Close()
	bounded, cancel := context.WithTimeout(ctx, v.options.Timeout)
	defer cancel()

	s := v.read(bounded)
	s.Kind = evidence.KindJob
	if s.Plan, err = redactedPlan(options.Plan, v.client.Redactor()); err != nil {
		return nil, nil, err
	}
	if err := v.readForJobs(bounded, s, options.Plan, jobs); err != nil {
		return nil, nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	for _, chosen := range jobs {
		observed := evidence.Job{Name: chosen.Name, Files: v.repositoryFiles(s, chosen, options.PlanFolder)}
		if names := jobExperiments(chosen, options.Watch); len(names) > 0 {
			observed.Sandbox = v.experiment(bounded, s, options.forJob(chosen), names)
		}
		s.Jobs = append(s.Jobs, observed)
	}
	v.seal(bounded, s)
	rated, err := judgeJobs(s, options.Name)
	if err := cmp.Or(err, options.abandoned(ctx)); err != nil {
		return nil, nil, err
	}
	return rated, s.Bundle, nil
}

func (o JobOptions) forJob(chosen plan.Job) DeepOptions {
	o.Plan = o.Plan.For(chosen)
	return o.DeepOptions
}

func jobExperiments(chosen plan.Job, watched bool) []string {
	if watched {
		return append(job.Experiments(chosen), watch.Name)
	}
	return job.Experiments(chosen)
}

// readForJobs reads, and opens in the browser, what the jobs need beyond the crawl.
func (v *visit) readForJobs(ctx context.Context, s *site.Site, declared *plan.Plan, jobs []plan.Job) error {
	v.followUp(ctx, s, func() (wanted []string) {
		for _, chosen := range jobs {
			wanted = append(wanted, job.Wants(s, declared, chosen)...)
		}
		slices.Sort(wanted)
		return slices.Compact(wanted)
	})
	for _, p := range job.PagesToNegotiate(s, declared, jobs) {
		v.session.AskForMarkdown(ctx, p.URL)
	}
	s.Exchanges = v.client.Exchanges()
	pages := job.PagesToRender(s, declared, jobs)
	if len(pages) == 0 {
		return nil
	}
	// The browser chooses among a site's pages, so it is shown only the jobs' own.
	view := *s
	view.Readable = pages
	return v.render(ctx, &view)
}

// instructionFiles are where coding agents look for a repository's instructions.
var instructionFiles = []string{"AGENTS.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md", ".cursorrules"}

// repositoryFiles attaches a job's instruction files, and a listing that shows which were looked for.
func (v *visit) repositoryFiles(s *site.Site, chosen plan.Job, folder string) map[string]string {
	if chosen.Repository == "" && !slices.Contains(chosen.Surfaces, "repo") {
		return nil
	}
	if !filepath.IsAbs(chosen.Repository) {
		chosen.Repository = filepath.Join(folder, chosen.Repository)
	}
	if _, err := os.ReadDir(filepath.Clean(chosen.Repository)); err != nil {
		return nil
	}
	files := map[string]string{evidence.LookedFor: s.Attachments.Add([]byte(strings.Join(instructionFiles, "\n")), ".txt")}
	for _, name := range instructionFiles {
		if content, err := os.ReadFile(filepath.Join(chosen.Repository, name)); err == nil {
			files[name] = s.Attachments.Add(v.client.Redactor().Bytes(content), ".txt")
		}
	}
	return files
}

// RejudgeJobs rates the jobs of saved evidence, with no network.
func RejudgeJobs(bundle *evidence.Bundle, name string) ([]*report.Job, error) {
	if bundle.Kind != evidence.KindJob {
		return nil, errors.New("the bundle holds no jobs; save one with 'doorknock job --save'")
	}
	return judgeJobs(site.Read(bundle, nil), name)
}

func judgeJobs(s *site.Site, name string) ([]*report.Job, error) {
	declared, err := plan.Stored(s.Plan)
	if err != nil {
		return nil, err
	}
	declared.Jobs = slices.DeleteFunc(declared.Jobs, func(candidate plan.Job) bool {
		return !slices.ContainsFunc(s.Jobs, func(observed evidence.Job) bool { return observed.Name == candidate.Name })
	})
	jobs, err := ChooseJobs(declared, name)
	if err != nil {
		return nil, err
	}
	rated := make([]*report.Job, len(jobs))
	for i, chosen := range jobs {
		if rated[i], err = job.Judge(s, declared, chosen); err != nil {
			return nil, err
		}
	}
	return rated, nil
}

// DryRunJobs lists what rating the jobs in the sandbox would send. It only reads.
func DryRunJobs(ctx context.Context, options JobOptions) ([]report.Outline, error) {
	jobs, err := ChooseJobs(options.Plan, options.Name)
	var all []report.Outline
	for _, chosen := range jobs {
		names := jobExperiments(chosen, options.Watch)
		outlines, err := dryRun(ctx, "", options.forJob(chosen), names)
		if err != nil {
			return nil, err
		}
		for _, outline := range outlines {
			outline.Experiment = chosen.Name + ": " + outline.Experiment
			all = append(all, outline)
		}
	}
	return all, err
}
