package checkout

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/bill"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const catalogLines = "actions:\n  catalog:\n    http: {url: /products}\n    items: $.products[*]"

type reader struct{ *check.Input }

func (r reader) Answer(address string) *evidence.Exchange { return r.Read(address).Exchange }

func wantFeeds(in *check.Input) []string {
	if in.Plan.Sandbox == nil {
		return nil
	}
	var wanted []string
	for _, source := range catalog.Sources(in.Site) {
		wanted = append(wanted, source.URL)
	}
	return wanted
}

// publicOffer finds a variant in the feeds that the site publishes.
func publicOffer(f *check.Finding, feeds []*catalog.Feed, id string) (bill.Offer, bool) {
	stocks := map[catalog.Stock]bill.Stock{catalog.InStock: bill.InStock, catalog.OutOfStock: bill.SoldOut}
	for _, feed := range feeds {
		for _, record := range feed.Records {
			for _, variant := range record.Variants {
				if (variant.ID != id && variant.SKU != id && (record.ID != id || len(record.Variants) > 1)) || len(variant.Prices) == 0 {
					continue
				}
				f.Saw(feed.Exchange)
				amount, known := variant.Prices[0].Amount()
				return bill.Offer{Price: bill.Amount{Value: amount, Known: known}, Currency: strings.ToUpper(variant.Prices[0].Currency), Stock: stocks[variant.Stock()]}, true
			}
		}
	}
	return bill.Offer{}, false
}

func judgeFeed(in *check.Input, f *check.Finding) {
	control, trials := controlled(f.Trials(in, feed))
	if len(trials) == 0 {
		return
	}
	var records []any
	if last := trials[len(trials)-1]; last.Name == "catalog" {
		for _, page := range last.Calls {
			records = append(records, page.Items...)
		}
		f.Metric("allowed_lag_seconds", last.Notes["waited_seconds"])
		trials = trials[:len(trials)-1]
	}
	feeds := catalog.Read(in.Site, reader{in}).Feeds
	compared := 0
	for _, trial := range trials {
		product := jsonvalue.Text(trial.Notes["product"])
		offer, found := bill.FindOffer(records, product)
		if !found || !offer.Price.Known {
			offer, found = publicOffer(f, feeds, product)
		}
		switch call := trial.Call(labelCart); {
		case !found || !offer.Price.Known:
			f.NeedsPlan(fmt.Sprintf("No feed that was read gives a price for %s.", product), catalogLines)
		case f.Decided(call) && compare(f, call, control, product, offer):
			compared++
		}
	}
	f.Ratio("mismatches", len(f.Failures), "compared_variants", compared)
	f.Summarise("%d of %d variants differ between the feed and checkout in price or stock.", len(f.Failures), compared)
}

// compare judges one variant's checkout against its offer, and reports whether they could be compared.
func compare(f *check.Finding, call, control *evidence.Call, product string, offer bill.Offer) bool {
	b := bill.Read(call)
	line := lineFor(b, product)
	words := call.Code + " " + call.Message + " " + strings.Join(newNotices(b, control), " ")
	soldOut := bill.HasAny(words, "stock", "sold", "unavailable", "inventory") || (line != nil && line.Unavailable)
	switch {
	case soldOut && offer.Stock == bill.InStock:
		f.Broke(call, product+" is in stock, as the feed says", "checkout cannot supply it: %s", strings.TrimSpace(words))
	case offer.Stock == bill.SoldOut && (soldOut || call.Outcome == evidence.Refused):
	case soldOut || call.Outcome == evidence.Refused:
		f.NeedsPlan(fmt.Sprintf("A cart with %s was %s.", product, call.Describe()), stockedLines)
		return false
	case line == nil || !line.Unit.Known:
		unread(f, call, "no unit price was found for "+product, "line_product", "unit_price")
		return false
	case offer.Stock == bill.SoldOut:
		f.Broke(call, product+" is out of stock, as the feed says", "checkout offers it")
	case !line.Unit.Same(offer.Price) || (offer.Currency != "" && b.Currency != "" && offer.Currency != b.Currency):
		f.Broke(call, fmt.Sprintf("%s at the feed's price of %s %s", product, offer.Price, offer.Currency), "checkout asks %s %s", line.Unit, b.Currency)
	case offer.Stock == bill.Unstated:
		f.Gap("The feed does not say whether "+product+" is in stock.", "Give each variant an availability in the feed.")
	}
	return true
}
