package audit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/collect/crawl"
	"github.com/doorknock/doorknock/internal/collect/discover"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/scan"
	"github.com/doorknock/doorknock/internal/site"
	"github.com/doorknock/doorknock/internal/version"
)

// read crawls the pages and knocks on the doors at the same time.
func (v *visit) read(ctx context.Context) *site.Site {
	options := v.options
	started := time.Now().UTC().Truncate(time.Second)

	// The judges' vocabularies load while the first answers are awaited.
	spare, stopLoading := context.WithCancel(ctx)
	var loading sync.WaitGroup
	loading.Go(func() { scan.Preload(spare) })
	defer loading.Wait()
	defer stopLoading()

	address, settled := v.reach(ctx)
	finder := discover.Start(ctx, v.session)
	if settled {
		finder.Probe(address.ResolveReference(&url.URL{Path: "/"}))
	}
	finder.Consider(address)
	pages := crawl.Run(ctx, v.session, address, crawl.Options{MaxPages: options.MaxPages, OnHome: finder.Probe, OnPage: finder.Notice})

	redactor := v.client.Redactor()
	bundle := v.session.Evidence()
	bundle.Collector = version.String()
	bundle.Target = redactor.URL(address.String())
	bundle.Home = redactor.URL(pages.Home)
	bundle.CheckedAt = started
	bundle.Settings = evidence.Settings{Profile: options.Profile, RulesVersion: options.RulesVersion, MaxPages: options.MaxPages, IgnoreRobots: options.IgnoreRobots}
	bundle.Pages, bundle.Exhausted = stored(pages.Pages, redactor), pages.Exhausted
	bundle.Attachments = evidence.Attachments{}
	s := site.Read(bundle, v.session.Parse)

	// Guesses at doors wait behind pages, so the last of them are usually still out.
	scan.Prepare(s)
	s.Doors = stored(finder.Wait(), redactor)
	v.catchUp(s)
	return s
}

// seal brings a site's evidence up to date once the last request is done.
func (v *visit) seal(ctx context.Context, s *site.Site) {
	if errors.Is(ctx.Err(), context.DeadlineExceeded) && !slices.ContainsFunc(v.session.Evidence().Problems, isTimeOut) {
		v.session.Report(evidence.Problem{Code: guard.CodeTimeout, URL: s.Target, Hides: true,
			Message: fmt.Sprintf("the run used up its %s before everything was read; allow more with --timeout", v.options.Timeout)})
	}
	v.catchUp(s)
}

// catchUp gives a site what the session has gathered since it was made.
func (v *visit) catchUp(s *site.Site) {
	latest := v.session.Evidence()
	s.Exchanges, s.Files, s.Problems = latest.Exchanges, latest.Files, stored(latest.Problems, v.client.Redactor())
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
