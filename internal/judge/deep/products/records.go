package products

import (
	"bytes"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/content"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
)

// judgeRecords judges the feeds, and the markup of a site that has none.
func judgeRecords(in *check.Input, f *check.Finding) {
	noteUnreadFeeds(in, f)
	valid, total, schemas := 0, 0, 0
	judge := func(records []*catalog.Record, schemaFaults map[*catalog.Record]string, contract *catalog.Contract) {
		ids := map[string]bool{}
		for _, record := range records {
			f.Saw(record.Exchange)
			before := len(f.Failures)
			if fault := schemaFaults[record]; fault != "" {
				violation(f, record.Place, "a record that fits the declared response schema", "%s breaks it: %s", quote(record.Name), fault)
			}
			judgeRecord(f, record, ids, contract)
			if total++; len(f.Failures) == before {
				valid++
			}
		}
	}
	for _, feed := range catalogue(in).Feeds {
		faults, declared, err := feed.Validate()
		if err != nil {
			f.Gap("The declared schema of "+feed.URL+" cannot be used: "+err.Error()+".", "Correct the response schema in the API description.")
		} else if declared {
			schemas++
		}
		judge(feed.Records, faults, feed.Contract)
		if declared {
			f.Saw(feed.Contract.Exchange)
		}
	}
	if total == 0 && len(catalogue(in).Unread) == 0 {
		judge(markupRecords(in), nil, nil)
	}
	f.Ratio("valid_records", valid, "sampled_records", total)
	f.Metric("declared_schemas", schemas)
	if total == 0 {
		judgeAbsence(in, f)
		return
	}
	f.Summarise("%d of %d records have ids, a listed availability and attributes.", valid, total)
}

// markupRecords returns one record for each item: that of its page, since a list repeats it with fewer fields.
func markupRecords(in *check.Input) []*catalog.Record {
	var records []*catalog.Record
	for _, item := range catalogue(in).Items {
		if item.Page == nil {
			continue
		}
		if i := slices.IndexFunc(item.Records, func(r *catalog.Record) bool { return r.Exchange == item.Page.Exchange }); i >= 0 {
			records = append(records, item.Records[i])
		}
	}
	return records
}

func judgeRecord(f *check.Finding, record *catalog.Record, ids map[string]bool, contract *catalog.Contract) {
	claim := func(place catalog.Place, kind, id, name string) {
		if id == "" {
			violation(f, place, "a stable "+kind+" id", "%s has none", name)
		} else if ids[kind+id] {
			violation(f, place, "a "+kind+" id that no other has", "%s repeats the id %s", name, quote(id))
		}
		ids[kind+id] = true
	}
	claim(record.Place, "product", record.ID, quote(record.Name))
	described := len(record.Attributes) > 0
	for _, variant := range record.Variants {
		name := label(record.Name, variant)
		if len(record.Variants) > 1 || variant.ID != record.ID {
			claim(variant.Place, "variant", variant.ID, name)
		}
		described = described || len(variant.Attributes) > 0
		switch {
		case variant.Stock() != catalog.Unlisted:
		case variant.Availability == "" && record.Kind == catalog.Service:
			f.Gap("Services state no availability, which only their free slots could show.", "Give each service an availability value or a bookable flag.")
		case variant.Availability == "":
			violation(f, variant.Place, "an availability value or flag", "%s has none", name)
		case contract.Lists(variant.Availability):
		default:
			violation(f, variant.Place, "an availability from a fixed list, such as InStock", "%s has the free text %s", name, quote(variant.Availability))
		}
	}
	if !described {
		violation(f, record.Place, "attributes as fields, such as material or size", "%s has none", quote(record.Name))
	}
}

// judgeAbsence fails a site only if it sells, and all of it was read without finding any record.
func judgeAbsence(in *check.Input, f *check.Finding) {
	f.Summarise("No feed, product API or product markup was found.")
	listed := slices.ContainsFunc(catalogue(in).Items, func(item *catalog.Item) bool { return len(item.Records) > 0 })
	if !wholeSite(in) || listed || len(catalogue(in).Unread) > 0 || !content.Read(in.Site).SellsPriced {
		f.Sampled("product records", 0, 1)
		return
	}
	if len(in.Doors) > 0 {
		f.Gap("The site has interfaces that may list products, which a public read does not call.", "Publish a product feed, or product markup on its pages.")
		return
	}
	var fullest catalog.Place
	most, example := 0, ""
	for i := range in.Readable {
		p := &in.Readable[i]
		priced := slices.DeleteFunc(slices.Clone(p.Blocks), func(block page.Block) bool {
			return block.Region != page.Body || len(price.Find(block.Text)) == 0 || shoptalk.Read(block.Text).Has("prices.other")
		})
		if len(priced) > most {
			most, example = len(priced), priced[0].Text
			fullest = catalog.Place{Exchange: p.Exchange, Selector: catalog.Locate(in.Site, p, example)}
		}
	}
	if most == 0 || offersInMarkup(in) {
		f.Gap("Its prices are not tied to named products or services.", "Mark each one up as a Product or a Service with an Offer.")
		return
	}
	violation(f, fullest, "a feed, an API or markup for what is sold", "prices stand only in text, such as %s", quote(example))
	f.Fix = "Publish what you sell as a feed or as schema.org markup, with ids, availability and attributes."
}

// offersInMarkup finds prices in markup that gave no record: a loose Offer, GoodRelations or Open Graph.
func offersInMarkup(in *check.Input) (found bool) {
	for _, p := range in.Readable {
		found = found || bytes.Contains(p.Exchange.Body, []byte("hasCurrencyValue")) || len(p.Meta["product:price:amount"]) > 0
		schemaorg.Walk(p.Things, func(thing *schemaorg.Thing) { found = found || thing.Has("price") || thing.Has("lowPrice") })
	}
	return found
}

func judgePrices(in *check.Input, f *check.Finding) {
	noteUnreadFeeds(in, f)
	noteSkippedPrices(in, f)
	currencyUnread := map[*evidence.Exchange]bool{}
	for _, feed := range catalogue(in).Feeds {
		currencyUnread[feed.Exchange] = feed.CurrencyUnread
	}
	compliant, total := 0, 0
	sound := soundPrices{}
	for _, item := range catalogue(in).Items {
		for _, record := range item.Records {
			if currencyUnread[record.Exchange] {
				noteUnread(in, f, "The shop's currency", catalog.ShopifySettings(in.Site))
				continue
			}
			for _, variant := range record.Variants {
				if sound.holds(variant.Prices) {
					f.Saw(variant.Prices[0].Exchange)
					compliant, total = compliant+len(variant.Prices), total+len(variant.Prices)
					continue
				}
				for _, stated := range variant.Prices {
					f.Saw(stated.Exchange)
					if total++; judgePrice(in, f, item, variant, stated) {
						compliant++
					}
				}
			}
		}
	}
	f.Ratio("compliant_prices", compliant, "sampled_prices", total)
	f.Sampled("structured prices", total, 1)
	f.Summarise("%d of %d price fields can mean only one amount.", compliant, total)
}

// soundPrices knows a list of prices by its first, since many variants may share one list.
type soundPrices map[*catalog.Price]bool

// holds reports whether there are prices, and each can mean only one amount whatever its page shows.
func (s soundPrices) holds(prices []catalog.Price) bool {
	if len(prices) == 0 {
		return false
	}
	sound, known := s[&prices[0]]
	if !known {
		sound = !slices.ContainsFunc(prices, func(p catalog.Price) bool { return p.Unsure || p.Fault() != "" })
		s[&prices[0]] = sound
	}
	return sound
}

func judgePrice(in *check.Input, f *check.Finding, item *catalog.Item, variant *catalog.Variant, stated catalog.Price) (compliant bool) {
	fault := stated.Fault()
	if amount, _ := stated.Amount(); fault == "" && stated.Unsure && amount != 0 {
		switch {
		case item.Page != nil && views(in).Of(item).Shows(amount):
		case item.Page != nil && views(in).Of(item).Shows(amount/100):
			fault = "is in minor units, as its page shows, and nothing says so"
		default:
			f.Gap("The feed's prices are whole numbers, and nothing says whether of major or minor units.", "Name the unit in the field or in the API description.")
			return false
		}
	}
	if fault != "" {
		violation(f, stated.Place, "an ISO 4217 currency, and a plain decimal or whole minor units", "the price %s of %s %s", quote(stated.Text), label(item.Name, variant), fault)
	}
	return fault == ""
}
