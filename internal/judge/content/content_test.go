package content

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site/sitetest"
)

var ld = sitetest.JSONLD

// nextPage parts the pages of a case.
const nextPage = "\f"

// cases holds sites under the state that they should give.
type cases map[report.State][]string

func (c cases) check(t *testing.T, id string) {
	t.Helper()
	for want, sites := range c {
		for _, pages := range sites {
			got := capability.Merge(Read(sitetest.New(strings.Split(pages, nextPage)...)).Findings)[id]
			if got.State != want {
				t.Errorf("%s is %s, want %s, for %s\n%v", id, got.State, want, pages, got.Sources)
			}
			for _, source := range got.Sources {
				if !strings.HasPrefix(source.URL, sitetest.Home) || source.Detail == "" || source.ObservedAt.IsZero() {
					t.Errorf("incomplete source %+v for %s", source, pages)
				}
			}
		}
	}
}

func TestFind(t *testing.T) {
	const place, open = `"address":{"streetAddress":"1 Mill Lane"}`, `"openingHours":"Mo-Fr 09:00-17:00"`
	cases{
		report.Yes: {
			ld(`{"@type":"Bakery","name":"Crumb",` + place + `,` + open + `}`),
			ld(`{"@type":"Bakery","name":"Crumb","geo":{"latitude":53.8,"longitude":-1.5},"openingHoursSpecification":{"opens":"09:00","closes":"17:00"}}`),
			ld(`{"@type":"Bakery","@id":"https://a.example/#b","name":"Crumb",`+place+`}`) + nextPage + ld(`{"@type":"Bakery","@id":"https://a.example/#b",`+open+`}`),
			`<div itemscope itemtype="https://schema.org/Bakery"><b itemprop="name">Crumb</b><p itemprop="address">1 Mill Lane</p><meta itemprop="openingHours" content="Mo-Su"></div>`,
		},
		report.Partial: {
			ld(`{"@type":"Bakery","name":"Crumb",` + place + `,"openingHours":""}`),
			ld(`{"@type":"Bakery","name":"Crumb",` + place + `,"openingHours":"Call us"}`),
			ld(`{"@type":"Bakery","name":"Crumb","address":{"addressCountry":"GB"},"geo":{"latitude":0,"longitude":0},` + open + `}`),
			ld(`{"@type":"Bakery","name":"Crumb",` + place + `},{"@type":"Store","name":"Other",` + open + `}`),
		},
		report.No: {
			`<h1>Crumb</h1><p>1 Mill Lane, Leeds LS1 4AB</p><p>Mon-Fri 9-5</p>`,
			ld(`{"@type":"Bakery","name":" ",` + place + `,` + open + `}`),
			ld(`{"@type":"Event","name":"Gig","location":{"@type":"MusicVenue","name":"Hall",` + place + `,` + open + `}}`),
		},
	}.check(t, capability.Find)
}

func TestCatalogue(t *testing.T) {
	cases{
		report.Yes: {
			ld(`{"@type":"Product","name":"Rye","offers":{"@type":"Offer","price":4.2,"priceCurrency":"EUR"}}`),
			ld(`{"@type":"ProductGroup","name":"Cap","hasVariant":{"@type":"Product","offers":{"price":"9"}}}`),
			ld(`{"@type":"Service","name":"Cut","offers":{"@type":"AggregateOffer","lowPrice":"20"}}`),
			ld(`{"@type":"Store","makesOffer":{"@type":"Offer","itemOffered":{"name":"Fitting"},"priceSpecification":{"price":"12,50"}}}`),
		},
		report.Partial: {
			ld(`{"@type":"Service","name":"Cut"}`),
			ld(`{"@type":"Product","name":"Rye","offers":{"@type":"Offer","price":"0.00"}}`),
			`<li>Waschen 12,50 €<li>Schneiden 30,-<li>Färben ab 45 Euro`,
			`<h3>Basic</h3><div>€</div><div>9</div><h3>Plus</h3><div>€</div><div>19</div><h3>Max</h3><div>€</div><div>29</div>`,
			`<h3>Free</h3><p>$0<h3>Pro</h3><p>$4<h3>Annual</h3><p>$40<p>Save 17%`,
			`<h2>Notre carte</h2><table><tr><td>Soupe<td>6,50<tr><td>Quiche<td>9,00<tr><td>Tarte<td>5,50</table>`,
			`<h2>Menu</h2><li>Soup 7<li>Burger 14<li>Steak 26<li>Salad 9,5<li>Pie 8`,
			`<li>カット4,000円<li>カラー6,500円<li>パーマ8,000円`, `<li>Tea 20/-<li>Dosa 60/-<li>Thali 150/-`,
			`<p>Corte 15 €</p><p>Tinte 30 €</p>` + nextPage + `<p>Peinado 20 €</p>`,
		},
		report.No: {
			ld(`{"@type":"Restaurant","name":"Olive","priceRange":"£10-£30","hasMenu":"https://a.example/menu"}`),
			ld(`{"@type":"Review","itemReviewed":{"@type":"Product","name":"Phone"}}`),
			`<p>Cut £20</p><p>Colour £40</p>` + nextPage + `<p>Cut £20</p>`,
			`<p>In town, delivery is free from £50</p><p>County orders are delivered free from £80</p><p>Furniture ships free from £200</p>`,
			`<p>Im Ort ist die Lieferung kostenlos ab 20 €</p><p>Im Kreis kostenlose Lieferung ab 50 €</p><p>Bundesweit gratis Lieferung ab 90 €</p>`,
			`<p>Free shipping over $50</p><p>Save $10 today</p><p>We raised $2,000</p><p>Subtotal $12.00</p>`,
			`<h1>Get it for $49</h1><p>Lifetime licence $49</p><p>Buy today, $49</p>`,
			`<li>Soup 7<li>Burger 14<li>Steak 26<li>Salad 9<li>Pie 8`,
			`<h2>Rates</h2><li>Red room 1<li>Blue room 2<li>Loft 3<li>Barn 4<li>Hut 5`,
			`<li>Nightly rate: €0<li>Linen: €0<li>Pets: €0<li>Cot: €0<li>Tourist tax €2 or €1`,
			`<p>Alpha 4.95</p><p>Beta 4.80</p><p>Gamma 4.75</p>`,
			`<h2>Menu</h2><p>Montag 9.00 bis 18.00</p><p>Dienstag 9.00 bis 17.00</p><p>Freitag 9.00 bis 14.30</p>`,
		},
	}.check(t, capability.Catalogue)
}

func TestAvailability(t *testing.T) {
	const stock = `"name":"A","offers":{"price":"4","availability":"https://schema.org/OutOfStock"}}`
	cases{
		report.Yes: {ld(`{"@type":"Product",` + stock)},
		report.No:  {ld(`{"@type":"Service",` + stock), ld(`{"@type":"Product","name":"A","offers":{"price":"4","availability":""}}`)},
	}.check(t, capability.Availability)
}

func TestPolicies(t *testing.T) {
	cases{
		report.Yes: {
			ld(`{"@type":"MerchantReturnPolicy","merchantReturnDays":30}`),
			ld(`{"@type":"Question","name":"Can I cancel?","acceptedAnswer":{"text":"Yes, up to 48 hours before."}}`),
			`<p>Please give 24 hours' notice to cancel.`, `<p>Tickets are non-refundable.`, `<p>30-day money-back guarantee`,
			`<h2>Cancellations</h2><p>Less than 2 days: the full fee.`,
			`<p>Bei Buchung ist eine Anzahlung von 20 % fällig.`, `<p>Annulation gratuite la veille.`,
			`<p>Tienes 14 días para devolver tu pedido.`, `<p>Cancelamentos com 48 horas de antecedência.`,
			`<p>Need to cancel? Please give us 24 hours' notice.`, `<h2>Storno</h2><p>29 bis 15 Tage: 50 %`,
			`<p>No cancellation fees.`, `<p>Zwrot towaru w ciągu 14 dni.`, `<p>Avbokning senast 24 timmar innan.`, `<p>当日のキャンセル料は100%です。`,
			`<p>È richiesta una caparra di 50 €.`, `<p>U heeft 14 dagen bedenktijd.`,
		},
		report.Partial: {
			`<a href="/r">Returns</a>`, `<a href="/policies/refund-policy">More</a>`, `<a href="/w">Widerrufsbelehrung</a>`,
			`<h2>Cancellations</h2><p>Please get in touch.`, `<p>$9 a month after 14 days, cancel anytime`,
			`<footer>Refund policy | 24 hours support</footer>`, ld(`{"@type":"MerchantReturnPolicy"}`),
		},
		report.No: {
			`<a href="/privacy">Privacy policy</a> <a href="/c">Cookie policy</a> <a href="/t">Terms</a>`,
			`<p>We aim to return your call within 24 hours.`, `<p>Tax returns from £150.`, `<p>Returns of 8% a year.`,
			`<p>Noise cancelling, with 30 hours of battery.`, `<p>Call us to cancel. We are open 7 days.`,
			`<p>Get your deposit back, from $200.`, `<p>Build resilience in 8 weeks.`, `<p>Easy to reschedule, 7 days a week.`,
			`<p>Die Krankenkasse erstattet 80 % der Kosten.`, `<p>Our summer show returns in 2 weeks.`,
			`<p>Il menù della casa è per gli amici che sono alla nostra tavola: prenota con 24 ore di anticipo il piatto dei nonni.`,
			`<p>La cancellazione dei dati avviene entro 30 giorni.`,
			`<title>Datenschutzerklärung</title><p>Ein Widerruf wird binnen 30 Tagen bearbeitet.`,
		},
	}.check(t, capability.Policies)
}

func TestPay(t *testing.T) {
	cases{
		report.Partial: {ld(`{"@type":"Store","paymentAccepted":"Cash, Visa"}`), ld(`{"@type":"Offer","acceptedPaymentMethod":"https://schema.org/Cash"}`)},
		report.No:      {ld(`{"@type":"Store","paymentAccepted":""}`), `<p>We take Visa.`},
	}.check(t, capability.Pay)
}

func TestActions(t *testing.T) {
	for _, known := range actionSteps {
		aimedAt := func(target string) string {
			return ld(`{"@type":"Store","potentialAction":{"@type":"` + known.action + `","target":` + target + `}}`)
		}
		cases{
			report.Partial: {aimedAt(`"/start"`), aimedAt(`{"@type":"EntryPoint","urlTemplate":"https://a.example/start?d={day}"}`)},
			report.No: {
				aimedAt(`""`), aimedAt(`"mailto:a@a.example"`), aimedAt(`"tel:+441"`), aimedAt(`"https://wa.me/441"`),
				aimedAt(`"/.well-known/ucp"`), aimedAt(`{"urlTemplate":"/api","contentType":"application/json"}`),
				ld(`{"@type":"Restaurant","acceptsReservations":true,"potentialAction":{"@type":"SearchAction","target":"/s"}}`),
			},
		}.check(t, known.step)
	}
}

func TestADoorFoundAfterPrepareStillCounts(t *testing.T) {
	for door, want := range map[string]int{"book": 0, "other": 1} {
		s := sitetest.New(ld(`{"@type":"Thing","potentialAction":{"@type":"ReserveAction","target":"/book"}}`))
		Prepare(s)
		s.Doors = []evidence.Door{{Kind: evidence.DoorMCP, URL: sitetest.Home + door}}
		if found := Read(s).Findings; len(found) != want {
			t.Errorf("with a door at /%s: %+v", door, found)
		}
	}
}

func TestAViewOfFewerPagesIsReadByItself(t *testing.T) {
	s := sitetest.New(salon, "<title>About</title><p>We cut hair.")
	if !Read(s).SellsPriced {
		t.Fatal("the price list was not read")
	}
	s.Readable = s.Readable[1:]
	if Read(s).SellsPriced {
		t.Error("a page outside the view was counted")
	}
}

const salon = `<title>Salon Welle | Startseite</title><h1>Salon Welle</h1>
<ul><li>Schneiden ab 30,00 €<li>Färben ..... 45 €<li>Föhnen: 18 €</ul>
<footer>Lindenstraße 4<br>10115 Berlin<br>Tel.: 030 2312 5100<br>Di–Fr 9–18 Uhr</footer>`

func TestFactsFromWords(t *testing.T) {
	got := Read(sitetest.New(salon))
	want := capability.Facts{
		Name: "Salon Welle", URL: sitetest.Home, Telephone: "030 2312 5100",
		Street: "Lindenstraße 4", PostalCode: "10115", Locality: "Berlin", OpeningHours: []string{"Tu-Fr 09:00-18:00"},
		Items: []capability.PricedItem{
			{Name: "Schneiden", Price: "30.00", Currency: "EUR"}, {Name: "Färben", Price: "45", Currency: "EUR"}, {Name: "Föhnen", Price: "18", Currency: "EUR"},
		},
	}
	if !reflect.DeepEqual(got.Facts, want) || got.Structured || !got.SellsPriced || got.Products != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestFactsPreferMarkup(t *testing.T) {
	const comb = `{"@type":"Product","name":"Comb","offers":{"price":"4.20","priceCurrency":"EUR"}}`
	got := Read(sitetest.New(salon+ld(comb+`,{"@type":"HairSalon","name":"Welle","telephone":"+49301",
		"address":{"streetAddress":"Ufer 1","postalCode":"20095","addressLocality":"Hamburg"},
		"openingHoursSpecification":{"dayOfWeek":["https://schema.org/Monday","Tuesday"],"opens":"08:00","closes":"12:00"}}`), ld(comb)))
	want := capability.Facts{
		Name: "Welle", URL: sitetest.Home, Telephone: "+49301", Street: "Ufer 1", PostalCode: "20095", Locality: "Hamburg",
		OpeningHours: []string{"Mo-Tu 08:00-12:00"}, Items: []capability.PricedItem{{Name: "Comb", Price: "4.20", Currency: "EUR"}},
	}
	if !reflect.DeepEqual(got.Facts, want) || !got.Structured || got.Products != 1 {
		t.Errorf("got %+v", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(salon)
	f.Add(`<h2>Returns</h2><p>Within 14 days · 10% fee. £5 €` + ld(`{"@id":"#a","@type":"Offer","offers":{"@id":"#a"},"itemOffered":{"@id":"#a"}}`))
	f.Fuzz(func(t *testing.T, content string) {
		s := sitetest.New(content)
		if first, second := Read(s), Read(s); !reflect.DeepEqual(first, second) {
			t.Fatalf("two readings differ:\n%+v\n%+v", first, second)
		}
	})
}

// BenchmarkRead sets the reading beside a bare parse of the same page.
func BenchmarkRead(b *testing.B) {
	content := salon + strings.Repeat(`<section class="card card-wide"><div class="row"><div class="col"><h3 class="title">Our story</h3>
<p class="lead text-muted">We have cut hair on this corner for years, and <a class="link" href="/team">our team</a> still loves it.</p></div></div></section>`, 200)
	b.Run("read", func(b *testing.B) {
		s := sitetest.New(content)
		for b.Loop() {
			Read(s)
		}
	})
	b.Run("parse", func(b *testing.B) {
		for b.Loop() {
			if _, err := html.Parse(strings.NewReader(content)); err != nil {
				b.Fatal(err)
			}
		}
	})
}
