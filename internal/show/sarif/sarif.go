// Package sarif writes SARIF 2.1.0 for code scanning. Only what needs a change
// is a result: a deep check's failures, a job's unmet checks, and a scan's fixes.
package sarif

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/jsonl"
	"github.com/doorknock/doorknock/internal/show/wording"
	"github.com/doorknock/doorknock/internal/version"
)

// Deep writes an assessment's failures. They are located in the plan when
// planPath is a relative path within the working directory.
func Deep(w io.Writer, assessment *report.Deep, planPath string) error {
	r := newRun("Doorknock deep")
	r.noteReading(assessment.Readable && assessment.Complete, assessment.Problems)
	for _, check := range wording.WithFinding(assessment.Checks) {
		r.note(check.ID + ": " + wording.Finding(check))
	}
	file := fileFor(planPath, assessment.Target)
	for _, check := range wording.WithResult(assessment.Checks, report.Fail) {
		index := r.rule(rule{
			ID: check.ID, ShortDescription: say(check.Title), FullDescription: say(check.Condition),
			Help:                 say(check.NextStep + " To verify: " + check.Method),
			DefaultConfiguration: configuration{"error"}, Properties: properties{[]string{"agent-readiness", check.Dimension}},
		})
		for _, failure := range check.Failures {
			address, inside := cmp.Or(failure.URL, assessment.Target), cmp.Or(failure.Selector, failure.Pointer)
			sentence := fmt.Sprintf("%s, at %s. Expected: %s. Observed: %s. %s", check.Title, strings.TrimSpace(address+" "+inside),
				strings.TrimSuffix(failure.Expected, "."), strings.TrimSuffix(failure.Observed, "."), check.NextStep)
			r.add(index, sentence, locate(file, address, inside), withoutOrigin(address, assessment.Target), inside)
		}
	}
	return r.write(w)
}

// Scans writes the fixes of one or more scans, as one run.
func Scans(w io.Writer, scans ...*report.Scan) error {
	r := newRun("Doorknock scan")
	for _, scan := range scans {
		r.noteReading(scan.Score != nil && scan.Complete, scan.Problems)
		if scan.Score == nil {
			continue
		}
		for _, fix := range scan.Score.Fixes {
			index := r.rule(rule{
				ID: "scan/" + strings.Join(fix.Capabilities, "-"), ShortDescription: say(fix.Title), FullDescription: say(fix.How), Help: say(fix.How),
				DefaultConfiguration: configuration{"warning"}, Properties: properties{[]string{"agent-readiness"}},
			})
			sentence := fmt.Sprintf("%s, at %s (+%s). %s", fix.Title, scan.Target, wording.Count(fix.Points, "point"), fix.How)
			file := standIn(scan.Target)
			r.add(index, sentence, locate(file, scan.Target, ""), file)
		}
	}
	return r.write(w)
}

// newRun takes a name for each command, since an upload closes the alerts of the same tool that it lacks.
func newRun(name string) *run {
	r := &run{Invocations: [1]invocation{{ExecutionSuccessful: true}}, Results: []result{}, seen: map[string]int{}}
	r.Tool.Driver = driver{Name: name, Version: version.String(), InformationURI: "https://github.com/doorknock/doorknock", Rules: []rule{}}
	return r
}

func (r *run) note(sentence string) {
	invoked := &r.Invocations[0]
	invoked.Notifications = append(invoked.Notifications, notification{"note", say(sentence)})
}

// noteReading keeps a run that saw too little from looking clean.
func (r *run) noteReading(complete bool, problems []report.Problem) {
	invoked := &r.Invocations[0]
	invoked.ExecutionSuccessful = invoked.ExecutionSuccessful && complete
	for _, problem := range problems {
		invoked.Notifications = append(invoked.Notifications, notification{"warning", say(problem.Message + " " + problem.URL)})
	}
}

// rule returns a rule's index, and adds the rule if it is new.
func (r *run) rule(wanted rule) int {
	rules := &r.Tool.Driver.Rules
	if index := slices.IndexFunc(*rules, func(known rule) bool { return known.ID == wanted.ID }); index >= 0 {
		return index
	}
	*rules = append(*rules, wanted)
	return len(*rules) - 1
}

// add adds a result. identity is what stays the same while the fault does.
func (r *run) add(ruleIndex int, sentence string, where location, identity ...string) {
	broken := r.Tool.Driver.Rules[ruleIndex]
	digest := sha256.Sum256([]byte(broken.ID + "\x00" + strings.Join(identity, "\x00")))
	hash := fmt.Sprintf("%x", digest[:8])
	r.seen[hash]++
	r.Results = append(r.Results, result{
		RuleID: broken.ID, RuleIndex: ruleIndex, Level: broken.DefaultConfiguration.Level, Message: say(sentence),
		Locations: []location{where},
		// GitHub reads no other key.
		PartialFingerprints: map[string]string{"primaryLocationLineHash": fmt.Sprintf("%s:%d", hash, r.seen[hash])},
	})
}

func (r *run) write(w io.Writer) error {
	return jsonl.Write(w, sarifLog{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []*run{r}})
}

func locate(file, address, inside string) location {
	where := location{Logical: []logicalLocation{{address, "resource"}}}
	if inside != "" {
		where.Logical = append(where.Logical, logicalLocation{inside, "element"})
	}
	where.Physical.Artifact.URI = (&url.URL{Path: file}).String()
	where.Physical.Region.StartLine = 1
	return where
}

// fileFor is the plan, when its path is within the working directory, or else a stand-in for the site.
func fileFor(planPath, target string) string {
	if filepath.IsLocal(planPath) {
		return filepath.ToSlash(filepath.Clean(planPath))
	}
	return standIn(target)
}

// standIn is a relative path for a site, as code scanning refuses a URL for a location.
// It leaves out the port, which often differs from one CI run to the next.
func standIn(target string) string {
	if parsed, err := url.Parse(target); err == nil && parsed.Hostname() != "" {
		return "doorknock/" + strings.ReplaceAll(parsed.Hostname(), ":", "_")
	}
	return "doorknock/site"
}

// withoutOrigin lets a fault keep its identity on each preview of a site.
func withoutOrigin(address, target string) string {
	parsed, err := url.Parse(address)
	home, homeErr := url.Parse(target)
	if err != nil || homeErr != nil || parsed.Host != home.Host {
		return address
	}
	return parsed.RequestURI()
}

// In a SARIF message, brackets make links and braces make placeholders.
var escaper = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")

func say(sentence string) message {
	return message{escaper.Replace(inert.Line(sentence))}
}
