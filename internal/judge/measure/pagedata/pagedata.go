// Package pagedata compares one page's structured data with what the page shows.
package pagedata

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/agreement"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/facts"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/pagefacts"
	"github.com/doorknock/doorknock/internal/parse/hours"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

// A Result is how a page's structured data compares with its text.
type Result struct {
	Agreeing int
	// Conflicts are values for which the page shows another.
	Conflicts []markup.Fault
	// Unconfirmed names the prices and dates that the page neither shows nor contradicts.
	Unconfirmed []string
}

func (r *Result) record(field, structured, visible string, agrees bool) {
	if agrees {
		r.Agreeing++
		return
	}
	r.Conflicts = append(r.Conflicts, markup.Fault{Selector: "html",
		Expected: "the " + field + " that the page shows, " + markup.Quote(visible), Observed: markup.Quote(structured) + " in the structured data"})
}

// onePage keeps the catalogue to the page in hand.
type onePage struct{}

func (onePage) Answer(string) *evidence.Exchange { return nil }
func (onePage) Page(string) *site.Page           { return nil }

// Compare checks the offers, names, telephone numbers, opening hours and dates of one of a site's pages.
func Compare(s *site.Site, p site.Page) Result {
	var result Result
	result.offers(s, p)
	lines := facts.Lines(p.Page)
	text := pagefacts.Read(append(slices.Clone(p.Blocks), page.Block{Text: p.Title}))
	telephones := slices.DeleteFunc(facts.Find(lines), func(f facts.Fact) bool { return f.Kind != facts.Telephone })
	whole := strings.Join(lines, "\n")
	open, dates, amounts := hours.Find(whole), markedDates(p), map[string]bool{}
	for _, shown := range price.Find(whole) {
		amounts[shown.Amount], amounts[wholeAmount(shown)] = true, true
	}
	schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
		if text.States(cmp.Or(thing.Text("headline"), thing.Text("name"))) {
			result.Agreeing++
		}
		result.price(thing.Text("price"), amounts)
		result.telephone(thing.Text("telephone"), telephones)
		result.hours(thing, open)
		for _, property := range []string{"startDate", "endDate", "datePublished", "dateModified"} {
			result.date(property, thing.Text(property), dates, text)
		}
	})
	return result
}

func (r *Result) offers(s *site.Site, p site.Page) {
	view := *s
	view.Readable = []site.Page{p}
	var views agreement.Reader
	for _, item := range catalog.Read(&view, onePage{}).Items {
		if item.Page == nil {
			item.Page = &p
		}
		shown := views.Of(item)
		for _, record := range item.Records {
			for _, variant := range record.Variants {
				for _, c := range shown.Compare(record, variant) {
					r.record(c.Field, c.Structured, c.Visible, c.Agrees)
				}
			}
		}
	}
}

func wholeAmount(p price.Price) string {
	return strings.TrimSuffix(strings.TrimSuffix(p.Amount, ".00"), ".0")
}

func (r *Result) price(written string, shown map[string]bool) {
	stated, ok := price.Parse(written)
	if ok && !stated.IsZero() && !shown[wholeAmount(stated)] && (!strings.Contains(stated.Amount, ".") || !shown[stated.Amount+"0"]) {
		r.Unconfirmed = append(r.Unconfirmed, "the price "+markup.Quote(written))
	}
}

func (r *Result) telephone(written string, shown []facts.Fact) {
	if written != "" && len(shown) > 0 {
		r.record("telephone number", written, shown[0].Text, slices.ContainsFunc(shown, func(f facts.Fact) bool { return localPart(f.Text) == localPart(written) }))
	}
}

// localPart is the end of a telephone number, which is the same with and without its country code.
func localPart(number string) string {
	const length = 7
	digits := strings.Join(strings.FieldsFunc(number, func(r rune) bool { return r < '0' || r > '9' }), "")
	return digits[max(0, len(digits)-length):]
}

func (r *Result) hours(thing *schemaorg.Thing, shown []hours.Period) {
	written := thing.Texts("openingHours")
	for _, day := range thing.Texts("dayOfWeek") {
		clock := func(property string) string {
			return thing.Text(property)[:min(len(thing.Text(property)), len("09:00"))]
		}
		written = append(written, day[strings.LastIndexByte(day, '/')+1:]+" "+clock("opens")+"-"+clock("closes"))
	}
	for _, stated := range hours.Find(strings.Join(written, "\n")) {
		var sameDays []hours.Period
		for _, period := range shown {
			if shareADay(period.Days, stated.Days) {
				sameDays = append(sameDays, period)
			}
		}
		if len(sameDays) > 0 {
			r.record("opening hours", stated.String(), sameDays[0].String(),
				slices.ContainsFunc(sameDays, func(p hours.Period) bool { return p.Opens == stated.Opens && p.Closes == stated.Closes }))
		}
	}
}

func shareADay(a, b hours.Days) bool {
	for day := range a {
		if a[day] && b[day] {
			return true
		}
	}
	return false
}

const dateLength = len("2006-01-02")

// markedDates returns the days that a page's time elements give.
func markedDates(p site.Page) []string {
	var dates []string
	for _, element := range markup.Index(p.Root).Shown {
		if value := markup.Attr(element, "datetime"); element.Data == "time" && len(value) >= dateLength {
			dates = append(dates, value[:dateLength])
		}
	}
	return dates
}

func (r *Result) date(property, written string, marked []string, text pagefacts.Text) {
	day, err := time.Parse(time.DateOnly, written[:min(len(written), dateLength)])
	if err != nil {
		return
	}
	spellings := []string{time.DateOnly, "2 January 2006", "January 2 2006", "2 Jan 2006", "Jan 2 2006", "02/01/2006", "01/02/2006", "02.01.2006"}
	switch {
	case slices.Contains(marked, written[:dateLength]) || slices.ContainsFunc(spellings, func(layout string) bool { return text.States(day.Format(layout)) }):
		r.Agreeing++
	case property == "startDate" && len(marked) > 0:
		r.record("date", written, marked[0], false)
	default:
		r.Unconfirmed = append(r.Unconfirmed, "the "+property+" "+markup.Quote(written))
	}
}
