package score

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/judge/capability"
)

// maxValueWidth keeps a line with a quoted value under 72 columns.
const maxValueWidth = 48

const termsExample = `<h2>Cancellation policy</h2>
<p>Free cancellation up to 24 hours before the start.
After that, and for no-shows, we charge 50% of the price.</p>`

const returnPolicy = `  "@type": "MerchantReturnPolicy",
  "applicableCountry": "GB",
  "returnPolicyCategory":
    "https://schema.org/MerchantReturnFiniteReturnWindow",
  "merchantReturnDays": 30,
  "returnFees": "https://schema.org/FreeReturn"`

// pageRemedy gives the step by markup or words alone, where that is possible.
func (a adviser) pageRemedy(step string) (remedy, bool) {
	var fill filler
	var how, example string
	switch {
	case step == capability.Find:
		how, example = a.text(step).How, fill.business(a.facts)
	case step == capability.Catalogue:
		how, example = a.Pages[step], fill.item(a.itemType(), a.facts.Items, "")
	case step == capability.Availability && a.card.goods && a.thing() == things[capability.Order]:
		how, example = a.Pages[step], fill.item("Product", a.facts.Items, "https://schema.org/InStock")
	case step == capability.Policies && a.card.goods:
		how, example, fill.sampled = a.Pages["returns"], jsonLD(returnPolicy), true
	case step == capability.Policies:
		how, example, fill.sampled = a.Pages[step], termsExample, true
	default:
		return remedy{}, false
	}
	if fill.sampled {
		how += " " + a.Pages["samples"]
	}
	return remedy{how, example, "html"}, true
}

func (a adviser) itemType() string {
	switch {
	case a.card.profile.ID == "food":
		return "MenuItem"
	case a.card.goods:
		return "Product"
	default:
		return "Service"
	}
}

// A filler puts a site's own facts into JSON-LD, and remembers whether it had
// to fall back on a sample.
type filler struct{ sampled bool }

// value quotes a fact. json.Marshal escapes "<", so no fact can end the script element.
func (f *filler) value(fact, sample string) string {
	quoted, err := json.Marshal(strings.Join(strings.Fields(fact), " "))
	// An ampersand is harmless in a script element, and common in names.
	text := strings.NewReplacer(`\\`, `\\`, `\u0026`, "&").Replace(string(quoted))
	if err != nil || text == `""` || utf8.RuneCountInString(text) > maxValueWidth {
		f.sampled = true
		return `"` + sample + `"`
	}
	return text
}

func (f *filler) business(facts capability.Facts) string {
	schemaType := facts.SchemaType
	// Only a place has opening hours.
	if schemaType == "" || schemaType == "Organization" {
		schemaType = "LocalBusiness"
	}
	hours := []string{}
	for _, span := range facts.OpeningHours {
		hours = append(hours, f.value(span, "Mo-Fr 09:00-17:00"))
	}
	if len(hours) == 0 {
		hours = append(hours, f.value("", "Mo-Fr 09:00-17:00"))
	}
	var telephone string
	if facts.Telephone != "" {
		telephone = fmt.Sprintf("\n  \"telephone\": %s,", f.value(facts.Telephone, "Your number"))
	}
	return jsonLD(fmt.Sprintf(`  "@type": %s,
  "name": %s,%s
  "address": {
    "@type": "PostalAddress",
    "streetAddress": %s,
    "postalCode": %s,
    "addressLocality": %s
  },
  "openingHours": [
%s
  ]`, f.value(schemaType, "LocalBusiness"), f.value(facts.Name, "Your name"), telephone,
		f.value(facts.Street, "1 Your Street"), f.value(facts.PostalCode, "AB1 2CD"),
		f.value(facts.Locality, "Your town"), eachLine("    %s", hours, ",\n")))
}

func (f *filler) item(schemaType string, items []capability.PricedItem, availability string) string {
	var item capability.PricedItem
	if len(items) > 0 {
		item = items[0]
	}
	var stock string
	if availability != "" {
		stock = fmt.Sprintf(",\n    \"availability\": %q", availability)
	}
	return jsonLD(fmt.Sprintf(`  "@type": %q,
  "name": %s,
  "offers": {
    "@type": "Offer",
    "price": %s,
    "priceCurrency": %s%s
  }`, schemaType, f.value(item.Name, "What you sell"), f.value(item.Price, "25.00"), f.value(item.Currency, "EUR"), stock))
}

func jsonLD(members string) string {
	return "<script type=\"application/ld+json\">\n{\n  \"@context\": \"https://schema.org\",\n" + members + "\n}\n</script>"
}
