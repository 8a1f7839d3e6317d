package products

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

// A question is one thing that a buyer asks of the terms.
type question string

const (
	window     question = "time limit"
	exclusions question = "exclusions"
	cost       question = "cost"
	warranty   question = "warranty"
	notice     question = "notice"
	fee        question = "fee"
)

// A termsPage is what one page says of returns, cancelling and warranty.
type termsPage struct {
	*site.Page
	answered map[question]bool
	// leads are the links that may go to terms; sure are those of them that say so.
	leads, sure []string
	covered     bool
}

type termsKey struct{ *page.Page }

func readTerms(in *check.Input, p *site.Page) *termsPage {
	return site.Derived(in.Site, termsKey{p.Page}, func() *termsPage {
		terms := &termsPage{Page: p, answered: map[question]bool{}, covered: shoptalk.Covers(p.Page)}
		terms.readText()
		terms.readMarkup()
		terms.readLinks()
		return terms
	})
}

func (t *termsPage) note(q question, answered bool) { t.answered[q] = t.answered[q] || answered }

func (t *termsPage) readText() {
	// reach is how many blocks a mention of returns speaks for.
	const reach = 6
	onReturns, onWarranty := 0, 0
	var reader shoptalk.Reader
	for _, block := range t.Blocks {
		if block.Region != page.Body {
			continue
		}
		text := reader.Read(block.Text)
		// A subheading such as "Exceptions" stays on the subject.
		if block.Heading > 0 && !text.Has("terms.exclusions", "terms.cost") {
			onReturns, onWarranty = 0, 0
		}
		if text.Has("policy.subject", "policy.name", "policy.terms", "policy.link", "terms.return") {
			onReturns = reach
		}
		if text.Has("terms.warranty") {
			onWarranty = reach
		}
		if onReturns > 0 && block.Heading == 0 {
			t.readRule(text)
		}
		t.note(warranty, onWarranty > 0 && text.Has("terms.scope"))
		onReturns, onWarranty = onReturns-1, onWarranty-1
	}
}

// readRule reads a block about returning or cancelling. That an order is free to cancel says nothing of returns.
func (t *termsPage) readRule(text shoptalk.Text) {
	hasSum := len(price.Find(text.Source)) > 0 || strings.Contains(text.Source, "%")
	timed := text.Has("policy.period", "terms.none")
	costed := text.Has("terms.cost") || hasSum && text.Has("policy.subject", "terms.return")
	t.note(notice, timed)
	t.note(fee, costed)
	if !text.Has("terms.cancel") || text.Has("terms.return") {
		t.note(window, timed)
		t.note(cost, costed)
		t.note(exclusions, text.Has("terms.exclusions"))
	}
}

func (t *termsPage) readMarkup() {
	schemaorg.Walk(t.Things, func(thing *schemaorg.Thing) {
		category := thing.Text("returnPolicyCategory")
		refused := strings.HasSuffix(category, "NotPermitted")
		t.note(window, thing.Has("merchantReturnDays") || refused || strings.HasSuffix(category, "UnlimitedWindow"))
		t.note(cost, thing.Has("returnFees") || thing.Has("returnShippingFeesAmount") || refused)
		t.note(exclusions, refused || thing.Is("MerchantReturnPolicy") && thing.Has("itemCondition"))
		t.note(warranty, thing.Has("durationOfWarranty") || thing.Has("warrantyScope"))
		if link := thing.Text("merchantReturnLink"); link != "" {
			if address, err := t.URL.Parse(link); err == nil && mention.IsWeb(address) {
				t.sure = append(t.sure, address.String())
			}
		}
	})
}

func (t *termsPage) readLinks() {
	var reader shoptalk.Reader
	for _, link := range t.Links {
		text := reader.Read(link.Text + " / " + link.URL.Path)
		isSure := text.Has("policy.name", "policy.link", "policy.subject", "terms.warranty", "terms.return")
		switch {
		case !isSure && (link.URL.Host != t.URL.Host || !text.Has("policy.legal", "terms.link")):
		case !mention.IsWeb(link.URL) || text.Has("policy.privacy") || check.Normal(link.URL.String()) == check.Normal(t.Exchange.URL):
		case isSure:
			t.sure = append(t.sure, link.URL.String())
		default:
			t.leads = append(t.leads, link.URL.String())
		}
	}
	t.leads = slices.Concat(t.sure, t.leads)
}

// termsAddresses returns where a product's page leads for terms, and where those pages lead on.
func termsAddresses(in *check.Input, p *site.Page) []string {
	addresses := bounded(readTerms(in, p).leads)
	for _, address := range slices.Clone(addresses) {
		if linked := in.Page(address); linked != nil && linked.URL.Host == p.URL.Host {
			addresses = append(addresses, slices.DeleteFunc(slices.Clone(readTerms(in, linked).sure), func(next string) bool {
				return isTranslation(in.Page(next), linked)
			})...)
		}
	}
	return bounded(addresses)
}

// isTranslation spots what a language switcher leads to, which a buyer of the first language cannot be expected to read.
func isTranslation(p, of *site.Page) bool {
	return p != nil && p.Lang != "" && of.Lang != "" && !strings.EqualFold(p.Lang[:min(2, len(p.Lang))], of.Lang[:min(2, len(of.Lang))])
}

// returnable lists the items whose page was read, but for food from a menu.
func returnable(in *check.Input) []*catalog.Item {
	return slices.DeleteFunc(slices.Clone(catalogue(in).Items), func(item *catalog.Item) bool {
		return item.Page == nil || item.Page.Shell || len(item.Records) > 0 && item.Records[0].Kind == catalog.Dish
	})
}

func wantTerms(in *check.Input) []string {
	var wanted []string
	for _, item := range returnable(in) {
		wanted = append(wanted, termsAddresses(in, item.Page)...)
	}
	return bounded(wanted)
}

func judgeTerms(in *check.Input, f *check.Finding) {
	items, answered, total := returnable(in), 0, 0
	reported := map[*site.Page]bool{}
	for _, item := range items {
		subject, questions := "return", []question{window, exclusions, cost, warranty}
		if in.Profile == "service" || len(item.Records) > 0 && item.Records[0].Kind == catalog.Service {
			subject, questions = "cancellation", []question{notice, fee}
		}
		open, doubts := openQuestions(in, f, item.Page, questions)
		total += len(questions)
		answered += len(questions) - len(open)
		switch {
		case len(open) == 0 || reported[item.Page]:
		case len(doubts.Gaps) > 0:
			f.Gaps = append(f.Gaps, doubts.Gaps...)
		default:
			violation(f, catalog.Place{Exchange: item.Page.Exchange, Selector: "body"}, subject+" terms on the page or linked from it",
				"neither the page of %s nor those it links give: %s%s", quote(item.Name), strings.Join(open, ", "), deadLink(in, item.Page))
		}
		reported[item.Page] = true
	}
	if len(items) < wantedProducts && slices.ContainsFunc(catalogue(in).Items, pageUnread) {
		f.Gap("Some product pages could not be read.", "Serve each product's page, with its links in the HTML.")
	}
	f.Ratio("sourced_answers", answered, "applicable_answers", total)
	f.Sampled("products", len(items), wantedProducts)
	f.Summarise("%d of %d answers on returns, cancelling and warranty can be reached from %d products.", answered, total, len(items))
}

// deadLink names a link to terms that leads nowhere, since mending it may be the whole fix.
func deadLink(in *check.Input, p *site.Page) string {
	for _, address := range readTerms(in, p).sure {
		if isGone(in, address) {
			return "; its link to " + address + " is dead"
		}
	}
	return ""
}

// openQuestions returns what no page answers, and the reasons why an answer may have been missed.
func openQuestions(in *check.Input, f *check.Finding, p *site.Page, questions []question) (open []string, doubts check.Finding) {
	f.Saw(p.Exchange)
	pages := []*termsPage{readTerms(in, p)}
	for _, address := range termsAddresses(in, p) {
		switch linked := in.Page(address); {
		case isGone(in, address):
		case linked == nil || linked.Shell:
			noteUnread(in, &doubts, "The page of terms", address)
		default:
			pages = append(pages, readTerms(in, linked))
		}
	}
	if i := slices.IndexFunc(pages, func(t *termsPage) bool { return !t.covered }); i >= 0 {
		noteLanguage(&doubts, pages[i].Exchange.URL)
	}
	for _, q := range questions {
		if i := slices.IndexFunc(pages, func(t *termsPage) bool { return t.answered[q] }); i >= 0 {
			f.Saw(pages[i].Exchange)
		} else {
			open = append(open, string(q))
		}
	}
	return open, doubts
}
