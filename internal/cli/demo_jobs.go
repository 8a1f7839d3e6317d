package cli

import (
	"context"
	"slices"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/demo"
)

// rateJobs shows the profiles of the workshop's jobs. They need its sandbox, which is the demo's own.
func (c *demoCommand) rateJobs(ctx context.Context, businesses []demo.Business) error {
	workshop := businesses[slices.IndexFunc(businesses, func(business demo.Business) bool { return business.ID == "workshop" })]
	return c.withPlan(workshop, true, func(options audit.DeepOptions) error {
		rated, _, err := rateTyped(ctx, c.console, audit.JobOptions{DeepOptions: options})
		if err != nil {
			return err
		}
		return firstError(c.jobOutput.write(c.console, rated...), ctx.Err(), checkJobsRead(rated))
	})
}
