package audit

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/crawl"
	"github.com/doorknock/doorknock/internal/collect/discover"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/scan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
	"github.com/doorknock/doorknock/internal/version"
)

// Scan reads a business, changing nothing, and scores it. A site that cannot
// be read is not an error: its report has no score, and problems that say why.
func Scan(ctx context.Context, input string, options Options) (*report.Scan, *evidence.Bundle, error) {
	options.Timeout = cmp.Or(options.Timeout, ScanTimeout)
	options.MaxPages = cmp.Or(options.MaxPages, ScanMaxPages)
	v, err := newVisit(input, options)
	if err != nil {
		return nil, nil, err
	}
	defer v.client.Close()
	read := v.read(ctx, options)
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	result, err := scan.Judge(read, read.Settings)
	return result, read.Bundle, err
}

// Rejudge scores saved evidence, with no network. The options' profile and
// rules version, when set, replace those that the bundle was made with.
func Rejudge(bundle *evidence.Bundle, options Options) (*report.Scan, error) {
	settings := bundle.Settings
	settings.Profile = cmp.Or(options.Profile, settings.Profile)
	settings.RulesVersion = cmp.Or(options.RulesVersion, settings.RulesVersion)
	return scan.Judge(site.Read(bundle, nil), settings)
}

// read crawls the pages and knocks on the doors at the same time.
func (v *visit) read(ctx context.Context, options Options) *site.Site {
	started := time.Now().UTC().Truncate(time.Second)
	ctx, cancel := context.WithTimeout(ctx, options.Timeout)
	defer cancel()

	address, settled := v.reach(ctx)
	finder := discover.Start(ctx, v.session)
	if settled {
		finder.Probe(address.ResolveReference(&url.URL{Path: "/"}))
	}
	finder.Consider(address)
	pages := crawl.Run(ctx, v.session, address, crawl.Options{MaxPages: options.MaxPages, OnHome: finder.Probe, OnPage: finder.Notice})
	doors := finder.Wait()
	if ctx.Err() != nil && !slices.ContainsFunc(v.session.Evidence().Problems, isTimeOut) {
		v.session.Report(evidence.Problem{Code: guard.CodeTimeout, URL: address.String(), Hides: true,
			Message: fmt.Sprintf("the run used up its %s before everything was read; allow more with --timeout", options.Timeout)})
	}

	redactor := v.client.Redactor()
	bundle := v.session.Evidence()
	bundle.Collector = version.String()
	bundle.Target = redactor.URL(address.String())
	bundle.Home = redactor.URL(pages.Home)
	bundle.CheckedAt = started
	bundle.Settings = evidence.Settings{Profile: options.Profile, RulesVersion: options.RulesVersion, MaxPages: options.MaxPages, IgnoreRobots: options.IgnoreRobots}
	bundle.Pages, bundle.Exhausted = stored(pages.Pages, redactor), pages.Exhausted
	bundle.Doors = stored(doors, redactor)
	bundle.Problems = stored(bundle.Problems, redactor)
	return site.Read(bundle, pages.Parsed)
}

func isTimeOut(problem evidence.Problem) bool {
	return problem.Hides && problem.Code == guard.CodeTimeout
}

// stored returns records as a saved bundle would give them back, without the
// secrets that an SDK saw before they were redacted. Judging this form is what
// makes a saved bundle judge to the same bytes.
func stored[T any](records []T, redactor *guard.Redactor) []T {
	encoded, err := json.Marshal(records)
	if err != nil {
		return records
	}
	var decoded []T
	if json.Unmarshal(redactor.Bytes(encoded), &decoded) != nil {
		return records
	}
	return decoded
}
