package audit

import (
	"cmp"
	"context"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/scan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// Scan reads a business, changing nothing, and scores it. A site that cannot
// be read is not an error: its report has no score, and problems that say why.
func Scan(ctx context.Context, input string, options Options) (*report.Scan, *evidence.Bundle, error) {
	options.Timeout = cmp.Or(options.Timeout, ScanTimeout)
	options.MaxPages = cmp.Or(options.MaxPages, ScanMaxPages)
	options.dropTrees = !options.usesBrowser()
	v, err := newVisit(input, options)
	if err != nil {
		return nil, nil, err
	}
	defer v.client.Close()
	bounded, cancel := context.WithTimeout(ctx, options.Timeout)
	defer cancel()
	read := v.read(bounded)
	if err := cmp.Or(v.render(bounded, read), ctx.Err()); err != nil {
		return nil, nil, err
	}
	v.seal(bounded, read)
	result, err := scan.Judge(read, read.Settings)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return nil, nil, err
	}
	return result, read.Bundle, nil
}

// Rejudge scores saved evidence, with no network. The options' profile and
// rules version, when set, replace those that the bundle was made with.
func Rejudge(bundle *evidence.Bundle, options Options) (*report.Scan, error) {
	settings := bundle.Settings
	settings.Profile = cmp.Or(options.Profile, settings.Profile)
	settings.RulesVersion = cmp.Or(options.RulesVersion, settings.RulesVersion)
	return scan.Judge(site.Read(bundle, nil), settings)
}
