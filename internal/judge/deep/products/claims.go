package products

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

// A claim is a statement about a product that needs evidence.
type claim struct {
	catalog.Place
	item *catalog.Item
	text string
	// evidence is the address that backs it, or "".
	evidence string
	// expires is the last day that the claim itself names, or zero.
	expires  time.Time
	inactive bool
}

type claimsKey struct{}

func claims(in *check.Input) []claim {
	return check.Shared(in, claimsKey{}, func(in *check.Input) []claim {
		var found []claim
		productPages := map[string]bool{}
		for _, item := range withOwnPage(in) {
			productPages[check.Normal(item.Page.Exchange.URL)] = true
		}
		for _, item := range withOwnPage(in) {
			marked := certifications(item)
			found = slices.Concat(found, marked, wordedClaims(in.Site, item, marked, productPages))
		}
		return found
	})
}

func certifications(item *catalog.Item) []claim {
	var found []claim
	for _, record := range item.Records {
		if record.Thing == nil || record.Exchange != item.Page.Exchange {
			continue
		}
		for _, holder := range append([]*schemaorg.Thing{record.Thing}, record.Thing.Things("hasVariant")...) {
			for _, value := range holder.Properties["hasCertification"] {
				c := claim{Place: record.Place, item: item, text: value.Text}
				reference := value.Text
				if thing := value.Thing; thing != nil {
					reference = cmp.Or(thing.Text("url"), thing.Text("sameAs"), thing.ID)
					c.text = cmp.Or(thing.Text("name"), thing.Text("certificationIdentification"), "Certification")
					c.expires = firstDate(thing.Text("expires"))
					c.inactive = strings.HasSuffix(thing.Text("certificationStatus"), "Inactive")
				}
				if address, err := item.Page.URL.Parse(reference); err == nil && strings.Contains(reference, "/") && mention.IsWeb(address) {
					c.evidence = address.String()
				}
				found = append(found, c)
			}
		}
	}
	return found
}

// wordedClaims takes for a claim's evidence a link in its own block, else one on the page that is called evidence, else the markup's.
func wordedClaims(s *site.Site, item *catalog.Item, marked []claim, productPages map[string]bool) []claim {
	p := item.Page
	linked, aboutOthers := map[int]string{}, map[int]bool{}
	var onPage string
	var reader shoptalk.Reader
	own := check.Normal(p.Exchange.URL)
	for _, link := range p.Links {
		if link.Region != page.Body || !mention.IsWeb(link.URL) {
			continue
		}
		switch address := check.Normal(link.URL.String()); {
		case address == own:
		case productPages[address]:
			aboutOthers[link.Block] = true
		case reader.Read(link.Text).Has("evidence"):
			linked[link.Block], onPage = address, cmp.Or(onPage, address)
		default:
			linked[link.Block] = cmp.Or(linked[link.Block], address)
		}
	}
	for _, certification := range marked {
		onPage = cmp.Or(onPage, certification.evidence)
	}
	var found []claim
	for i, block := range p.Blocks {
		if text := reader.Read(block.Text); block.Region == page.Body && !aboutOthers[i] && asserts(text, block) {
			place := catalog.Place{Exchange: p.Exchange, Selector: catalog.Locate(s, p, block.Text)}
			found = append(found, claim{Place: place, item: item, text: block.Text, evidence: cmp.Or(linked[i], onPage), expires: expiry(text)})
		}
	}
	return found
}

// asserts leaves out questions, denials, and labels that only head a claim.
func asserts(text shoptalk.Text, block page.Block) bool {
	const negationReach = 20
	if strings.HasSuffix(text.Source, "?") || block.Heading > 1 {
		return false
	}
	return slices.ContainsFunc(text.Find("claim"), func(span shoptalk.Span) bool {
		answer := catalog.Attribute{Value: text.Source[span.End:]}
		return !answer.Negative() && !answer.Unknown() && !shoptalk.Read(text.Source[max(0, span.Start-negationReach):span.Start]).Has("negation")
	})
}

// expiry returns the latest date that follows words such as "valid until".
func expiry(text shoptalk.Text) (latest time.Time) {
	const reach = 40
	for _, span := range text.Find("expiry") {
		if date := firstDate(text.Source[span.End:min(len(text.Source), span.End+reach)]); date.After(latest) {
			latest = date
		}
	}
	return latest
}

// firstDate reads the first date in a text that can be read only one way.
func firstDate(text string) time.Time {
	list := words.Split(text)
	list = slices.DeleteFunc(list, func(w words.Word) bool { return slices.Contains([]string{"st", "nd", "rd", "th"}, w.Folded) })
	for i := 0; i+2 < len(list); i++ {
		spaced := list[i].Folded + " " + list[i+1].Folded + " " + list[i+2].Folded
		var readings []time.Time
		for _, layout := range []string{"2006 1 2", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006", "2 1 2006", "1 2 2006"} {
			if date, err := time.Parse(layout, spaced); err == nil {
				readings = append(readings, date)
			}
		}
		if len(readings) > 0 {
			return slices.MaxFunc(readings, time.Time.Compare)
		}
	}
	return time.Time{}
}

func wantEvidence(in *check.Input) []string {
	var wanted []string
	for _, c := range claims(in) {
		if c.evidence != "" {
			wanted = append(wanted, c.evidence)
		}
	}
	return bounded(wanted)
}

func judgeClaims(in *check.Input, f *check.Finding) {
	pages := withOwnPage(in)
	for _, item := range pages {
		f.Saw(item.Page.Exchange)
		if !shoptalk.Covers(item.Page.Page) {
			noteLanguage(f, item.Page.Exchange.URL)
		}
	}
	outcomes := map[outcome]int{}
	for _, c := range claims(in) {
		outcomes[judgeClaim(in, f, c)]++
	}
	total := len(claims(in))
	f.Ratio("traceable_claims", outcomes[traceable], "sampled_claims", total)
	f.Metric("expired_claims", outcomes[expired])
	f.Metric("unsupported_claims", outcomes[unsupported])
	f.Summarise("%d of %d claims on %d product pages lead to current evidence.", outcomes[traceable], total, len(pages))
	if total == 0 {
		f.NeedsPlan("No certification, safety or performance claim was found.", check.NotApplicableLines("FACT-03", "We make no certification, safety or performance claims."))
		return
	}
	f.Sampled("product pages", len(pages), wantedProducts)
}

type outcome int

const (
	untraced outcome = iota
	traceable
	expired
	unsupported
)

func judgeClaim(in *check.Input, f *check.Finding, c claim) outcome {
	const expected = "a link to current evidence for this product"
	answer := in.Read(c.evidence).Exchange
	f.Saw(answer)
	text := evidenceText(in, c.evidence)
	last := cmp.Or(expiry(shoptalk.Read(text)), c.expires)
	if !c.expires.IsZero() && c.expires.Before(last) {
		last = c.expires
	}
	switch {
	case c.inactive:
		violation(f, c.Place, expected, "%s is marked as inactive", quote(c.text))
		return expired
	case !last.IsZero() && last.AddDate(0, 0, 1).Before(in.CheckedAt):
		violation(f, c.Place, expected, "the evidence for %s expired on %s", quote(c.text), last.Format(time.DateOnly))
		return expired
	case c.evidence == "":
		violation(f, c.Place, expected, "%s links to nothing", quote(c.text))
		return unsupported
	case isGone(in, c.evidence):
		violation(f, c.Place, expected, "%s links to %s, which does not exist", quote(c.text), c.evidence)
		return unsupported
	case text == "":
		noteUnread(in, f, "The evidence", c.evidence)
	case !namesItem(text, c.item):
		f.Gap("The evidence at "+c.evidence+" does not name "+quote(c.item.Name)+".", "Link evidence that names the product or its SKU, or check its scope by hand.")
	default:
		return traceable
	}
	return untraced
}

func isGone(in *check.Input, address string) bool {
	if p := in.Page(address); p != nil {
		return p.NotFound
	}
	answer := in.Read(address).Exchange
	return answer.Gone()
}

// evidenceText is empty for what cannot be read as text, such as a PDF.
func evidenceText(in *check.Input, address string) string {
	if p := in.Page(address); p != nil {
		var text strings.Builder
		for _, block := range p.Blocks {
			if block.Region == page.Body {
				text.WriteString(block.Text + "\n")
			}
		}
		return text.String()
	}
	answer := in.Read(address).Exchange
	if answer != nil && answer.OK() && (strings.HasPrefix(answer.MediaType(), "text/") || strings.HasSuffix(answer.MediaType(), "json")) {
		return string(answer.Body)
	}
	return ""
}

func namesItem(text string, item *catalog.Item) bool {
	document := passage{text: text}
	return document.says(item.Name) || slices.ContainsFunc(item.Variants(), func(v *catalog.Variant) bool { return document.says(v.SKU) })
}
