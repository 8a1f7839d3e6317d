package sandbox

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

// Config is what a run needs.
type Config struct {
	Plan   *plan.Plan
	Folder string
	// Flagged is the user's --sandbox.
	Flagged bool
	// NoBrowser is set when the user switched the browser off.
	NoBrowser bool
	Client    *guard.Client
	Site      *site.Site
	// Binders bind the roles; a later one wins over an earlier.
	Binders     []Binder
	Roles       []Role
	Experiments []Experiment
}

// Run carries out the experiments in order, and cleans up. When ctx ends it
// still cleans up, and returns what it has observed.
func Run(ctx context.Context, config Config) evidence.Sandbox {
	if obstacle := Authorise(config.Plan, config.Flagged, time.Now()); obstacle != nil {
		return evidence.Sandbox{Closed: obstacle}
	}
	var observed evidence.Sandbox
	lab, closeLab, obstacle := open(ctx, config, false, &observed)
	defer closeLab()
	if observed.Closed = obstacle; obstacle != nil {
		return observed
	}
	for _, experiment := range withBaseline(config.Experiments) {
		lab.experiment = &evidence.Experiment{Name: experiment.Name, At: time.Now().UTC().Truncate(time.Second)}
		obstacle := cmp.Or(lab.Unbound(experiment.Needs...), lab.interruption())
		if slices.Contains(experiment.Needs, Commit) {
			obstacle = cmp.Or(obstacle, lab.baseline.obstacle)
		}
		if lab.Skip(obstacle); obstacle == nil {
			experiment.Run(lab)
		}
		observed.Experiments = append(observed.Experiments, *lab.experiment)
	}
	observed.Stopped = lab.stopReason()
	observed.Leftovers = lab.cleanUp()
	return observed
}

// Baseline returns the experiment that proves the bindings.
func Baseline() Experiment {
	return Experiment{Name: BaselineName, Needs: []string{Commit}, Uses: []string{Setup, Effects, Status}, Run: proveBindings}
}

func withBaseline(experiments []Experiment) []Experiment {
	if !slices.ContainsFunc(experiments, func(e Experiment) bool { return slices.Contains(e.Needs, Commit) }) {
		return experiments
	}
	return append([]Experiment{Baseline()}, slices.DeleteFunc(slices.Clone(experiments), func(e Experiment) bool { return e.Name == BaselineName })...)
}

func open(ctx context.Context, config Config, readOnly bool, observed *evidence.Sandbox) (*Lab, func(), *evidence.Obstacle) {
	block := config.Plan.Sandbox
	listener, err := receiver.Listen(block.Listen, block.PublicURL)
	if err != nil {
		return nil, func() {}, &evidence.Obstacle{Cause: err.Error() + ".", NextStep: "Set sandbox.listen to a free address.", Broken: true}
	}
	closers := []func(){listener.Close}
	closeAll := func() {
		for _, closer := range slices.Backward(closers) {
			closer()
		}
	}
	lab := &Lab{
		Wire: &Wire{Plan: config.Plan, Folder: config.Folder, Site: config.Site, Receiver: listener, NoBrowser: config.NoBrowser,
			client: config.Client, readOnly: readOnly, left: cmp.Or(block.Budget, DefaultBudget)},
		Ctx: ctx, roles: map[string]Binding{}, described: config.Roles,
		settle: defaultSettle, vigil: defaultVigil, watched: map[string]bool{},
		defaults: Values{"webhook_url": listener.URL(EventsName)},
	}
	closers = append(closers, lab.release)
	for _, credential := range config.Plan.Credentials() {
		lab.credentials.AddSecret(credential)
	}
	if settle, err := time.ParseDuration(block.Settle); err == nil {
		lab.settle, lab.vigil = settle, 0
	}
	for _, bind := range config.Binders {
		bound, obstacle := bind(ctx, lab.Wire)
		if bound.Close != nil {
			closers = append(closers, bound.Close)
		}
		if obstacle != nil {
			return nil, closeAll, obstacle
		}
		maps.Copy(lab.roles, bound.Roles)
		maps.Copy(lab.defaults, bound.Values)
		observed.Protocol, observed.Version = cmp.Or(bound.Protocol, observed.Protocol), cmp.Or(bound.Version, observed.Version)
	}
	lab.protocol = observed.Protocol
	return lab, closeAll, nil
}

// EventsName is the receiver's address for webhooks, which {webhook_url} stands for.
const EventsName = "events"

// An Outline is what one experiment would send.
type Outline struct {
	Experiment string
	// Obstacle says why it would not run.
	Obstacle *evidence.Obstacle
	// Sends has a line for each request of each role that it would use.
	Sends []string
}

// DryRun lists what Run would send. It changes nothing, and runs no command.
func DryRun(ctx context.Context, config Config) ([]Outline, *evidence.Obstacle) {
	if obstacle := Authorise(config.Plan, true, time.Now()); obstacle != nil {
		return nil, obstacle
	}
	lab, closeLab, obstacle := open(ctx, config, true, &evidence.Sandbox{})
	defer closeLab()
	if obstacle != nil {
		return nil, obstacle
	}
	var outlines []Outline
	cleanUp := Experiment{Name: "clean-up", Uses: []string{Cancel, Abandon}}
	for _, experiment := range append(withBaseline(config.Experiments), cleanUp) {
		outline := Outline{Experiment: experiment.Name, Obstacle: lab.Unbound(experiment.Needs...)}
		roles := slices.Concat(experiment.Needs, experiment.Uses)
		if experiment.Declared != nil {
			roles = append(roles, experiment.Declared(config.Plan)...)
		}
		if slices.Contains(roles, Commit) {
			roles = slices.Concat([]string{Setup}, roles, []string{Effects})
		}
		for _, role := range roles {
			for _, line := range lab.roles[role].Sends {
				if line = role + ": " + lab.Redactor().Text(line); outline.Obstacle == nil && !slices.Contains(outline.Sends, line) {
					outline.Sends = append(outline.Sends, line)
				}
			}
		}
		if experiment.Sends != nil && outline.Obstacle == nil {
			for _, line := range experiment.Sends(config.Plan) {
				outline.Sends = append(outline.Sends, lab.Redactor().Text(line))
			}
		}
		if experiment.Direct != nil && outline.Obstacle == nil {
			outline.Sends = append(outline.Sends, experiment.Direct(lab)...)
		}
		outlines = append(outlines, outline)
	}
	return outlines, nil
}
