// Package diff compares two runs of one kind: what was fixed, what regressed,
// and what is still open or unknown. A kind of report takes part by reducing
// itself to entries and saying how a change of state is filed; see kinds.
package diff

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/report"
)

// absent is the state of something that a run does not have.
const absent = "absent"

// A Run is the reports of one command: one site's, or a list's.
type Run struct {
	kind    *kind
	entries []entry
	// list is true for the rows of a list, which are paired by target even when there is only one.
	list bool
}

// An entry is the report on one site, reduced to what is compared.
type entry struct {
	report.Side
	input string
	// job is the name of a job, by which it is paired in place of its address.
	job string
	// cause says why the site could not be read.
	cause string
	// tested is false when nothing in the report was verified.
	tested bool
	terms  []Term
	items  []item
}

// An item is a check or a capability. Its state is in New.
type item struct {
	report.Change
	// wanted is false when a poor state is no fault of this site's.
	wanted bool
}

// An outcome picks the list that a change belongs in; a nil one leaves it out.
type outcome func(*report.SiteDiff) *[]report.Change

func fixed(site *report.SiteDiff) *[]report.Change     { return &site.Fixed }
func regressed(site *report.SiteDiff) *[]report.Change { return &site.Regressed }
func open(site *report.SiteDiff) *[]report.Change      { return &site.Open }
func unknown(site *report.SiteDiff) *[]report.Change   { return &site.Unknown }
func excused(site *report.SiteDiff) *[]report.Change   { return &site.Excused }

func file(site *report.SiteDiff, under outcome, change report.Change) {
	if under != nil {
		*under(site) = append(*under(site), change)
	}
}

// Compare compares two runs, or says why they cannot be compared. Two single
// reports may be of different addresses, as of staging and production.
func Compare(older, newer *Run) (*report.Diff, error) {
	if older.kind != newer.kind {
		return nil, fmt.Errorf("one is a %s report and the other a %s report; compare two of one kind", older.kind.name, newer.kind.name)
	}
	single := !older.list && !newer.list && len(older.entries) == 1 && len(newer.entries) == 1
	pairs := []pair{{&older.entries[0], &newer.entries[0]}}
	if !single {
		pairs = pairByTarget(older.entries, newer.entries)
	}
	if !single && newer.kind == &jobKind && !slices.ContainsFunc(pairs, func(both pair) bool { return both.older != nil && both.newer != nil }) {
		return nil, errors.New("they have no job in common; compare profiles of the same job")
	}
	result := &report.Diff{FormatVersion: report.FormatVersion, Kind: newer.kind.name}
	for _, both := range pairs {
		term, err := both.disagreement()
		if err != nil && (single || !term.perSite) {
			return nil, err
		}
		site := newer.kind.compare(both, err)
		result.Sites = append(result.Sites, site)
		result.Summary.Fixed += len(site.Fixed)
		result.Summary.Regressed += len(site.Regressed)
		result.Summary.Open += len(site.Open)
		result.Summary.Unknown += len(site.Unknown)
		result.Summary.Excused += len(site.Excused)
	}
	return result, nil
}

// A pair is the two reports on one site. Either may be nil.
type pair struct{ older, newer *entry }

// pairByTarget keeps the newer run's order, and ends with the sites that it lacks.
func pairByTarget(older, newer []entry) []pair {
	waiting := map[string][]*entry{}
	for i := range older {
		for _, key := range older[i].keys() {
			waiting[key] = append(waiting[key], &older[i])
		}
	}
	var pairs []pair
	taken := map[*entry]bool{}
	for i := range newer {
		both := pair{newer: &newer[i]}
		for _, key := range newer[i].keys() {
			for both.older == nil && len(waiting[key]) > 0 {
				if candidate := waiting[key][0]; !taken[candidate] {
					both.older, taken[candidate] = candidate, true
				}
				waiting[key] = waiting[key][1:]
			}
		}
		pairs = append(pairs, both)
	}
	for i := range older {
		if !taken[&older[i]] {
			pairs = append(pairs, pair{older: &older[i]})
		}
	}
	return pairs
}

// keys are the spellings by which a site is known. A row that failed may have only its input.
func (e *entry) keys() []string {
	if e.job != "" {
		return []string{e.job}
	}
	var keys []string
	for _, address := range []string{e.Target, cmp.Or(e.input, e.Target)} {
		if _, rest, found := strings.Cut(address, "://"); found {
			address = rest
		}
		host, path, _ := strings.Cut(address, "/")
		keys = append(keys, strings.ToLower(host)+"/"+strings.TrimSuffix(path, "/"))
	}
	return keys
}

func (e *entry) presence() string {
	switch {
	case e == nil:
		return absent
	case e.Readable:
		return "readable"
	default:
		return "unreadable"
	}
}

func (k *kind) compare(both pair, disagreement error) report.SiteDiff {
	older, newer := both.older, both.newer
	none := []report.Change{}
	site := report.SiteDiff{Target: cmp.Or(newer, older).Target, Job: cmp.Or(newer, older).job, Fixed: none, Regressed: none, Open: none, Unknown: none, Excused: none}
	if older != nil {
		site.Old = &older.Side
	}
	whole := report.Change{ID: "site", Title: "The site", Old: older.presence(), New: newer.presence()}
	if newer == nil && older.job != "" {
		whole.ID, whole.Title, whole.Old = "job", "The job", "rated"
	}
	if newer == nil {
		file(&site, regressed, whole)
		return site
	}
	site.New, site.Inconclusive, whole.Detail = &newer.Side, newer.doubt(), newer.cause
	wasRead := older != nil && older.Readable
	switch {
	case !newer.Readable && wasRead:
		file(&site, regressed, whole)
	case !newer.Readable:
		file(&site, unknown, whole)
	case disagreement != nil:
		site.Inconclusive = "it was not compared, as " + disagreement.Error()
	case wasRead:
		compareScores(&site, older.Score, newer.Score)
		k.compareItems(&site, older.items, newer)
	default:
		if older != nil {
			file(&site, fixed, whole)
		}
		k.compareItems(&site, nil, newer)
	}
	return site
}

func (e *entry) doubt() string {
	switch {
	case !e.Readable:
		return "it could not be read"
	case !e.Complete:
		return "its newer report is incomplete"
	case !e.tested:
		return "no check was verified"
	default:
		return ""
	}
}

// compareScores files only a fall; what raised a score is listed for itself.
func compareScores(site *report.SiteDiff, older, newer *int) {
	if older != nil && newer != nil && *newer < *older {
		file(site, regressed, report.Change{ID: "score", Title: "The score", Old: strconv.Itoa(*older), New: strconv.Itoa(*newer)})
	}
}

func (k *kind) compareItems(site *report.SiteDiff, older []item, newer *entry) {
	before := map[string]string{}
	for _, earlier := range older {
		before[earlier.ID] = earlier.New
	}
	for _, now := range newer.items {
		now.Old = cmp.Or(before[now.ID], absent)
		delete(before, now.ID)
		file(site, k.outcome(now, newer.Complete), now.Change)
	}
	for _, earlier := range older {
		if _, gone := before[earlier.ID]; gone {
			change := report.Change{ID: earlier.ID, Title: earlier.Title, Access: earlier.Access, Track: earlier.Track, Old: earlier.New, New: absent}
			file(site, k.outcome(item{change, earlier.wanted}, newer.Complete), change)
		}
	}
}
