package kind

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

// What a phrase weighs by where it stands. The name of a trade weighs three
// times as much as a hint at it.
const (
	inTitle   = 6
	inSummary = 4
	inHeading = 2
	inBody    = 1
	tradeName = 3
)

const (
	// enoughWeight is a trade's name in a heading and a little more.
	enoughWeight = 8
	// bodyBudget bounds the body text read from one page, in bytes.
	bodyBudget = 12_000
)

var kindWords = vocab.Matcher("trade.", "hint.", "unlisted.", "neutral", "audience", vocab.Common)

// Preload reads the vocabulary now, for a caller with time to spare.
func Preload() {
	kindWords()
	groups()
}

// Prepare does the part of Detect that needs no doors, for a caller that is waiting for them.
func Prepare(s *site.Site) { site.OfPages(s, readWords) }

// A mention is one phrase, wherever it was seen.
type mention struct {
	phrase string
	// best is its weight where it weighed most.
	best, count int
	// order ranks mentions by where they were first seen.
	order int
}

// weight lets repetition add a little, so that no one word can carry a site.
func (m mention) weight() int { return m.best + min(m.count-1, 3) }

// A tally holds the mentions of each group, and of each unlisted kind, heaviest first.
type tally map[string][]mention

func readWords(s *site.Site) tally {
	var sightings []sighting
	var list []words.Word
	var matches []vocab.Match
	census := vocab.Census{}
	for _, p := range passages(s, identity.Nodes(s)) {
		list = words.Append(list[:0], p.text)
		matches = kindWords().Append(matches[:0], list)
		census.Count(matches)
		sightings = p.appendSightings(sightings, list, matches)
	}
	t := tally{}
	countedAt := map[string]int{}
	for order, seen := range sightings {
		// One language's trade is another's everyday word.
		if seen.latin && census.RulesOut(seen.language) {
			continue
		}
		// Languages share words, which count once.
		if place, counted := countedAt[seen.id]; !counted || place != seen.place {
			countedAt[seen.id] = seen.place
			t.add(seen, order)
		}
	}
	if marksUpGoods(s) {
		t["shop"] = append(t["shop"], mention{phrase: "Product", best: tradeName * inTitle, count: 1})
	}
	for _, mentions := range t {
		slices.SortStableFunc(mentions, func(a, b mention) int { return b.weight() - a.weight() })
	}
	return t
}

// A sighting is one phrase of one language, seen once.
type sighting struct {
	id, phrase, language string
	latin                bool
	// place is the same for the sightings of one run of words.
	place, weight int
}

func (p passage) appendSightings(all []sighting, list []words.Word, matches []vocab.Match) []sighting {
	audienceEnd, from, place := -1, -1, 0
	for _, match := range matches {
		role, id, _ := strings.Cut(match.Value.List, ".")
		weight := p.weight
		switch role {
		case "audience":
			audienceEnd = match.To
			continue
		case "neutral", vocab.Common:
			continue
		case "unlisted":
			id = match.Value.List
		}
		// "Software for salons" names its customers' trade, not its own.
		if role != "hint" && match.From != audienceEnd {
			weight *= tradeName
		}
		if match.From != from {
			from, place = match.From, len(all)
		}
		all = append(all, sighting{
			id: id, phrase: strings.ToLower(p.text[list[from].Start:list[match.To-1].End]),
			language: match.Value.Language, latin: vocab.IsLatin(list[from]), place: place, weight: weight,
		})
	}
	return all
}

func (t tally) add(seen sighting, order int) {
	at := slices.IndexFunc(t[seen.id], func(m mention) bool { return m.phrase == seen.phrase })
	if at < 0 {
		at, t[seen.id] = len(t[seen.id]), append(t[seen.id], mention{phrase: seen.phrase, order: order})
	}
	t[seen.id][at].best = max(t[seen.id][at].best, seen.weight)
	t[seen.id][at].count++
}

func (t tally) weight(id string) int {
	total := 0
	for _, m := range t[id] {
		total += m.weight()
	}
	return total
}

// profileWeight counts a profile's best group in full and its others by half,
// so that a profile gains little from merely having many groups.
func (t tally) profileWeight(profile string) (weight int, best string) {
	most, total := 0, 0
	for _, g := range groups() {
		if g.profile != profile {
			continue
		}
		w := t.weight(g.ID)
		if total += w; w > most {
			most, best = w, g.ID
		}
	}
	return most + (total-most)/2, best
}

// within returns the group of a profile that the words point to, if any does.
func (t tally) within(profile string) Result {
	_, id := t.profileWeight(profile)
	if t.weight(id) < enoughWeight {
		return Result{}
	}
	var quoted []string
	for _, m := range t[id][:min(len(t[id]), 3)] {
		quoted = append(quoted, fmt.Sprintf("%q", m.phrase))
	}
	return ofGroup(id, "its pages say "+strings.Join(quoted, ", "))
}

// leader returns the kind that the words point to, and whether it is clear: a
// fifth ahead of the next, or else the first that the site calls itself, as in
// "Hotel and restaurant".
func (t tally) leader() (result Result, isClear bool) {
	var profiles []string
	weights := map[string]int{}
	for _, g := range groups() {
		if !slices.Contains(profiles, g.profile) {
			profiles = append(profiles, g.profile)
			weights[g.profile], _ = t.profileWeight(g.profile)
		}
	}
	slices.SortStableFunc(profiles, func(a, b string) int { return cmp.Compare(weights[b], weights[a]) })
	first, second := t.within(profiles[0]), t.within(profiles[1])
	if 5*weights[profiles[0]] >= 6*weights[profiles[1]] {
		return first, first.Profile != ""
	}
	switch firstAt, secondAt := t.namedAt(first.Group), t.namedAt(second.Group); {
	case firstAt < secondAt:
		return first, true
	case secondAt < firstAt:
		return second, true
	case weights[profiles[0]] >= 2*enoughWeight:
		return first, false
	default:
		return Result{}, false
	}
}

// namedAt returns how early a group's trade is named in a title, a description
// or a main heading, or the largest int when it is not.
func (t tally) namedAt(id string) int {
	earliest := math.MaxInt
	for _, m := range t[id] {
		if m.best >= tradeName*inSummary {
			earliest = min(earliest, m.order)
		}
	}
	return earliest
}

// unlistedKind returns the heaviest unlisted kind, or "" when there is none.
// It wants an unlisted trade to be prominent, and to outweigh every
// listed one: a clinic that helps people stop vaping is still a clinic. Words
// for a shop count half, since that is what such a business often is too.
func (t tally) unlistedKind() string {
	rival := t.weight("shop") / 2
	for _, g := range groups() {
		if g.ID != "shop" {
			rival = max(rival, t.weight(g.ID))
		}
	}
	heaviest := ""
	for _, id := range slices.Sorted(maps.Keys(t)) {
		name, isUnlisted := strings.CutPrefix(id, "unlisted.")
		prominent := t[id][0].best >= tradeName*inSummary || len(t[id]) >= 4
		if weight := t.weight(id); isUnlisted && prominent && weight >= tradeName*inTitle && weight > rival {
			heaviest, rival = name, weight
		}
	}
	return heaviest
}
