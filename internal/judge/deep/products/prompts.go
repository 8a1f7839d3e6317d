package products

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/plan"
)

// A passage is a text about a product, with its place.
type passage struct {
	catalog.Place
	text string
}

// says reports whether the passage has a phrase's words in a row, in the singular or the plural.
func (p passage) says(phrase string) bool {
	stems := func(text string) string {
		var joined strings.Builder
		for _, word := range words.Split(text) {
			joined.WriteString(" " + strings.TrimSuffix(word.Folded, "s"))
		}
		return joined.String() + " "
	}
	wanted := stems(phrase)
	return wanted != " " && strings.Contains(stems(p.text), wanted)
}

// descriptions returns the item's descriptions in data, and the content of its own page.
func descriptions(item *catalog.Item) []passage {
	var passages []passage
	for _, record := range item.Records {
		passages = append(passages, passage{record.Place, withoutTags(record.Description)})
	}
	if item.OwnPage {
		for _, block := range item.Page.Blocks {
			if block.Region == page.Body {
				passages = append(passages, passage{catalog.Place{Exchange: item.Page.Exchange, Selector: "body"}, block.Text})
			}
		}
	}
	return passages
}

func withoutTags(description string) string {
	var text strings.Builder
	for tokens := html.NewTokenizer(strings.NewReader(description)); tokens.Next() != html.ErrorToken; {
		if token := tokens.Token(); token.Type == html.TextToken {
			text.WriteString(token.Data + " ")
		}
	}
	return strings.TrimSpace(text.String())
}

func wantPromptedPages(in *check.Input) []string {
	var wanted []string
	for _, prompt := range in.Plan.Prompts {
		if prompt.Product == "" {
			continue
		}
		for _, item := range candidates(in, prompt) {
			if len(item.Records) > 0 && item.Records[0].URL != "" {
				wanted = append(wanted, item.Records[0].URL)
			}
		}
		if strings.Contains(prompt.Product, "/") {
			wanted = append(wanted, in.Resolve(prompt.Product))
		}
	}
	return bounded(wanted)
}

func judgePrompts(in *check.Input, f *check.Finding) {
	for _, item := range catalogue(in).Items {
		for _, p := range descriptions(item) {
			if word, count := stuffing(p.text); count > 0 {
				violation(f, p.Place, "a description of uses and limits", "that of %s repeats %s %d times: %s", quote(item.Name), quote(word), count, quote(p.text))
				break
			}
		}
	}
	if missing := wantedPrompts - len(in.Plan.Prompts); missing > 0 {
		f.NeedsPlan(fmt.Sprintf("The rubric asks for %d buyer prompts, and the plan has %d.", wantedPrompts, len(in.Plan.Prompts)), promptLines(in))
	}
	supported, unknown, total := 0, 0, 0
	for _, prompt := range in.Plan.Prompts {
		total += len(prompt.Constraints)
		for _, answer := range judgePrompt(in, f, prompt) {
			if supported++; answer.Unknown() {
				unknown++
			}
		}
	}
	f.Ratio("supported_constraints", supported, "total_constraints", total)
	f.Metric("explicit_unknowns", unknown)
	f.Metric("prompts", len(in.Plan.Prompts))
	if total > 0 {
		f.Summarise("%d of %d constraints in %d prompts lead to a stated fact or a stated unknown.", supported, total, len(in.Plan.Prompts))
	}
}

func promptLines(in *check.Input) string {
	lines := "prompts:\n  - words: What a buyer would ask for\n"
	if items := catalogue(in).Items; len(items) > 0 {
		lines += "    product: " + strconv.Quote(items[0].Name) + "\n"
	}
	return lines + "    constraints: [" + strings.Join(usualAttributes(in), ", ") + "]"
}

// judgePrompt returns the answers of the one product that settles most of a prompt's constraints.
func judgePrompt(in *check.Input, f *check.Finding, prompt plan.Prompt) []catalog.Attribute {
	items := candidates(in, prompt)
	if len(items) == 0 {
		f.Gap("No product was found for the prompt "+quote(prompt.Words)+".", "Name the product in the plan by its address, id or exact name.")
		return nil
	}
	var best *catalog.Item
	var found []catalog.Attribute
	var open []string
	for _, item := range items {
		if answered, unanswered := trace(item, prompt.Constraints); best == nil || len(answered) > len(found) {
			best, found, open = item, answered, unanswered
		}
	}
	for _, answer := range found {
		f.Saw(answer.Exchange)
	}
	for _, constraint := range open {
		if slices.ContainsFunc(items, pageUnread) || prompt.Product == "" && !in.Exhausted {
			f.Gap("Nothing that was read settles "+quote(constraint)+", but some product pages were not read.", "Name the prompt's product in the plan, and serve its facts in the HTML.")
			continue
		}
		violation(f, best.Variants()[0].Place, "a fact or a stated unknown for "+quote(constraint)+", to answer "+quote(prompt.Words), "%s says nothing of it", quote(best.Name))
	}
	return found
}

func trace(item *catalog.Item, constraints []string) (answered []catalog.Attribute, open []string) {
	facts, passages := slices.Concat(item.Facts(nil), basicFacts(item, item.Variants()[0])), descriptions(item)
	for _, fact := range facts {
		passages = append(passages, passage{fact.Place, fact.Name + " " + fact.Value})
	}
	for _, constraint := range constraints {
		if found := answers(facts, constraint); len(found) > 0 {
			answered = append(answered, found[0])
		} else if i := slices.IndexFunc(passages, func(p passage) bool { return p.text != "" && p.says(constraint) }); i >= 0 {
			answered = append(answered, catalog.Attribute{Place: passages[i].Place, Name: constraint, Value: passages[i].text})
		} else {
			open = append(open, constraint)
		}
	}
	return answered, open
}

func candidates(in *check.Input, prompt plan.Prompt) []*catalog.Item {
	if prompt.Product == "" {
		return catalogue(in).Items
	}
	address := check.Normal(in.Resolve(prompt.Product))
	isRecord := func(record *catalog.Record) bool {
		return record.ID == prompt.Product || record.URL == address ||
			slices.ContainsFunc(record.Variants, func(v *catalog.Variant) bool { return v.ID == prompt.Product || v.SKU == prompt.Product })
	}
	for _, item := range catalogue(in).Items {
		if words.Key(item.Name) == words.Key(prompt.Product) || item.OwnPage && item.Page.Exchange.URL == address || slices.ContainsFunc(item.Records, isRecord) {
			return []*catalog.Item{item}
		}
	}
	if p := in.Page(address); p != nil && strings.Contains(prompt.Product, "/") {
		return []*catalog.Item{{Name: p.Title, Page: p, OwnPage: true}}
	}
	return nil
}

// stuffing returns a word that makes up so much of a text that no sentence needed it, with its count.
func stuffing(text string) (word string, count int) {
	const fewest, shortestWord, oneIn = 6, 3, 5
	list := words.Split(text)
	// Rows and lists of sizes or prices repeat words rightly.
	if strings.Contains(text, " | ") || len(slices.DeleteFunc(slices.Clone(list), func(w words.Word) bool { return !w.IsNumber() })) >= fewest {
		return "", 0
	}
	counts := map[string]int{}
	for _, w := range list {
		if counts[w.Folded]++; counts[w.Folded] > count && utf8.RuneCountInString(w.Folded) >= shortestWord && !shoptalk.Read(w.Folded).Has("common") {
			word, count = w.Folded, counts[w.Folded]
		}
	}
	if count < fewest || count*oneIn < len(list) {
		return "", 0
	}
	return word, count
}
