package identity

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/site/sitetest"
)

func TestNodes(t *testing.T) {
	for nodes, want := range map[string]string{
		`{"@type":"Bakery","name":"Crumb"}`:                                                      "Crumb",
		`{"@type":"WebSite","publisher":{"@type":"Organization","name":"Crumb"}}`:                "Crumb",
		`{"@type":"PlumbingService","name":"Pipes","address":"1 Mill Lane"}`:                     "Pipes",
		`{"@type":"Event","location":{"@type":"MusicVenue","name":"The Vault"}}`:                 "The Vault",
		`{"@type":"Event","location":{"@id":"#v"}},{"@id":"#v","@type":"Museum","name":"Other"}`: "",
		`{"@type":"Product","brand":{"@type":"Organization","name":"Maker"}}`:                    "",
		`{"@type":"Review","author":{"@type":"Organization","name":"Paper"}}`:                    "",
		`{"@type":"ItemList","itemListElement":{"@type":"Restaurant","name":"Listed"}}`:          "",
	} {
		var got []string
		for _, node := range Nodes(sitetest.New("<title>Gigs | The Vault</title>" + sitetest.JSONLD(nodes))) {
			got = append(got, node.Text("name"))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%s: got %q, want %q", nodes, got, want)
		}
	}
}

func TestName(t *testing.T) {
	for _, test := range []struct {
		want  string
		pages []string
	}{
		{"Crumb", []string{"<title>Bread</title>" + sitetest.JSONLD(`{"@type":"Bakery","name":"Crumb"}`)}},
		{"Crumb", []string{`<title>Bread</title><meta property="og:site_name" content="Crumb">`}},
		{"Crumb", []string{"<title>Startseite – Crumb</title>"}},
		{"Crumb", []string{"<title>Welcome to Crumb</title>"}},
		{"Home Comforts", []string{"<title>Home Comforts</title>"}},
		{"Mill Lane", []string{"<title>Fresh bread | Mill Lane</title>"}},
		{"Crumb", []string{"<title>Fresh bread | Crumb</title>", "<title>Contact | Crumb</title>"}},
		{"mill-lane.example", []string{"<title>Home</title>"}},
		{"mill-lane.example", nil},
	} {
		s := sitetest.New(test.pages...)
		if got := Name(s, Nodes(s)); got != test.want {
			t.Errorf("%q: got %q, want %q", test.pages, got, test.want)
		}
	}
}
