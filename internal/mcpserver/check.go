package mcpserver

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/job"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// The kinds of thing that get_check describes.
const (
	capabilityKind = "capability"
	deepKind       = "deep_check"
	jobKind        = "job_check"
)

const evidenceShown = 3

// A record is where a server finds the last runs on a site, and the rules that it scores by.
type record interface {
	lastRuns(ctx context.Context, key string) (runs, error)
	RulesVersion() int
}

// runs holds the last run of each kind; either may be nil.
type runs struct {
	scan *report.Scan
	deep *report.Deep
}

type checkInput struct {
	ID   string `json:"id"`
	Site string `json:"site"`
}

type checkAnswer struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Title  string `json:"title"`
	Asks   string `json:"asks"`
	Method string `json:"method,omitempty"`
	Access string `json:"access,omitempty"`
	Fix    string `json:"fix,omitempty"`
	// Result and CheckedAt are from the last run on the site; Note says why there is none, or qualifies it.
	Result    string    `json:"result,omitempty"`
	CheckedAt time.Time `json:"checked_at,omitzero"`
	Note      string    `json:"note,omitempty"`
	marked[checkQuotes]
}

type checkQuotes struct {
	URL      string           `json:"url,omitempty"`
	Findings []string         `json:"findings,omitempty"`
	Failures []report.Failure `json:"failures,omitempty"`
	NextStep string           `json:"next_step,omitempty"`
	Fix      *remedy          `json:"fix,omitempty"`
}

func offerGetCheck(server *mcp.Server, past record) {
	offer(server, tool{
		name: "get_check", title: "Read a check",
		description: "Read one capability, deep check or job check by its id, to learn what to change. " +
			"Returns what it asks and how to fix it and, given a site, the result and evidence of the last run there. " +
			"It measures nothing, so do not use it to confirm a fix: run the site again first. " +
			"Limit: 3 pieces of evidence. Errors: an unknown id or a malformed site.",
		inputs: inputs{
			"id":   textInput("The id of a capability, a deep check or a job check, in any case.", nameLength, "book", "TOOL-01", "find.pages-open"),
			"site": addressInput("The domain or URL that was scanned. Leave it out for the description alone."),
		},
		required: []string{"id"},
	}, func(ctx context.Context, in checkInput) (any, error) {
		answer, err := describe(strings.TrimSpace(in.ID), past.RulesVersion())
		answer.Notice = noticeText
		if err != nil || in.Site == "" {
			return answer, err
		}
		key, err := keyOf(in.Site)
		if err != nil {
			return nil, err
		}
		last, err := past.lastRuns(ctx, key)
		answer.addEvidence(last)
		return answer, err
	})
}

func keyOf(site string) (string, error) {
	address, err := audit.Target(site)
	if err != nil {
		return "", err
	}
	return directory.Key(address), nil
}

func describe(id string, rulesVersion int) (checkAnswer, error) {
	if answer, found := describeDeepCheck(id); found {
		return answer, nil
	}
	for _, track := range job.Load().Tracks {
		for _, rule := range track.Checks {
			if strings.EqualFold(rule.ID, id) {
				return checkAnswer{ID: rule.ID, Kind: jobKind, Title: rule.Title, Asks: rule.Question, Fix: rule.Fix}, nil
			}
		}
	}
	return describeCapability(id, rulesVersion)
}

func describeDeepCheck(id string) (checkAnswer, bool) {
	for _, rule := range deep.Load().Rules() {
		if strings.EqualFold(rule.ID, id) {
			return checkAnswer{ID: rule.ID, Kind: deepKind, Title: rule.Title, Asks: rule.Condition, Method: rule.Method, Access: rule.Access, Fix: rule.Fix}, true
		}
	}
	return checkAnswer{}, false
}

func describeCapability(id string, rulesVersion int) (checkAnswer, error) {
	rules, err := score.Load(rulesVersion)
	if err != nil {
		return checkAnswer{}, err
	}
	var published struct {
		Capabilities []struct{ ID, Label, Question string }
		Fixes        map[string]struct{ How string }
	}
	if err := json.Unmarshal(rules.JSON(), &published); err != nil {
		return checkAnswer{}, err
	}
	// With no site, the rules' blanks take their general sense.
	general := strings.NewReplacer("<add>", "Add an MCP tool or API operation", "<thing>", "booking or order")
	for _, step := range published.Capabilities {
		if strings.EqualFold(step.ID, id) {
			how := cmp.Or(general.Replace(published.Fixes[step.ID].How), "None is needed: it earns no points.")
			return checkAnswer{ID: step.ID, Kind: capabilityKind, Title: step.Label, Asks: step.Question, Fix: how}, nil
		}
	}
	return checkAnswer{}, fmt.Errorf("no check has the id %q; give a deep check such as TOOL-01, a job check such as find.pages-open, or a capability: %s",
		id, wording.List(wording.StepIDs(), "or"))
}

func (a *checkAnswer) addEvidence(last runs) {
	switch {
	case a.Kind == jobKind:
		a.Note = "A job check needs a plan; run 'doorknock job' for its evidence."
	case a.Kind == deepKind && last.deep == nil:
		a.Note = "No deep assessment of this site is held. Call assess_site where it is offered, or run 'doorknock deep'."
	case a.Kind == deepKind:
		a.addDeepEvidence(last.deep)
	case last.scan == nil:
		a.Note = "No scored scan of this site is held. Call scan_site first."
	default:
		a.addScanEvidence(last.scan)
	}
}

func (a *checkAnswer) addDeepEvidence(assessment *report.Deep) {
	at := slices.IndexFunc(assessment.Checks, func(check report.Check) bool { return check.ID == a.ID })
	check := assessment.Checks[at]
	a.Result, a.CheckedAt = string(check.Result), assessment.AssessedAt
	a.Untrusted = checkQuotes{
		URL: line(assessment.Target, sentenceLength), Findings: []string{line(check.Detail, adviceLength)}, NextStep: line(check.NextStep, adviceLength),
		Failures: firstOf(check.Failures, evidenceShown, func(f report.Failure) report.Failure {
			return report.Failure{
				URL: line(f.URL, sentenceLength), Selector: line(f.Selector, sentenceLength), Pointer: line(f.Pointer, sentenceLength),
				Expected: line(f.Expected, sentenceLength), Observed: line(f.Observed, sentenceLength),
			}
		}),
	}
}

func (a *checkAnswer) addScanEvidence(scan *report.Scan) {
	capability := scan.Capabilities[a.ID]
	a.Result, a.CheckedAt = string(capability.State), scan.CheckedAt
	if !slices.Contains(scan.Score.Applicable, a.ID) {
		a.Note = "It does not count towards this business's score as things stand."
	}
	a.Untrusted.URL = line(scan.Target, sentenceLength)
	a.Untrusted.Findings = slices.Concat(
		firstOf(capability.Sources, evidenceShown, func(source report.Source) string { return line(source.Detail+" "+source.URL, sentenceLength) }),
		firstOf(capability.Notes, evidenceShown, func(note string) string { return line(note, sentenceLength) }),
	)
	for _, advised := range scan.Score.Fixes {
		if slices.Contains(advised.Capabilities, a.ID) {
			a.Untrusted.Fix = remedyOf(advised)
			return
		}
	}
}
