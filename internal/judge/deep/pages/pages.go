// Package pages holds the deep checks on pages: their structure, controls, forms and languages.
package pages

import "github.com/doorknock/doorknock/internal/judge/deep/check"

// Checks lists the checks of this package.
var Checks = []check.Check{
	{ID: "DISC-01", Wants: wantCanonicals, Judge: judgeCanonicals},
	{ID: "HTML-01", Judge: judgeFirstLoad},
	{ID: "HTML-02", Judge: judgeSignposts},
	{ID: "HTML-03", Judge: judgeControls},
	{ID: "HTML-04", Judge: judgeAlternatives},
	{ID: "BROW-04", Judge: judgeClipping},
	{ID: "FORM-01", Judge: judgeFields},
	{ID: "LOC-03", Wants: wantTranslations, Judge: judgeParity},
	{ID: "LOC-04", Wants: wantTranslations, Judge: judgeLocalisation},
}

// The rubric's sample sizes.
const (
	pageSample    = 5
	controlSample = 10
	fieldSample   = 10
)

// maxWanted bounds the addresses that one check has read beyond the crawl.
const maxWanted = 30
