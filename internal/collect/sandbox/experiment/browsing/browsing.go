// Package browsing holds the experiments on tasks done in a browser.
package browsing

import (
	"cmp"
	"slices"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/steer"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
)

// Experiments lists the experiments of this package, in the order in which they
// run. The first walks each path in the ordinary way, and is the control for the others.
var Experiments = []sandbox.Experiment{
	experiment("browser-paths", eachPath(steer.Options{}), pathLines),
	experiment("browser-keyboard", eachPath(steer.Options{Keyboard: true}), pathLines),
	experiment("browser-phone", eachPath(steer.Options{Phone: true}), pathLines),
	experiment("browser-interruptions", interruptions, pathLines),
	experiment("browser-expiry", expiry, pathLines),
	experiment("browser-callbacks", callbacks, callbackLines),
	experiment("browser-states", states, emptyLines),
}

// Roles has only a hook, since the paths are declared under browsing.
var Roles = []sandbox.Role{
	{Name: mailbox, Hook: true, About: "gives the link or code that was last sent to the test account", Example: "http: {url: /test/mail/latest}\nread: {link: $.link, code: $.code}"},
}

const (
	pathLines = `browsing:
  paths:
    - name: Buy a mug
      url: /products/mug
      commits: true
      steps:
        - {click: Add to basket}
        - {fill: Email, value: "{email}"}
        - {click: Pay}
        - {expect: Thank you for your order}`
	callbackLines = "browsing:\n  sign_in:\n    recovery: [{click: Forgot password}, {click: Send link}, {open: \"{link}\"}]"
	emptyLines    = "browsing:\n  empty: {url: \"/search?q=zzzz\", steps: [{expect: No results}]}"
)

// An outing is one trial: a path, and how it is walked.
type outing struct {
	name    string
	path    plan.TaskPath
	options steer.Options
	// control is true for the ordinary walk, which has to work for the others to mean anything.
	control bool
	// mishap is nil for a walk that is not interrupted.
	mishap *steer.Mishap
}

func experiment(name string, choose func(*plan.Browsing) []outing, planLines string) sandbox.Experiment {
	outings := func(declared *plan.Plan) []outing { return choose(cmp.Or(declared.Browsing, &plan.Browsing{})) }
	return sandbox.Experiment{
		Name: name, Uses: []string{sandbox.Effects, sandbox.Cancel, mailbox},
		Sends: func(declared *plan.Plan) (lines []string) {
			for _, o := range outings(declared) {
				line := o.name + ": in a browser, open " + o.path.URL
				for _, step := range o.path.Steps {
					line += ", " + steer.Describe(step)
				}
				lines = append(lines, line)
			}
			return lines
		},
		Run: func(l *sandbox.Lab) {
			chosen := outings(l.Plan)
			if len(chosen) == 0 {
				l.Skip(sandbox.Missing("The plan declares nothing under browsing that this test can walk.", planLines))
				return
			}
			if err := steer.Ready(l.Ctx, l.Wire); err != nil {
				l.Skip(sandbox.NoBrowser(err.Error()))
				return
			}
			for _, o := range chosen {
				l.Trial(o.name, o.walk)
			}
		},
	}
}

func eachPath(options steer.Options) func(*plan.Browsing) []outing {
	return func(declared *plan.Browsing) (outings []outing) {
		for _, path := range declared.Paths {
			outings = append(outings, outing{name: path.Name, path: path, options: options, control: !options.Keyboard && !options.Phone})
		}
		return outings
	}
}

// interruptions spoils the first and the last path that commits, which may be the same.
func interruptions(declared *plan.Browsing) []outing {
	committing := committingPaths(declared)
	if len(committing) == 0 {
		return nil
	}
	return []outing{
		{name: evidence.TrialUnavailable, path: committing[0], mishap: new(steer.Unavailable)},
		{name: evidence.TrialDropped, path: committing[len(committing)-1], mishap: new(steer.Dropped)},
	}
}

func committingPaths(declared *plan.Browsing) []plan.TaskPath {
	return slices.DeleteFunc(slices.Clone(declared.Paths), func(path plan.TaskPath) bool { return !path.Commits })
}

// expiry ends the session of a path that commits: the first that signs in, else the first.
func expiry(declared *plan.Browsing) []outing {
	committing := committingPaths(declared)
	if len(committing) == 0 {
		return nil
	}
	path := committing[max(0, slices.IndexFunc(committing, plan.TaskPath.SignsIn))]
	if path.Resume = steer.Approach(path.BrowserCall); path.Expiry != nil && len(path.Expiry.Resume) > 0 {
		path.Resume = path.Expiry.Resume
	}
	return []outing{{name: evidence.TrialExpired, path: path, mishap: new(steer.Expired)}}
}

// callbacks walks the first path that signs in as far as that step, by each other way in that the plan declares.
func callbacks(declared *plan.Browsing) (outings []outing) {
	at := slices.IndexFunc(declared.Paths, plan.TaskPath.SignsIn)
	if at < 0 || declared.SignIn == nil {
		return nil
	}
	path := declared.Paths[at]
	path.Steps = path.Steps[:1+slices.IndexFunc(path.Steps, func(step plan.BrowserStep) bool { return step.SignIn != "" })]
	add := func(name string, steps []plan.BrowserStep) {
		if len(steps) > 0 {
			outings = append(outings, outing{name: name, path: path, options: steer.Options{SignIn: steps}})
		}
	}
	add(evidence.TrialConfirmation, declared.SignIn.Confirmation)
	add(evidence.TrialRecovery, declared.SignIn.Recovery)
	return outings
}

func states(declared *plan.Browsing) (outings []outing) {
	add := func(name string, steps *plan.BrowserCall) {
		if steps != nil {
			outings = append(outings, outing{name: name, path: plan.TaskPath{Name: name, BrowserCall: *steps}, options: steer.Options{RefusalExpected: true}})
		}
	}
	add(evidence.TrialEmpty, declared.Empty)
	add(evidence.TrialError, declared.Error)
	return outings
}
