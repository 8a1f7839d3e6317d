package audit

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/acp"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/ucp"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment"
	"github.com/doorknock/doorknock/internal/collect/sandbox/steer"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// drivers bind the roles of a merchant that speaks a commerce protocol.
var drivers = map[string]sandbox.Binder{"ucp": ucp.Bind, "acp": acp.Bind}

// sandboxConfig sets up a run of the named experiments. The plan's own actions win over a driver's.
func (v *visit) sandboxConfig(s *site.Site, options DeepOptions, names []string) sandbox.Config {
	config := sandbox.Config{
		Plan: options.Plan, Folder: options.PlanFolder, Flagged: options.Sandbox, Client: v.client, Site: s,
		Roles: experiment.Roles(), NoBrowser: options.Browser == BrowserOff,
		Experiments: slices.DeleteFunc(experiment.All(), func(e sandbox.Experiment) bool { return !slices.Contains(names, e.Name) }),
	}
	if driver := drivers[options.Plan.Protocol]; driver != nil {
		config.Binders = append(config.Binders, driver)
	}
	config.Binders = append(config.Binders, transport.Binder(steer.Take))
	return config
}

// experiment runs the named experiments in the sandbox, if that is authorised.
func (v *visit) experiment(ctx context.Context, s *site.Site, options DeepOptions, names []string) evidence.Sandbox {
	if closed := sandbox.Authorise(options.Plan, options.Sandbox, time.Now()); closed != nil {
		return evidence.Sandbox{Closed: closed}
	}
	observed := sandbox.Run(ctx, v.sandboxConfig(s, options, names))
	// A secret that the sandbox hands out is known only after its answer was recorded.
	for _, exchange := range v.client.Exchanges()[len(s.Exchanges):] {
		exchange.Body = v.client.Redactor().Bytes(exchange.Body)
	}
	return stored([]evidence.Sandbox{observed}, v.client.Redactor())[0]
}

// DryRun lists what a deep assessment would send to the sandbox. It only reads.
func DryRun(ctx context.Context, input string, options DeepOptions) ([]report.Outline, error) {
	if options.Plan == nil {
		return nil, errors.New("a dry run needs a plan; 'doorknock init' drafts one")
	}
	return dryRun(ctx, input, options, deep.Experiments(options.Plan, options.Only))
}

func dryRun(ctx context.Context, input string, options DeepOptions, names []string) ([]report.Outline, error) {
	v, err := options.visit(input)
	if err != nil {
		return nil, err
	}
	defer v.client.Close()
	ctx, cancel := context.WithTimeout(ctx, v.options.Timeout)
	defer cancel()
	// A driver needs the doors, and none of the pages.
	v.options.MaxPages = 1
	outlines, closed := sandbox.DryRun(ctx, v.sandboxConfig(v.read(ctx), options, names))
	if closed != nil {
		return nil, errors.New(strings.TrimSpace(closed.Cause + " " + closed.NextStep))
	}
	listed := make([]report.Outline, len(outlines))
	for i, outline := range outlines {
		listed[i] = report.Outline{Experiment: outline.Experiment, Sends: append([]string{}, outline.Sends...)}
		if outline.Obstacle != nil {
			listed[i].Skipped = outline.Obstacle.Cause
		}
	}
	return listed, nil
}

// RoleNames returns the roles and hooks that a plan may bind.
func RoleNames() []string {
	var names []string
	for _, role := range experiment.Roles() {
		names = append(names, role.Name)
	}
	return names
}
