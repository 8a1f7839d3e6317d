package kind

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/vocab"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site/sitetest"
)

var ld = sitetest.JSONLD

func TestGroupsMatchTheRulesAndTheVocabularies(t *testing.T) {
	named := map[string]bool{}
	for _, term := range vocab.Terms() {
		if role, id, _ := strings.Cut(term.List, "."); role == "trade" || role == "hint" {
			named[id] = true
			if ofGroup(id, "").Group == "" {
				t.Errorf("%s.txt: %s is not a group", term.Language, term.List)
			}
		}
	}
	for _, g := range groups() {
		if g.profile == "" || g.Example == "" || !named[g.ID] {
			t.Errorf("group %+v lacks a profile, an example type or words", g)
		}
	}
}

func TestDetectFromPages(t *testing.T) {
	for content, want := range map[string]string{
		ld(`{"@type":"Dentist","name":"A"}`) + "<title>Hotel</title>":       "appointments/dental",
		ld(`{"@type":["BarOrPub","MusicVenue"],"name":"A"}`):                "venues/venues",
		ld(`{"@type":"Pharmacy","name":"A"}`):                               "shop/shop",
		ld(`{"@type":"Winery","name":"A"}`):                                 "food/bar",
		ld(`{"@type":"Locksmith","name":"A"}`):                              "trades/trades",
		ld(`{"@type":"LocalBusiness","name":"A"}`):                          "general/",
		ld(`{"@type":"Event","location":{"@type":"Museum","name":"B"}}`):    "general/",
		ld(`{"@type":"Product","name":"A","sku":"1","offers":{"price":4}}`): "shop/shop",
		`<meta property="product:price:amount" content="4">`:                "shop/shop",
		"<title>Apex Dental Supplies</title>":                               "shop/shop",
		"<title>Noleggio pulmini Rossi</title>":                             "stay/transport",
		"<title>Recreatiewoning Duinzicht</title>":                          "stay/stay",
		"<title>Boksschool De Ring</title>":                                 "memberships/fitness",
		"<title>Casa de festas Aurora</title>":                              "venues/venues",
		"<title>Smith Solicitors</title>":                                   "appointments/legal",
		"<title>Fahrschule Kern</title>":                                    "classes/education",
		"<title>Boulangerie Martin</title>":                                 "food/bakery",
		"<title>Fontanería López</title>":                                   "trades/trades",
		"<title>Pousada do Sol</title>":                                     "stay/stay",
		"<title>Palestra Olimpia</title>":                                   "memberships/fitness",
		"<title>Bloemenwinkel Roos</title><h1>Uw bloemist</h1>":             "shop/florist",
		"<title>Booking software for dentists</title>":                      "general/software-ai",
		"<title>Acme</title><p>We are next to the cinema.":                  "general/",
		"<title>Hotel and restaurant</title>":                               "stay/stay",
		"<title>Restaurant and hotel</title>":                               "food/restaurant",
		"<title>Ruiz</title><h1>Asesoría legal para empresas</h1>":          "appointments/legal",
		"<title>Fryzjer Kowalski</title>":                                   "appointments/hair-beauty",
		"<title>Ремонт квартир под ключ</title>":                            "trades/trades",
		"<title>Lunds Trafikskola</title>":                                  "classes/education",
		"<title>Tandlæge Holm</title>":                                      "appointments/dental",
		"<title>Bergen Bakeri</title>":                                      "food/bakery",
		"<title>DENİZ PANSİYON</title>":                                     "stay/stay",
		"<title>Květinářství Eva</title>":                                   "shop/florist",
		"<title>さくら歯科クリニック</title>":                                         "appointments/dental",
		"<title>阳光健身房</title>":                                              "memberships/fitness",
		"<title>서울미용실</title>":                                              "appointments/hair-beauty",
	} {
		got := Detect(sitetest.New(content), "", nil, false)
		if got.Profile+"/"+got.Group != want || got.Reason == "" || got.SchemaType == "" || !got.Listed {
			t.Errorf("%s: got %+v, want %s", content, got, want)
		}
	}
}

func TestOtherPagesSpeakOnlyForAThinHomePage(t *testing.T) {
	const other = "<p>Our plumbers fix boilers and leaks.<p>Ask an electrician for a free quote."
	for home, want := range map[string]string{"<h1>Acme</h1>": "trades", strings.Repeat("<p>Acme", thinPage): "general"} {
		if got := Detect(sitetest.New(home, other), "", nil, false); got.Profile != want {
			t.Errorf("%s: got %+v, want %s", home, got, want)
		}
	}
}

func TestChosenProfileKeepsOnlyItsOwnGroups(t *testing.T) {
	s := sitetest.New("<title>Crumb Bakery</title>")
	for profile, group := range map[string]string{"food": "bakery", "shop": ""} {
		if got := Detect(s, profile, nil, true); got.Profile != profile || got.Group != group {
			t.Errorf("chose %s: got %+v", profile, got)
		}
	}
}

func TestDoorsDecideLast(t *testing.T) {
	books := map[string]report.State{"book": report.Yes}
	for want, got := range map[string]Result{
		"shop":         Detect(sitetest.New(), "", nil, true),
		"appointments": Detect(sitetest.New(), "", books, false),
		"general":      Detect(sitetest.New(), "", map[string]report.State{"book": report.No}, false),
		"stay":         Detect(sitetest.New("<title>Sea View Hotel</title>"), "", books, true),
	} {
		if got.Profile != want {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestSellersOfUnlistedGoodsAreShops(t *testing.T) {
	for title, want := range map[string]string{"Ridge Firearms": "shop", "Tabacaria Central": "shop", "Fast Bail Bonds": "general"} {
		if got := Detect(sitetest.New("<title>"+title+"</title>"), "", nil, false); got.Profile != want || got.Listed {
			t.Errorf("%s: got %+v, want an unlisted %s", title, got, want)
		}
	}
}

func TestListed(t *testing.T) {
	for content, want := range map[string]bool{
		ld(`{"@type":"Casino","name":"A"}`):                               false,
		"<title>Cloud Nine Vape Shop</title>":                             false,
		"<title>Fast Bail Bonds</title>":                                  false,
		"<title>Sportwetten Max</title>":                                  false,
		"<title>Armurerie Dupont</title>":                                 false,
		"<title>Sea View Hotel</title><p>Near the casino. No tobacco.":    true,
		"<title>Hotel Casino Park</title><h1>Rooms</h1>":                  true,
		"<title>Gambling counselling</title><h1>Talk to a therapist</h1>": true,
		"<title>Acme</title><p>We never advertise gambling or firearms.":  true,
	} {
		for _, chosen := range []string{"", "shop"} {
			if got := Detect(sitetest.New(content), chosen, nil, false); got.Listed != want {
				t.Errorf("%s: listed is %v", content, got.Listed)
			}
		}
	}
}
