package mcpserver

import (
	"context"
	"io"
	"net/netip"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

const sitesRemembered = 32

// Options set up the server on stdio.
type Options struct {
	// AllowPrivate lists the private ranges that may be read. An address that a model gives is never trusted by itself.
	AllowPrivate []netip.Prefix
}

// ServeStdio serves one client until its input closes or ctx ends. It writes nothing but protocol to out.
func ServeStdio(ctx context.Context, in io.Reader, out io.Writer, options Options) error {
	rules, err := score.Load(score.DefaultVersion)
	if err != nil {
		return err
	}
	server, runner := newServer(), &runner{options: options}
	const errorsOfARun = "Errors: a malformed address, a site that cannot be read, or a private address that the server was not started with in --allow-private."
	offer(server, tool{
		name: "scan_site", title: "Scan a site", readsSites: true,
		description: "Scan a site afresh to learn how far an AI agent gets with the business, and again after each fix. It only reads. " +
			"Returns a verdict, the score, each capability's state and the top 3 fixes, with an example for the first. " +
			"Not for the quality of pages and contracts: use assess_site. Limits: 20 pages and 30 seconds. " + errorsOfARun,
		inputs: inputs{
			"url":     addressInput("The site's domain or URL."),
			"profile": choiceInput("The kind of business. Leave it out to have it detected.", rules.ProfileIDs()),
		},
		required: []string{"url"},
	}, runner.scan)
	offer(server, tool{
		name: "assess_site", title: "Assess a site in depth", readsSites: true,
		description: "Assess a site afresh under the public checks of the Deep Agentic Rubric, with Chromium if it is installed. It only reads, so sandbox and audit checks stay unknown. " +
			"Returns a verdict, the checks by result and the fixes for the first 5 failures; get_check has the evidence. " +
			"It gives no score: for that use scan_site, which is quicker. Limits: 100 pages and 5 minutes. " + errorsOfARun,
		inputs: inputs{
			"url":       addressInput("The site's domain or URL."),
			"profile":   choiceInput("The kind of site. Leave it out to have it detected.", deep.Profiles),
			"max_pages": numberInput("The most pages to read; fewer is quicker.", 1, audit.DeepMaxPages, audit.DeepMaxPages),
		},
		required: []string{"url"},
	}, runner.assess)
	offerGetCheck(server, runner)
	offerExplain(server, runner)
	return server.Run(ctx, &mcp.IOTransport{Reader: io.NopCloser(in), Writer: unclosed{out}})
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

// A runner reads sites itself, and remembers the last runs on the latest few.
type runner struct {
	options Options

	mu    sync.Mutex
	sites []siteRuns
}

type siteRuns struct {
	key string
	runs
}

type runInput struct {
	URL      string `json:"url"`
	Profile  string `json:"profile"`
	MaxPages int    `json:"max_pages"`
}

func (r *runner) scan(ctx context.Context, in runInput) (any, error) {
	key, err := keyOf(in.URL)
	if err != nil {
		return nil, err
	}
	result, _, err := audit.Scan(ctx, in.URL, audit.Options{AllowPrivate: r.options.AllowPrivate, Profile: in.Profile})
	if err != nil {
		return nil, err
	}
	if result.Score == nil {
		r.remember(key, func(last *runs) { last.scan = nil })
		return unread(wording.Cause(result), result.Problems), nil
	}
	r.remember(key, func(last *runs) { last.scan = result })
	return summariseScan(result), nil
}

func (r *runner) assess(ctx context.Context, in runInput) (any, error) {
	key, err := keyOf(in.URL)
	if err != nil {
		return nil, err
	}
	options := audit.Options{AllowPrivate: r.options.AllowPrivate, Profile: in.Profile, MaxPages: in.MaxPages, Browser: audit.BrowserAuto}
	assessment, _, err := audit.Deep(ctx, in.URL, audit.DeepOptions{Options: options})
	if err != nil {
		return nil, err
	}
	r.remember(key, func(last *runs) { last.deep = assessment })
	if !assessment.Readable {
		return unread(wording.DeepCause(assessment), assessment.Problems), nil
	}
	return summariseDeep(assessment), nil
}

func unread(why string, problems []report.Problem) failure {
	if slices.ContainsFunc(problems, func(problem report.Problem) bool { return problem.Code == guard.CodePrivate }) {
		return fail("A private address was refused. If it is the user's own, they can list its range where this server is configured, "+
			"as in 'doorknock mcp --allow-private 127.0.0.0/8', and restart it.", why)
	}
	return fail("The site could not be read. Check the address and that the site is up, then try again.", why)
}

func (r *runner) remember(key string, update func(*runs)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	site := siteRuns{key: key}
	if at := r.find(key); at >= 0 {
		site = r.sites[at]
		r.sites = slices.Delete(r.sites, at, at+1)
	} else if len(r.sites) == sitesRemembered {
		r.sites = slices.Delete(r.sites, 0, 1)
	}
	update(&site.runs)
	r.sites = append(r.sites, site)
}

func (r *runner) find(key string) int {
	return slices.IndexFunc(r.sites, func(site siteRuns) bool { return site.key == key })
}

func (r *runner) lastRuns(_ context.Context, key string) (runs, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if at := r.find(key); at >= 0 {
		return r.sites[at].runs, nil
	}
	return runs{}, nil
}

func (*runner) RulesVersion() int { return score.DefaultVersion }
