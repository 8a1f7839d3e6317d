package products

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/agreement"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
)

func judgeRequiredFields(in *check.Input, f *check.Finding) {
	if len(in.Plan.RequiredFields) == 0 {
		f.NeedsPlan("The fields that every product must state have to be declared before sampling.", "required_fields: ["+strings.Join(usualAttributes(in), ", ")+"]")
		return
	}
	populated, required, variants := 0, 0, 0
	for _, item := range catalogue(in).Items {
		for _, variant := range item.Variants() {
			facts := slices.Concat(item.Facts(variant), basicFacts(item, variant))
			unstated := func(field string) bool { return len(answers(facts, field)) == 0 }
			// The page may state what the record lacks, so without it the variant is no sample.
			if pageUnread(item) && slices.ContainsFunc(in.Plan.RequiredFields, unstated) {
				continue
			}
			variants++
			f.Saw(variant.Exchange)
			for _, field := range in.Plan.RequiredFields {
				found := answers(facts, field)
				if len(found) > 0 && found[0].Inapplicable() {
					continue
				}
				if required++; judgeField(f, item, variant, field, found) {
					populated++
				}
			}
		}
	}
	if variants < wantedVariants && slices.ContainsFunc(catalogue(in).Items, pageUnread) {
		f.Gap("Some product pages could not be read.", "Serve each product's page, with its facts in the HTML.")
	}
	f.Ratio("populated_fields", populated, "required_fields", required)
	f.Sampled("variants", variants, wantedVariants)
	f.Summarise("%d of %d required fields are stated, over %d variants.", populated, required, variants)
}

// pageUnread reports whether an item has a page whose content is not known.
func pageUnread(item *catalog.Item) bool {
	if item.Page != nil {
		return item.Page.Shell
	}
	return slices.ContainsFunc(item.Records, func(record *catalog.Record) bool { return record.URL != "" })
}

func judgeField(f *check.Finding, item *catalog.Item, variant *catalog.Variant, field string, found []catalog.Attribute) (populated bool) {
	name := label(item.Name, variant)
	if i := slices.IndexFunc(found, func(a catalog.Attribute) bool { return !a.Unknown() && !a.LacksUnit() }); i >= 0 {
		f.Saw(found[i].Exchange)
		return true
	}
	switch {
	case len(found) > 0 && found[0].LacksUnit():
		violation(f, found[0].Place, "the "+field+" with its unit", "%s gives %s", name, quote(found[0].Value))
	case len(found) > 0:
		violation(f, found[0].Place, "the required field "+field, "%s gives %s", name, quote(found[0].Value))
	case slices.ContainsFunc(descriptions(item), func(p passage) bool { return p.says(field) }):
		f.Gap(quote(item.Name)+" mentions "+quote(field)+" only in prose, which gives no value for each variant.", "State it as a field, or as a labelled line on the page.")
	default:
		violation(f, variant.Place, "the required field "+field, "%s does not state it", name)
	}
	return false
}

func answers(facts []catalog.Attribute, field string) []catalog.Attribute {
	return slices.DeleteFunc(slices.Clone(facts), func(a catalog.Attribute) bool { return a.Value == "" || !a.Answers(field) })
}

// basicFacts gives a variant's fixed fields as attributes, so that a plan may name them too.
func basicFacts(item *catalog.Item, variant *catalog.Variant) []catalog.Attribute {
	var facts []catalog.Attribute
	add := func(name, value string) { facts = append(facts, catalog.NewAttribute(variant.Place, name, value)) }
	add("name", item.Name)
	add("id", variant.ID)
	add("sku", variant.SKU)
	add("availability", variant.Availability)
	add("stock", variant.Availability)
	for _, price := range variant.Prices {
		add("price", price.Text)
		add("currency", price.Currency)
	}
	for _, record := range item.Records {
		add("description", record.Description)
	}
	return facts
}

// usualAttributes suggests the attribute names that the site uses most.
func usualAttributes(in *check.Input) []string {
	const suggested = 4
	counts := map[string]int{}
	for _, item := range catalogue(in).Items {
		for _, fact := range slices.Concat(item.Structured(nil), item.Shown) {
			if fact.Name != "" && !fact.Unknown() && !strings.ContainsAny(fact.Name, "0123456789") {
				counts[strings.ReplaceAll(fact.Name, " ", "_")]++
			}
		}
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	switch {
	case len(names) > 0:
		return names[:min(len(names), suggested)]
	case in.Profile == "service":
		return []string{"duration", "price"}
	}
	return []string{"material", "weight", "dimensions"}
}

func judgeAgreement(in *check.Input, f *check.Finding) {
	mismatched, compared, variants, unpaired := 0, 0, 0, 0
	for _, item := range catalogue(in).Items {
		if item.Page == nil || len(item.Records) == 0 {
			unpaired++
			continue
		}
		view, most := views(in).Of(item), 0
		for _, record := range item.Records {
			paired := 0
			for _, variant := range record.Variants {
				comparisons := view.Compare(record, variant)
				compared += len(comparisons)
				mismatched += noteComparisons(f, item, record, variant, comparisons)
				if slices.ContainsFunc(comparisons, func(c agreement.Comparison) bool { return c.Field == "price" }) {
					paired++
				}
			}
			most = max(most, paired)
		}
		variants += most
		unpaired += len(item.Variants()) - most
	}
	if variants < wantedVariants && unpaired > 0 {
		f.Gap("Some variants lack either structured data or a price in their page's HTML, so they could not be compared.", "Give each variant's price both in the page and in its markup or feed.")
	}
	f.Ratio("mismatched_fields", mismatched, "compared_fields", compared)
	f.Sampled("variants", variants, wantedVariants)
	f.Summarise("%d of %d fields differ between the data and the page, over %d variants.", mismatched, compared, variants)
}

func noteComparisons(f *check.Finding, item *catalog.Item, record *catalog.Record, variant *catalog.Variant, comparisons []agreement.Comparison) (mismatched int) {
	for _, c := range comparisons {
		f.Saw(item.Page.Exchange, c.Exchange)
		if _, noted := f.Metrics["visible_at"]; !noted {
			f.Metric("visible_at", item.Page.Exchange.At.UTC().Format(time.RFC3339))
			f.Metric("structured_at", c.Exchange.At.UTC().Format(time.RFC3339))
		}
		if !c.Agrees {
			mismatched++
			violation(f, c.Place, "the "+c.Field+" that "+item.Page.Exchange.URL+" shows: "+quote(c.Visible), "%s has %s", label(record.Name, variant), quote(c.Structured))
		}
	}
	return mismatched
}

type viewsKey struct{}

// views returns the run's one reader of the pages that show items.
func views(in *check.Input) *agreement.Reader {
	return check.Shared(in, viewsKey{}, func(*check.Input) *agreement.Reader { return &agreement.Reader{} })
}
