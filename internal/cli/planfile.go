package cli

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/job"
	"github.com/doorknock/doorknock/internal/plan"
)

const maxPlanBytes = 8 << 20

// namesPlan tells a plan from a URL, so that a mistyped file name is not looked up on the network.
func namesPlan(argument string) bool {
	if strings.Contains(argument, "://") {
		return false
	}
	isPath := argument == standardStream || filepath.IsAbs(argument) || strings.HasPrefix(argument, ".")
	return isPath || isRegularFile(argument) ||
		slices.Contains([]string{".yaml", ".yml", ".json", ".zip"}, strings.ToLower(filepath.Ext(argument)))
}

func (c Console) readPlan(ctx context.Context, path string, use plan.Options) (*plan.Plan, error) {
	content, err := c.readAll(ctx, path, maxPlanBytes)
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(content, []byte("PK\x03\x04")) {
		return nil, fmt.Errorf("%s is a zip, not a plan; for saved evidence use --evidence %[1]s", inputName(path))
	}
	return c.parsePlan(content, inputName(path), use)
}

// parsePlan takes from options only what the plan will be used for.
func (c Console) parsePlan(content []byte, name string, options plan.Options) (*plan.Plan, error) {
	options.LookupEnv = func(variable string) (string, bool) {
		// CI gives a missing secret as an empty variable, so empty counts as unset.
		value := c.Getenv(variable)
		return value, value != ""
	}
	options.DeepChecks, options.JobChecks, options.Roles = deep.Load().IDs(), job.Load().IDs(), audit.RoleNames()
	return plan.Parse(content, name, options)
}
