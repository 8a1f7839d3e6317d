package products

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/judge/measure/units"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

var (
	machineTime = pattern(`^\d{4}-\d\d-\d\d(?:([T ]\d\d?:\d\d)[\d:.]* ?(.*))?$`)
	numericDate = pattern(`(?:^|[^\w/.-])((\d\d?)([/.-])(\d\d?)[/.-](?:19|20)\d\d|(\d\d)/(\d\d)/\d\d)(?:$|[^\w/-])`)
	clockTime   = pattern(`(?i)^\W*(?:\w+\W+){0,3}?(?:\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m\b|uhr\b|uur\b|h)|\d\d?:\d\d|noon|midday|midnight)`)
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A valueCount counts each distinct value once, however many pages repeat it.
type valueCount struct {
	*check.Finding
	seen  map[string]bool
	clear int
}

// add counts a value. With a fault, which says what it lacks, place is asked for.
func (c *valueCount) add(value, fault, expected string, exchange *evidence.Exchange, place func() catalog.Place) {
	if c.seen[value+fault] {
		return
	}
	c.seen[value+fault] = true
	c.Saw(exchange)
	if fault == "" {
		c.clear++
		return
	}
	violation(c.Finding, place(), expected, "%s %s", quote(value), fault)
}

func judgeValues(in *check.Input, f *check.Finding) {
	c := &valueCount{Finding: f, seen: map[string]bool{}}
	for _, feed := range catalogue(in).Feeds {
		c.feedTimes(feed.Root, catalog.Place{Exchange: feed.Exchange}, false)
	}
	for _, item := range catalogue(in).Items {
		for _, fact := range item.Facts(nil) {
			c.measure(item, fact)
		}
	}
	for i := range in.Readable {
		c.markupTimes(&in.Readable[i])
		c.text(in.Site, &in.Readable[i])
	}
	f.Ratio("unambiguous_values", c.clear, "sampled_values", len(c.seen))
	f.Sampled("dates, times and measures", len(c.seen), wantedValues)
	f.Summarise("%d of %d dates, times and measures can be read only one way.", c.clear, len(c.seen))
}

func (c *valueCount) measure(item *catalog.Item, fact catalog.Attribute) {
	fault := ""
	// A capacity may be a count, of seats or people.
	if fact.LacksUnit() && (fact.Name != "capacity" || len(item.Records) > 0 && item.Records[0].Kind == catalog.Goods) {
		fault = "has no unit"
	} else if len(units.Find(fact.Value)) == 0 {
		return
	}
	c.add(item.Name+", "+fact.Name+": "+fact.Value, fault, "a measure with its unit", fact.Exchange, func() catalog.Place { return fact.Place })
}

func (c *valueCount) machineTime(name, value string, place catalog.Place, zoneStated bool) {
	if len(value) < len("2006-01-02") || value[4] != '-' {
		return
	}
	parts := machineTime().FindStringSubmatch(value)
	if parts == nil {
		return
	}
	fault := ""
	if hasClock, zone := parts[1] != "", parts[2]; hasClock && zone == "" && !zoneStated && !shoptalk.Read(name).Has("zone") {
		fault = "has no time zone"
	}
	c.add(name+": "+value, fault, "a time with Z or an offset", place.Exchange, func() catalog.Place { return place })
}

func (c *valueCount) feedTimes(node *doctree.Node, place catalog.Place, zoneStated bool) {
	zoneStated = zoneStated || node.FirstText("timezone", "time_zone", "timeZone", "tz") != ""
	within := func(key string) catalog.Place {
		return catalog.Place{Exchange: place.Exchange, Pointer: place.Pointer + "/" + jsonvalue.PointerToken(key)}
	}
	for key, member := range node.Members() {
		c.feedTimes(member, within(key), zoneStated)
	}
	for i, item := range node.Items() {
		c.feedTimes(item, within(strconv.Itoa(i)), zoneStated)
	}
	c.machineTime(place.Pointer[strings.LastIndex(place.Pointer, "/")+1:], node.Text(), place, zoneStated)
	c.dates(node.Text(), false, place.Exchange, func() catalog.Place { return place })
}

func (c *valueCount) markupTimes(p *site.Page) {
	schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) {
		for _, property := range slices.Sorted(maps.Keys(thing.Properties)) {
			for _, text := range thing.Texts(property) {
				c.machineTime(property, text, catalog.MarkupPlace(p, thing), thing.Has("scheduleTimezone"))
			}
		}
	})
}

func (c *valueCount) text(s *site.Site, p *site.Page) {
	orderKnown, zoneStated := false, false
	for _, block := range p.Blocks {
		lower := strings.ToLower(block.Text)
		orderKnown = orderKnown || strings.Contains(lower, "dd/mm") || strings.Contains(lower, "mm/dd") ||
			slices.ContainsFunc(numericDates(block.Text), func(d date) bool { return max(d.first, d.second) > 12 })
		zoneStated = zoneStated || strings.Contains(lower, "times are") && shoptalk.Read(lower).Has("zone")
	}
	for _, block := range p.Blocks {
		if block.Code {
			continue
		}
		place := func() catalog.Place {
			return catalog.Place{Exchange: p.Exchange, Selector: catalog.Locate(s, p, block.Text)}
		}
		c.dates(block.Text, orderKnown, p.Exchange, place)
		for _, measure := range units.Find(block.Text) {
			c.add(strconv.FormatFloat(measure.Amount, 'f', -1, 64)+" "+measure.Unit.Symbol, "", "", p.Exchange, place)
		}
		text := shoptalk.Read(block.Text)
		for _, span := range text.Find("deadline") {
			if clock := clockTime().FindString(block.Text[span.End:]); clock != "" {
				fault := "has no time zone"
				if zoneStated || text.Has("zone") {
					fault = ""
				}
				c.add(block.Text[span.Start:span.End]+clock, fault, "a deadline with its time zone", p.Exchange, place)
			}
		}
	}
}

// A date is one written in numbers, with the year last.
type date struct {
	text          string
	first, second int
	// dotted dates put the day first wherever they are used.
	dotted bool
}

func numericDates(text string) []date {
	if strings.Count(text, "/") < 2 && !strings.Contains(text, "-20") && !strings.Contains(text, ".20") {
		return nil
	}
	var dates []date
	for _, parts := range numericDate().FindAllStringSubmatch(text, -1) {
		first, _ := strconv.Atoi(parts[2] + parts[5])
		second, _ := strconv.Atoi(parts[4] + parts[6])
		// With a short year, only a leading zero tells a date from sizes such as 10/12/14.
		isDate := parts[5] == "" || parts[5][0] == '0' || parts[6][0] == '0'
		if isDate && min(first, second) >= 1 && min(first, second) <= 12 && max(first, second) <= 31 {
			dates = append(dates, date{parts[1], first, second, parts[3] == "."})
		}
	}
	return dates
}

func (c *valueCount) dates(text string, orderKnown bool, exchange *evidence.Exchange, place func() catalog.Place) {
	for _, d := range numericDates(text) {
		fault := ""
		if !orderKnown && !d.dotted && d.first != d.second && max(d.first, d.second) <= 12 {
			fault = "may put the day or the month first"
		}
		c.add(d.text, fault, "a date with the month's name, or as YYYY-MM-DD", exchange, place)
	}
}
