package kind

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/identity"
	"github.com/doorknock/doorknock/internal/parse/page"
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

var kindWords = vocab.Matcher("trade.", "hint.", "unlisted.", "neutral", "audience")

// A passage is text that says something about the business.
type passage struct {
	text   string
	weight int
}

// A mention is one phrase, wherever it was seen.
type mention struct {
	phrase string
	// best is its weight where it weighed most.
	best, count int
}

// weight lets repetition add a little, so that no one word can carry a site.
func (m mention) weight() int { return m.best + min(m.count-1, 3) }

// A tally holds the mentions of each group, and of each unlisted kind, heaviest first.
type tally map[string][]mention

func readWords(s *site.Site, nodes []identity.Node) tally {
	texts := passages(s, nodes)
	all := make([]words.Word, 0, bodyBudget/5)
	ends := make([]int, len(texts))
	for i, p := range texts {
		all = words.Append(all, p.text)
		ends[i] = len(all)
	}
	// One language's trade is another's everyday word, but English turns up everywhere.
	languages := vocab.Languages(all)
	t, start := tally{}, 0
	for i, p := range texts {
		list := all[start:ends[i]]
		start = ends[i]
		matches := slices.DeleteFunc(kindWords().Find(list), func(m vocab.Match) bool {
			return languages != nil && !languages[m.Value.Language] && m.Value.Language != "en"
		})
		t.add(p, list, matches)
	}
	if marksUpGoods(s) {
		t["shop"] = append(t["shop"], mention{phrase: "Product", best: tradeName * inTitle, count: 1})
	}
	for _, mentions := range t {
		slices.SortStableFunc(mentions, func(a, b mention) int { return b.weight() - a.weight() })
	}
	return t
}

func (t tally) add(p passage, list []words.Word, matches []vocab.Match) {
	audienceEnd, counted := -1, map[string]int{}
	for _, match := range matches {
		role, id, _ := strings.Cut(match.Value.List, ".")
		weight := p.weight
		switch role {
		case "audience":
			audienceEnd = match.To
			continue
		case "neutral":
			continue
		case "unlisted":
			id = match.Value.List
		}
		// "Software for salons" names its customers' trade, not its own.
		if role != "hint" && match.From != audienceEnd {
			weight *= tradeName
		}
		// Languages share words, which count once.
		if counted[id] == match.To {
			continue
		}
		counted[id] = match.To
		phrase := strings.ToLower(p.text[list[match.From].Start:list[match.To-1].End])
		at := slices.IndexFunc(t[id], func(m mention) bool { return m.phrase == phrase })
		if at < 0 {
			at, t[id] = len(t[id]), append(t[id], mention{phrase: phrase})
		}
		t[id][at].best = max(t[id][at].best, weight)
		t[id][at].count++
	}
}

func passages(s *site.Site, nodes []identity.Node) []passage {
	var all []passage
	if len(nodes) > 0 {
		all = append(all, passage{nodes[0].Text("name"), inSummary}, passage{nodes[0].Text("description"), inSummary})
	}
	for i, p := range s.Readable {
		switch {
		case i == 0:
			all = append(all, homePassages(p)...)
		case p.Topic == evidence.TopicAbout || p.Topic == evidence.TopicPrices || p.Topic == evidence.TopicProducts:
			all = append(all, passage{p.Title, inHeading})
			all = append(all, blockPassages(p, bodyBudget/4, func(page.Block) int { return inBody })...)
		case p.Topic != evidence.TopicPolicies:
			all = append(all, passage{p.Title, inBody})
		}
	}
	return all
}

func homePassages(home site.Page) []passage {
	all := []passage{{home.Title, inTitle}}
	for _, name := range []string{"description", "og:description", "og:title", "og:site_name"} {
		if values := home.Meta[name]; len(values) > 0 {
			all = append(all, passage{values[0], inSummary})
		}
	}
	for _, keywords := range home.Meta["keywords"] {
		all = append(all, passage{keywords, inBody})
	}
	for _, thing := range home.Things {
		// Types that decide nothing alone still speak: "SoftwareApplication", "PlumbingService".
		all = append(all, passage{spaced(strings.Join(thing.Types, " ")), inSummary})
	}
	return append(all, blockPassages(home, bodyBudget, func(block page.Block) int {
		switch {
		case block.Heading == 1:
			return inSummary
		case block.Heading == 2 || block.Heading == 3 || block.Region == page.Navigation:
			return inHeading
		default:
			return inBody
		}
	})...)
}

// spaced parts the words of a type's name.
func spaced(name string) string {
	var text strings.Builder
	for _, r := range name {
		if r >= 'A' && r <= 'Z' {
			text.WriteByte(' ')
		}
		text.WriteRune(r)
	}
	return text.String()
}

func blockPassages(p site.Page, budget int, weigh func(page.Block) int) []passage {
	var all []passage
	for _, block := range p.Blocks {
		if !block.Code && len(block.Text) <= budget {
			budget -= len(block.Text)
			all = append(all, passage{block.Text, weigh(block)})
		}
	}
	return all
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

// leader returns the kind that leads every other by a fifth, if there is one.
func (t tally) leader() Result {
	var profiles []string
	weights := map[string]int{}
	for _, g := range groups() {
		if !slices.Contains(profiles, g.profile) {
			profiles = append(profiles, g.profile)
			weights[g.profile], _ = t.profileWeight(g.profile)
		}
	}
	slices.SortStableFunc(profiles, func(a, b string) int { return cmp.Compare(weights[b], weights[a]) })
	if 5*weights[profiles[0]] < 6*weights[profiles[1]] {
		return Result{}
	}
	return t.within(profiles[0])
}

// isUnlisted wants an unlisted trade to be prominent, and to outweigh every
// listed one: a clinic that helps people stop vaping is still a clinic. Words
// for a shop count half, since that is what such a business often is too.
func (t tally) isUnlisted() bool {
	rival := 0
	for _, g := range groups() {
		if g.ID != "shop" {
			rival = max(rival, t.weight(g.ID))
		}
	}
	for id, mentions := range t {
		prominent := mentions[0].best >= tradeName*inSummary || len(mentions) >= 4
		if strings.HasPrefix(id, "unlisted.") && prominent && t.weight(id) >= tradeName*inTitle && t.weight(id) > max(rival, t.weight("shop")/2) {
			return true
		}
	}
	return false
}
