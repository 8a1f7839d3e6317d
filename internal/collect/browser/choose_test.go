package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

func TestChooseCoversEachKindOfPage(t *testing.T) {
	var pages []site.Page
	add := func(path string, topic evidence.Topic, body string) {
		parsed, err := page.Parse(&evidence.Exchange{URL: "https://shop.example" + path, Status: 200, Body: []byte(body), Header: evidence.Header{"Content-Type": {"text/html"}}})
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, site.Page{Page: parsed, Topic: topic})
	}
	expect := func(want ...string) {
		t.Helper()
		var got []string
		for _, chosen := range choose(pages) {
			got = append(got, chosen.URL.Path)
		}
		if !slices.Equal(got, want) {
			t.Errorf("chose %q, want %q", got, want)
		}
	}
	add("/", evidence.TopicHome, "<html lang=en><p>Home")
	for i := range 12 {
		add(fmt.Sprint("/", i), evidence.TopicOther, "<html lang=en-GB><p>Story")
	}
	expect("/", "/0", "/1", "/2", "/3")

	add("/ar", evidence.TopicOther, "<html lang=ar><p>شاي")
	add("/de", evidence.TopicOther, "<html lang=de><p>Tee")
	add("/write", evidence.TopicContact, "<form method=POST></form>")
	add("/tea", evidence.TopicProducts, `<p itemscope itemtype="https://schema.org/Product">Tea`)
	add("/terms", evidence.TopicPolicies, "<p>Terms")
	add("/app", evidence.TopicOther, "")
	pages[len(pages)-1].Shell = true
	expect("/", "/ar", "/de", "/write", "/tea", "/terms", "/app")
}

func TestTrackersAreWholeDomains(t *testing.T) {
	for _, domain := range trackers() {
		if !isTracker("https://www."+domain+"/a.js") || isTracker("https://not"+domain+"/") || strings.ContainsAny(domain, "/:*") {
			t.Errorf("%s is not matched as a domain", domain)
		}
	}
}
