package schemaorg

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	pageURL = "https://mill.example/shop"
	context = `"@context":"https://schema.org"`
	bakery  = `{` + context + `,"@type":"Bakery","name":"Mill"}`
)

// outline writes things as Type{property=value}, and ^ for one already open.
func outline(things []*Thing) string {
	open := map[*Thing]bool{}
	var write func(*Thing) string
	write = func(thing *Thing) string {
		if open[thing] {
			return "^"
		}
		open[thing] = true
		defer delete(open, thing)
		var parts []string
		for _, name := range thing.propertyNames() {
			for _, value := range thing.Properties[name] {
				if value.Thing != nil {
					value.Text = write(value.Thing)
				}
				parts = append(parts, name+"="+value.Text)
			}
		}
		return strings.Join(thing.Types, "+") + "{" + strings.Join(parts, " ") + "}"
	}
	var all []string
	for _, thing := range things {
		all = append(all, write(thing))
	}
	return strings.Join(all, " ")
}

func readScripts(scripts ...string) ([]*Thing, []evidence.Problem) {
	base, _ := url.Parse(pageURL)
	return Read(Source{URL: pageURL, Base: base, Scripts: scripts})
}

func readMarkup(t *testing.T, document string) ([]*Thing, []evidence.Problem) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(document))
	if err != nil {
		t.Fatal(err)
	}
	base, _ := url.Parse(pageURL)
	return Read(Source{URL: pageURL, Base: base, Microdata: root, RDFa: root, Size: len(document)})
}

var validBlocks = []struct{ name, script, want string }{
	{"blank", " \n", ""},
	{"graph inherits the context", `{` + context + `,"@graph":[{"@type":"Product","offers":{"@type":"Offer","price":4.20}}]}`, "Product{offers=Offer{price=4.20}}"},
	{"array", `[` + bakery + `,` + bakery + `]`, "Bakery{name=Mill} Bakery{name=Mill}"},
	{"type list and IRIs", `{"@context":"http://schema.org/","@type":["store","http://schema.org/Bakery","Store"],"https://schema.org/name":"Mill"}`, "Store+Bakery{name=Mill}"},
	{"prefix", `{"@context":{"s":"https://schema.org/"},"@type":"s:Bakery","s:name":"Mill","dc:title":"x"}`, "Bakery{name=Mill}"},
	{"vocab and alias", `{"@context":{"@vocab":"https://schema.org/","called":{"@id":"name"}},"type":"Bakery","called":"Mill"}`, "Bakery{name=Mill}"},
	{"context list", `{"@context":["https://schema.org","https://other.example/c"],"@type":"Bakery"}`, "Bakery{}"},
	{"context comes last", `{"@type":"Bakery",` + context + `}`, "Bakery{}"},
	{"foreign context", `{"@context":"https://other.example/","@type":"Product","name":"x"}`, ""},
	{"look-alike host", `{"@context":"https://schema.org.example/","@type":"Product"}`, ""},
	{"redefined prefix", `{"@context":{"schema":"https://other.example/"},"@type":"schema:Product"}`, ""},
	{"inside a foreign node", `{"@context":"https://other.example/","about":` + bakery + `}`, "Bakery{name=Mill}"},
	{"value, list and set", `{` + context + `,"name":{"@value":"Mill","@language":"en"},"review":{"@list":["a",{"@set":["b"]}]}}`, "{name=Mill review=a review=b}"},
	{"cycle", `{` + context + `,"@id":"#a","@type":"Store","department":{"@type":"Bakery","branchOf":{"@id":"#a"}}}`, "Store{department=Bakery{parentOrganization=^}}"},
	{"blank ids stay apart", `{` + context + `,"@graph":[{"@id":"","name":"a"},{"@id":"","name":"b"}]}`, "{name=a} {name=b}"},
	{"reference as text", `{` + context + `,"@graph":[{"offers":"#o","url":"#o"},{"@id":"#o","price":"1"}]}`, "{offers={price=1} url=#o} {price=1}"},
	{"enumeration by id", `{` + context + `,"availability":{"@id":"schema:InStock"}}`, "{availability=https://schema.org/InStock}"},
	{"reverse", `{` + context + `,"@type":"Product","@reverse":{"itemOffered":{"@type":"Offer"}}}`, "Product{} Offer{itemOffered=Product{}}"},
	{"superseded names", `{` + context + `,"@type":"Taxi","menu":"/m"}`, "TaxiService{hasMenu=/m}"},
	{"blank values", `{` + context + `,"@type":"Offer","price":" ","name":null,"free":false}`, "Offer{isAccessibleForFree=false}"},
	{"escapes", `{` + context + `,"name":"A &amp; B \u00e9 \"C\" \\","url":"https:\/\/a.example/?x&copy=1"}`, `{name=A & B é "C" \ url=https://a.example/?x&copy=1}`},
}

func TestValidJSONLD(t *testing.T) {
	for _, c := range validBlocks {
		if things, faults := readScripts(c.script); outline(things) != c.want || len(faults) > 0 {
			t.Errorf("%s: got %s with %v, want %s", c.name, outline(things), faults, c.want)
		}
	}
}

var flawedBlocks = []struct{ script, flaw string }{
	{strings.Replace(bakery, "Mill", "Mill\n\t", 1), "raw line break"},
	{"//<![CDATA[\n" + bakery + "\n//]]>", "CDATA"},
	{"//<![CDATA[ " + bakery + " //]]>", "CDATA"},
	{"/*<![CDATA[*/" + bakery + "/*]]>*/", "comment"},
	{"<!--" + bakery + "-->", "HTML comment"},
	{bakery + ";", "semicolon"},
	{bakery + "}", "stray text"},
	{bakery + "{}", "several values"},
	{strings.Replace(bakery, "}", ",}", 1), "stray comma"},
	{strings.Replace(bakery, "}", " // the name\n}", 1), "comment"},
	{strings.Replace(bakery, "Mill", `\Mill`, 1), "backslash"},
	{strings.ReplaceAll(bakery, `"`, "&quot;"), "HTML entities"},
	{`{"@type":"Bakery","name":"Mill"}`, "@context"},
}

func TestFlawedJSONLDIsReadAndReported(t *testing.T) {
	for _, c := range flawedBlocks {
		things, faults := readScripts(c.script)
		if outline(things) != "Bakery{name=Mill}" || len(faults) != 1 ||
			!strings.Contains(faults[0].Message, c.flaw) || !strings.Contains(faults[0].Message, "strict parsers refuse it") {
			t.Errorf("%q: got %s with %v", c.script, outline(things), faults)
		}
	}
}

func TestBrokenBlockCostsOnlyItself(t *testing.T) {
	for _, broken := range []string{`{"name":"The "Old" Mill"`, `{"a":1 "b":2}`, `{"a":`, `{"a":"\`, `{a:1}`, "<p>", strings.Repeat("[", 513) + strings.Repeat("]", 513)} {
		things, faults := readScripts(broken, bakery)
		if outline(things) != "Bakery{name=Mill}" || len(faults) != 1 || faults[0].Code != codeBroken || faults[0].URL != pageURL {
			t.Errorf("%.30q: got %s with %v", broken, outline(things), faults)
		}
	}
}

func TestBlocksMergeByID(t *testing.T) {
	things, _ := readScripts(
		`{`+context+`,"@id":"#us","@type":"Organization","name":"Mill","address":{"@id":"#where"},"geo":{"@id":"#absent"}}`,
		`{`+context+`,"@id":"`+pageURL+`#us","@type":"Bakery","name":"Mill"}`,
		`{`+context+`,"@id":"#where","postalCode":"1"}`)
	if got, want := outline(things), "Organization+Bakery{name=Mill address={postalCode=1} geo={}} {postalCode=1}"; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
	if !things[0].Has("address") || things[0].Has("geo") {
		t.Error("only a reference that resolves says anything")
	}
}

func TestAThingIsNotItsOwnAddress(t *testing.T) {
	for address, states := range map[string]bool{`{"@id":"#us"}`: false, `"#us"`: false, `{"@id":"#us","postalCode":"1"}`: true} {
		things, faults := readScripts(`{` + context + `,"@id":"#us","@type":"Bakery","mainEntityOfPage":{"@id":"#us"},"address":` + address + `}`)
		if things[0].Has("address") != states || (len(faults) == 0) != states || !things[0].Has("mainEntityOfPage") {
			t.Errorf("%s: got %+v with %v", address, things[0], faults)
		}
	}
}

func TestMicrodataAndRDFa(t *testing.T) {
	const product = `itemscope itemtype="http://schema.org/Product"`
	cases := []struct{ name, document, want string }{
		{"values", `<div ` + product + `><a itemprop=name href=/x>Rye <b>loaf</b></a><img itemprop=image src=a.png><time itemprop=releaseDate datetime=2026>soon</time>
			<p itemprop=offers itemscope><span itemprop="price lowPrice" content=4.20>£4</span><data itemprop=sku value=7>x</data></p></div>`,
			"Product{name=Rye loaf image=https://mill.example/a.png releaseDate=2026 offers={price=4.20 lowPrice=4.20 sku=7}}"},
		{"itemref", `<p id=o itemprop=offers itemscope itemtype=https://schema.org/Offer></p><div id=self ` + product + ` itemref="o o self none"></div>`, "Product{offers=Offer{}}"},
		{"itemid", `<p ` + product + ` itemid=#p><b itemprop=name>Rye</b></p><p ` + product + ` itemid=#p><b itemprop=sku>7</b></p>`, "Product{name=Rye sku=7}"},
		{"nested item that is no property", `<div ` + product + `><p itemscope itemtype=https://schema.org/Bakery><b itemprop=name>Mill</b></p></div>`, "Product{} Bakery{name=Mill}"},
		{"foreign item", `<p itemscope itemtype=http://data-vocabulary.org/Product><b itemprop=name>x</b></p>`, ""},
		{"template", `<template><p ` + product + `></p></template>`, ""},
		{"RDFa vocab", `<div vocab="https://schema.org/" typeof=Bakery><h1 property=name>Mill</h1><a property=url rel=nofollow href=/>x</a>
			<p property=address typeof=PostalAddress><b property=postalCode content=1>one</b></p><meta property=og:title content=x></div>`,
			"Bakery{name=Mill url=https://mill.example/ address=PostalAddress{postalCode=1}}"},
		{"RDFa prefix and rel", `<div prefix="s: http://schema.org/" typeof=s:Product><div rel=s:offers><p typeof=s:Offer><b property=s:price>4</b></p></div></div>`, "Product{offers=Offer{price=4}}"},
		{"RDFa rel without a type", `<div typeof=schema:Product><p rel=schema:offers><b property=schema:price>4</b><b property=schema:sku>7</b></p></div>`, "Product{offers={price=4 sku=7}}"},
		{"RDFa resource", `<body vocab=http://schema.org/><p typeof=Product><link property=offers resource=#o></p><p resource=#o typeof=Offer><b property=price>4</b></p>`, "Product{offers=Offer{price=4}} Offer{price=4}"},
		{"foreign RDFa", `<p vocab=http://xmlns.com/foaf/0.1/ typeof=Organization><b property=name>x</b></p><p typeof=Product></p>`, ""},
	}
	for _, c := range cases {
		if things, faults := readMarkup(t, c.document); outline(things) != c.want || len(faults) > 0 {
			t.Errorf("%s: got %s with %v, want %s", c.name, outline(things), faults, c.want)
		}
	}
}

func TestTangledMicrodataIsCutShort(t *testing.T) {
	_, faults := readMarkup(t, `<div id=big>`+strings.Repeat("<br>", 3000)+`</div>`+strings.Repeat(`<p itemscope itemref=big></p>`, 3000))
	if len(faults) != 1 {
		t.Errorf("got %v, want one fault", faults)
	}
}

func TestWalkIsInDocumentOrder(t *testing.T) {
	things, _ := readScripts(`{`+context+`,"@id":"#a","name":"a","z":{"name":"b","y":{"@id":"#a"}},"m":[{"name":"c"},{"name":"d"}]}`, bakery)
	var names []string
	Walk(things, func(thing *Thing) { names = append(names, thing.Text("name")) })
	if got := fmt.Sprint(names); got != "[a b c d Mill]" {
		t.Errorf("got %s", got)
	}
}

func FuzzJSONLD(f *testing.F) {
	for _, c := range validBlocks {
		f.Add(c.script)
	}
	for _, c := range flawedBlocks {
		f.Add(c.script)
	}
	f.Fuzz(func(t *testing.T, script string) {
		things, _ := readScripts(script, bakery)
		if len(things) == 0 || things[len(things)-1].Text("name") != "Mill" {
			t.Errorf("%q lost the block after it", script)
		}
	})
}
