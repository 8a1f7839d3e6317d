// Package scan judges a site's evidence under the agentic score: it gathers
// what pages and doors give, picks the kind of business and applies the formula.
package scan

import (
	"cmp"
	"context"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/access"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/content"
	"github.com/doorknock/doorknock/internal/judge/doors"
	"github.com/doorknock/doorknock/internal/judge/kind"
	"github.com/doorknock/doorknock/internal/judge/operation"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// Preload reads what every Judge needs now. While the caller has time to spare,
// it goes on to what only a site with doors needs.
func Preload(spare context.Context) {
	content.Preload()
	kind.Preload()
	score.Preload()
	operation.Preload(spare)
}

// Prepare starts on a site that has all its pages, but not yet its doors.
func Prepare(s *site.Site) {
	content.Prepare(s)
	kind.Prepare(s)
}

// Judge returns the report on a site. It fails only on settings that name an
// unknown profile or rules version.
func Judge(s *site.Site, settings evidence.Settings) (*report.Scan, error) {
	rules, err := score.Load(settings.RulesVersion)
	if err != nil {
		return nil, err
	}
	if settings.Profile != "" {
		if err := rules.CheckProfile(settings.Profile); err != nil {
			return nil, err
		}
	}

	pages := content.Read(s)
	offered := doors.Judge(s.Doors, doors.Context{Home: s.Home, CheckedAt: s.CheckedAt, SiteSells: pages.SellsPriced})
	byDoors := offered.Under(rules.Standard)
	business := kind.Detect(s, settings.Profile, capability.States(capability.Merge(byDoors.Findings)), byDoors.CheckoutDoor || byDoors.Products > 0)
	admitted := access.Read(s)
	problems := slices.Concat(s.Problems, byDoors.Problems)

	facts := pages.Facts
	facts.SchemaType = cmp.Or(business.SchemaType, facts.SchemaType)
	if len(s.Readable) == 0 {
		facts.Name = cmp.Or(byDoors.Name, facts.Name)
	}
	result := &report.Scan{
		FormatVersion: report.FormatVersion,
		Target:        s.Target,
		Home:          s.Home,
		CheckedAt:     s.CheckedAt,
		Business: report.Business{
			Name:            facts.Name,
			Profile:         business.Profile,
			ProfileReason:   business.Reason,
			Group:           business.Group,
			Listed:          business.Listed,
			SellsGoods:      rules.SellsGoods(business.Profile, byDoors.CheckoutDoor, max(pages.Products, byDoors.Products)),
			Readiness:       readiness(s, pages, byDoors),
			AIOptOut:        len(admitted.OptOutReasons) > 0,
			AIOptOutReasons: admitted.OptOutReasons,
		},
		Capabilities: capability.Merge(slices.Concat(byDoors.Findings, pages.Findings)),
		Doors:        append([]report.Door{}, byDoors.Doors...),
		Access:       admitted.Agents,
		Pages:        pageAddresses(s),
		Problems:     reported(problems),
	}
	if !wasRead(s) {
		return result, nil
	}
	scored, err := rules.Score(score.Input{
		Profile:      business.Profile,
		SellsGoods:   result.Business.SellsGoods,
		Capabilities: capability.States(result.Capabilities),
		Door:         byDoors.Main,
		Facts:        facts,
	})
	if err != nil {
		return nil, err
	}
	result.Score = &scored
	if result.OtherRules, err = otherScores(result, offered, pages.Findings); err != nil {
		return nil, err
	}
	result.Complete = !slices.ContainsFunc(problems, func(problem evidence.Problem) bool { return problem.Hides })
	return result, nil
}

// wasRead reports whether there is anything to score: a blocked site is not an E.
func wasRead(s *site.Site) bool {
	if len(s.Pages) > 0 && (s.Pages[0].Status == evidence.PageRead || s.Pages[0].Status == evidence.PageShell) {
		return true
	}
	return slices.ContainsFunc(s.Doors, func(door evidence.Door) bool {
		return door.Status == evidence.DoorLive || door.Status == evidence.DoorAuthRequired
	})
}

// readiness lets markup or an llms.txt lift a site off the lowest rung; only doors go higher.
func readiness(s *site.Site, pages content.Reading, byDoors doors.Verdict) report.Readiness {
	rung := cmp.Or(byDoors.Readiness, report.Listed)
	if rung == report.Listed && (pages.Structured || len(s.FilesOf(evidence.FileLLMs)) > 0) {
		return report.Readable
	}
	return rung
}

func pageAddresses(s *site.Site) []string {
	addresses := make([]string, 0, len(s.Readable))
	for _, page := range s.Readable {
		addresses = append(addresses, page.Exchange.URL)
	}
	return addresses
}

// reported lists each problem once, those that make the scan incomplete first.
func reported(problems []evidence.Problem) []report.Problem {
	list := make([]report.Problem, 0, len(problems))
	seen := map[report.Problem]bool{}
	for _, hides := range []bool{true, false} {
		for _, problem := range problems {
			entry := report.Problem{Code: problem.Code, URL: problem.URL, Message: problem.Message}
			if problem.Hides == hides && !seen[entry] {
				seen[entry] = true
				list = append(list, entry)
			}
		}
	}
	return list
}
