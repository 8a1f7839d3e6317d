package job

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/job/public"
	"github.com/doorknock/doorknock/internal/judge/job/public/doors"
	"github.com/doorknock/doorknock/internal/judge/job/sandboxed"
	"github.com/doorknock/doorknock/internal/judge/job/watched"
	"github.com/doorknock/doorknock/internal/judge/scan"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

func automated() []mark.Check { return slices.Concat(public.Checks, sandboxed.Checks) }

// input gives the checks the shared public read, with one job's own sandbox evidence and actions.
func input(s *site.Site, declared *plan.Plan, job plan.Job) *mark.Input {
	observed, view, bundle := observedFor(s.Bundle, job.Name), *s, *s.Bundle
	bundle.Sandbox, view.Bundle = observed.Sandbox, &bundle
	return &mark.Input{Input: &check.Input{Site: &view, Plan: declared.For(job)}, Job: job, Files: observed.Files}
}

// inScope returns the measurements that may apply to a job.
func inScope(job plan.Job) []mark.Check {
	applies := map[string]bool{}
	for _, result := range rate(job, measurements{asksForSecret: true}).Checks {
		applies[result.ID] = result.Mark != report.OutOfScope || result.By != report.ByRule
	}
	return slices.DeleteFunc(automated(), func(c mark.Check) bool { return !applies[c.ID] })
}

// Wants returns the addresses that a job's checks would like read and that have not been asked for yet.
func Wants(s *site.Site, declared *plan.Plan, job plan.Job) []string {
	in := input(s, declared, job)
	wanted := in.Pages()
	for _, c := range inScope(job) {
		if c.Wants != nil {
			wanted = append(wanted, c.Wants(in)...)
		}
	}
	return in.Unasked(wanted)
}

// Experiments returns the names of the sandbox experiments that a job's checks need.
func Experiments(job plan.Job) []string {
	if job.Stakes == "lookup" {
		// The plan's actions are other jobs', and a look-up changes nothing.
		return nil
	}
	var names []string
	for _, c := range inScope(job) {
		names = append(names, c.Experiments...)
	}
	return names
}

// UsesTheWeb reports whether a job has a surface that a public read can see.
func UsesTheWeb(job plan.Job) bool {
	return slices.ContainsFunc(job.Surfaces, func(surface string) bool { return surface != "cli" && surface != "repo" })
}

// Judge rates a job from evidence, and from its recorded marks where nothing was measured.
func Judge(s *site.Site, declared *plan.Plan, job plan.Job) (*report.Job, error) {
	overview, err := scan.Judge(s, evidence.Settings{})
	if err != nil {
		return nil, err
	}
	in := input(s, declared, job)
	runs := watched.Runs(in)
	rated := rate(job, measurements{
		asksForSecret: doors.AsksForSecret(in),
		mayHideSecret: doors.MayHideSecret(in),
		held:          func(track string) bool { return watched.HeldThroughout(in, runs, track) },
		judge: func(id string, finding *mark.Finding) {
			for _, c := range automated() {
				if c.ID == id {
					c.Judge(in, finding)
				}
			}
		},
	})
	rated.Target, rated.CheckedAt, rated.Runs = s.Target, s.CheckedAt, watched.Within(runs, rated.Tracks)
	rated.Method = method(in, rated)

	rated.Readable, rated.Complete = true, true
	if UsesTheWeb(job) {
		rated.Readable, rated.Complete, rated.Problems = overview.Score != nil, overview.Complete, overview.Problems
	}
	problems, complete := deep.Unfinished(in.Site)
	rated.Problems, rated.Complete = append(rated.Problems, problems...), rated.Complete && complete
	return rated, nil
}

func method(in *mark.Input, rated *report.Job) string {
	var parts []string
	for _, part := range []struct {
		used  bool
		words string
	}{
		{UsesTheWeb(in.Job), "a public read"},
		{len(in.Browser.Renders) > 0 && UsesTheWeb(in.Job), "a browser"},
		{len(in.Files) > 0, "the repository's files"},
		{len(in.Sandbox.Experiments) > 0, "sandbox tests"},
		{len(rated.Runs) > 0, "watched runs"},
		{slices.ContainsFunc(rated.Checks, func(c report.JobCheck) bool { return c.By == report.ByRecord }), "recorded marks"},
	} {
		if part.used {
			parts = append(parts, part.words)
		}
	}
	if len(parts) == 0 {
		return "nothing was measured or recorded"
	}
	return strings.Join(parts, ", ")
}

// PagesToRender returns, once each, the pages of the jobs that are done in a browser.
func PagesToRender(s *site.Site, declared *plan.Plan, jobs []plan.Job) []site.Page {
	return pagesOn(s, declared, jobs, "website", "app")
}

func pagesOn(s *site.Site, declared *plan.Plan, jobs []plan.Job, surfaces ...string) []site.Page {
	var pages []site.Page
	for _, job := range jobs {
		in := input(s, declared, job)
		for _, address := range in.Pages() {
			opened := in.Page(address)
			if opened != nil && in.On(surfaces...) && !slices.ContainsFunc(pages, func(p site.Page) bool { return p.Exchange == opened.Exchange }) {
				pages = append(pages, *opened)
			}
		}
	}
	return pages
}

// PagesToNegotiate returns, once each, the pages of the jobs that may have a Markdown copy at the same address.
func PagesToNegotiate(s *site.Site, declared *plan.Plan, jobs []plan.Job) []site.Page {
	return pagesOn(s, declared, jobs, "website", "docs")
}
