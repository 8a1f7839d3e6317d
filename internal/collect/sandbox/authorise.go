package sandbox

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// Authorise returns what stands in the way of changing calls, or nil. They need
// both the user's flag and a sandbox block that has not expired.
func Authorise(declared *plan.Plan, flagged bool, now time.Time) *evidence.Obstacle {
	block := declared.Sandbox
	if block == nil {
		return &evidence.Obstacle{
			Cause:     "It needs a test in a sandbox, and no plan authorises one.",
			NextStep:  "Add a sandbox block to the plan ('doorknock init' drafts one), and run with --sandbox.",
			PlanLines: "sandbox:\n  authorized_by: Operations team\n  origins: [https://staging.shop.example]\n  expires: " + now.AddDate(0, 3, 0).Format(time.DateOnly),
			Broken:    flagged,
		}
	}
	if !flagged {
		return &evidence.Obstacle{Cause: "It needs a test in the sandbox, which was not asked for.", NextStep: "Run with --sandbox."}
	}
	lastDay, err := time.Parse(time.DateOnly, block.Expires)
	if err != nil || !now.Before(lastDay.AddDate(0, 0, 1)) {
		return &evidence.Obstacle{
			Cause:    fmt.Sprintf("The sandbox's authorisation expired on %s.", block.Expires),
			NextStep: "Have it renewed, and move sandbox.expires in the plan.", Broken: true,
		}
	}
	for _, secret := range declared.Secrets() {
		if prefix, _, found := strings.Cut(secret, "live_"); found && len(prefix) <= len("sk_") {
			return &evidence.Obstacle{Cause: "A credential in the plan is a live key.", NextStep: "Use test credentials.", Broken: true}
		}
	}
	return nil
}

// Origins returns the origins that a plan's sandbox block lists.
func Origins(declared *plan.Plan) []*url.URL {
	var origins []*url.URL
	if declared.Sandbox != nil {
		for _, listed := range declared.Sandbox.Origins {
			if origin, err := url.Parse(listed); err == nil && origin.Host != "" {
				origins = append(origins, origin)
			}
		}
	}
	return origins
}

func lists(declared *plan.Plan, address *url.URL) bool {
	return slices.ContainsFunc(Origins(declared), func(origin *url.URL) bool { return guard.Origin(origin) == guard.Origin(address) })
}

// liveSign returns the field by which an answer says that it is not from a test system, or "".
func liveSign(header evidence.Header, body any) string {
	sign := ""
	inspect := func(_, name string, value any) {
		text := strings.ToLower(jsonvalue.Text(value))
		switch strings.TrimPrefix(jsonvalue.Fold(name), "x") {
		case "livemode", "islive":
			if text == "true" {
				sign = name + ": " + text
			}
		case "testmode", "sandbox":
			if text == "false" {
				sign = name + ": " + text
			}
		case "environment", "env", "mode":
			if text == "live" || text == "production" || text == "prod" {
				sign = name + ": " + text
			}
		}
	}
	for name := range header {
		inspect("", name, header.Get(name))
	}
	jsonvalue.Walk(body, inspect)
	return sign
}
