package audit

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/doorknock/doorknock/internal/collect/exports"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// The bounds on a deep assessment when the user sets none.
const (
	DeepTimeout  = 5 * time.Minute
	DeepMaxPages = 100
)

// The bounds on what the checks may have read after the crawl.
const (
	followUpRounds = 4
	maxFollowUps   = 150
)

// DeepOptions are the user's choices for a deep assessment. Profile is a site
// profile here, not a kind of business.
type DeepOptions struct {
	Options
	// Plan may be nil. Its paths are relative to PlanFolder.
	Plan       *plan.Plan
	PlanFolder string
	// Sandbox allows the plan's changing calls.
	Sandbox bool
	// Only narrows the run to some checks, by id or prefix.
	Only []string
}

// visit checks the options, and opens a visit that knows the plan's secrets and sandbox.
func (o DeepOptions) visit(input string) (*visit, error) {
	if o.Profile != "" {
		if err := deep.CheckProfile(o.Profile); err != nil {
			return nil, err
		}
	}
	if err := deep.CheckChoice(o.Only); err != nil {
		return nil, err
	}
	declared, options := cmp.Or(o.Plan, &plan.Plan{}), o.Options
	options.Profile = ""
	options.Timeout = cmp.Or(options.Timeout, DeepTimeout)
	options.MaxPages = cmp.Or(options.MaxPages, DeepMaxPages)
	options.Browser = cmp.Or(options.Browser, BrowserAuto)
	if options.TrustTarget {
		options.alsoTrusted = sandbox.Origins(declared)
	}
	v, err := newVisit(cmp.Or(input, declared.Target), options)
	if err != nil {
		return nil, err
	}
	for _, secret := range declared.Secrets() {
		v.client.Redactor().AddSecret(secret)
	}
	return v, nil
}

// Deep assesses a site under the Deep Agentic Rubric. With a plan, input may be
// empty. A site that cannot be read is not an error: its report says so. Nor is
// an interrupt during the sandbox's tests, which gives the report so far.
func Deep(ctx context.Context, input string, options DeepOptions) (*report.Deep, *evidence.Bundle, error) {
	v, err := options.visit(input)
	if err != nil {
		return nil, nil, err
	}
	defer v.client.Close()
	planned := options.Plan != nil
	options.Plan = cmp.Or(options.Plan, &plan.Plan{})
	earlier, err := earlierContracts(options.Plan, options.PlanFolder)
	if err != nil {
		return nil, nil, err
	}
	records, exported, err := exports.Read(options.Plan, options.PlanFolder, v.client.Redactor())
	if err != nil {
		return nil, nil, err
	}

	bounded, cancel := context.WithTimeout(ctx, v.options.Timeout)
	defer cancel()
	s := v.read(bounded)
	s.Kind, s.Settings.SiteProfile, s.Settings.Only = evidence.KindDeep, options.Profile, options.Only
	s.Records = records
	maps.Copy(s.Attachments, exported)
	for _, contract := range earlier {
		s.EarlierContracts = append(s.EarlierContracts, s.Attachments.Add(contract, ".txt"))
	}
	if planned {
		if s.Plan, err = redactedPlan(options.Plan, v.client.Redactor()); err != nil {
			return nil, nil, err
		}
	}
	v.followUp(bounded, s, func() []string { return deep.Wants(s, options.Plan) })
	if deep.WantsRenders(options.Only) {
		if err := v.render(bounded, s); err != nil {
			return nil, nil, err
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	s.Sandbox = v.experiment(bounded, s, options, deep.Experiments(options.Plan, options.Only))
	v.seal(bounded, s)
	assessment, err := deep.Judge(s, options.Profile)
	if err := cmp.Or(err, options.abandoned(ctx)); err != nil {
		return nil, nil, err
	}
	return assessment, s.Bundle, nil
}

// abandoned is the error of an interrupted run. One with a sandbox keeps its report, which lists what it left there.
func (o DeepOptions) abandoned(ctx context.Context) error {
	if o.Sandbox {
		return nil
	}
	return ctx.Err()
}

// RejudgeDeep assesses saved evidence, with no network. A profile replaces the one that the bundle was made with.
func RejudgeDeep(bundle *evidence.Bundle, profile string) (*report.Deep, error) {
	if bundle.Kind != evidence.KindDeep {
		return nil, errors.New("the bundle was not saved by a deep assessment, and holds too little for one; save one with 'doorknock deep --save'")
	}
	if profile != "" {
		if err := deep.CheckProfile(profile); err != nil {
			return nil, err
		}
	}
	return deep.Judge(site.Read(bundle, nil), cmp.Or(profile, bundle.Settings.SiteProfile))
}

func redactedPlan(declared *plan.Plan, redactor *guard.Redactor) ([]byte, error) {
	encoded, err := json.MarshalIndent(declared.WithoutSecrets(guard.Redacted), "", " ")
	if err != nil {
		return nil, fmt.Errorf("the plan cannot be stored: %w", err)
	}
	return redactor.Bytes(encoded), nil
}

// followUp reads what the checks ask for, in rounds, since one document may lead to the next.
func (v *visit) followUp(ctx context.Context, s *site.Site, wants func() []string) {
	for range followUpRounds {
		wanted := wants()
		wanted = wanted[:min(len(wanted), maxFollowUps-len(s.FollowUps))]
		if len(wanted) == 0 || len(s.Readable)+len(s.Doors) == 0 {
			return
		}
		s.FollowUps = append(s.FollowUps, stored(v.session.FollowUp(ctx, wanted), v.client.Redactor())...)
		s.Exchanges = v.client.Exchanges()
	}
}
