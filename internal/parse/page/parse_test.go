package page

import (
	"fmt"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func exchangeOf(document string) *evidence.Exchange {
	return &evidence.Exchange{URL: "https://mill.example/shop/", Status: 200, Body: []byte(document)}
}

func parse(t *testing.T, document string) *Page {
	t.Helper()
	page, err := Parse(exchangeOf(document))
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func textOf(page *Page) string {
	var lines []string
	for _, block := range page.Blocks {
		lines = append(lines, block.Text)
	}
	return strings.Join(lines, "¶")
}

var textSamples = []struct{ document, want string }{
	{"<p> Rye\n loaf&nbsp;£4<br>Buns</p>tail", "Rye loaf £4¶Buns¶tail"},
	{"<p>Fr<b>e</b>sh, <a href=/>hot</a>. Back&shy;stube", "Fresh, hot. Backstube"},
	{"<li><span>Haircut</span><span>£20</span>", "Haircut £20"},
	{"<p>Bike<span>Shop</span><p>Cut<small>With a wash</small>", "BikeShop¶Cut With a wash"},
	{"<li>Monday<span>9:00</span><li><b>Cut</b><i>from £9</i>", "Monday 9:00¶Cut from £9"},
	{"<p><span>£</span><span>4</span><span>.50</span><p>$4<sup>50</sup><p>20 m<sup>2</sup>", "£4.50¶$4.50¶20 m2"},
	{"<p><span>4,</span><span>50</span><span>€</span>", "4,50 €"},
	{"<h1><span>M</span><span>i</span><span>l</span><span>l</span><br>Bakery</h1>", "Mill Bakery"},
	{"<table><tr><th>Mon<td><td><p>9–5</p><tr><td>Closed</table>", "Mon | 9–5¶Closed"},
	{"<table><tr><td>a<br>b<br>c<br>d<td><table><tr><td>e<td>f</table></table>", "a¶b¶c¶d¶e | f"},
	{"<pre>a\n<div>b</div>c</pre>", "a b c"},
	{"a<script>x</script><style>x</style><template>x</template><noscript>x</noscript><svg><title>x</title></svg>b", "a b"},
	{`<p hidden>x<p style="color:red; DISPLAY : none !important">x</p><dialog>x</dialog><select><option>x</select><p style="display:block">a`, "a"},
	{`<body style="display:none"><div hidden id="S:1">a</div><p hidden=until-found>b`, "a¶b"},
	{"<meta charset=windows-1251><p>\xd6\xe5\xed\xe0", "Цена"},
}

func TestVisibleText(t *testing.T) {
	for _, c := range textSamples {
		if got := textOf(parse(t, c.document)); got != c.want {
			t.Errorf("%s\n got %q\nwant %q", c.document, got, c.want)
		}
	}
}

func TestBlockKinds(t *testing.T) {
	page := parse(t, `<nav>a</nav><h2>b</h2><pre>c</pre><p class="card-footer">d</p><article><footer>e</footer></article><div id=footer><nav>f</nav></div>`)
	if got, want := fmt.Sprint(page.Blocks), "[{a 0 1 false} {b 2 0 false} {c 0 0 true} {d 0 0 false} {e 0 0 false} {f 0 2 false}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestHead(t *testing.T) {
	page := parse(t, `<html lang=de-AT><title> The
		Mill </title><link rel="Alternate" type=text/markdown href=a.md><link rel=stylesheet href=s.css><base href=/en/>
		<meta name=Robots content=noai><meta property=og:type content=shop><script src=//cdn.example/a.js></script>`)
	got := fmt.Sprintln(page.Title, page.Lang, page.Meta, page.Relations[0], page.Assets)
	want := "The Mill de-AT map[og:type:[shop] robots:[noai]] {[alternate] https://mill.example/en/a.md text/markdown } [https://mill.example/en/s.css https://cdn.example/a.js]\n"
	if got != want {
		t.Errorf("\n got %swant %s", got, want)
	}
}

func TestLinks(t *testing.T) {
	page := parse(t, `<nav><a href=" ../menu#top " rel=NoFollow>Our <b>menu</b></a></nav><a href="javascript:go()">x</a>
		<div hidden><a href=50%-off>Sale</a></div><p><a href=/><img alt=Home></a></p>
		<table><tr><td>Call<td><a href=tel:123>us</a></table><a name=top>x</a>`)
	var got []string
	for _, link := range page.Links {
		got = append(got, fmt.Sprintf("%s %q %v %d %d", link.URL, link.Text, link.Rel, link.Region, link.Block))
	}
	want := `https://mill.example/menu#top "Our menu" [nofollow] 1 0
https://mill.example/shop/50%25-off "Sale" [] 0 -1
https://mill.example/ "Home" [] 0 -1
tel:123 "us" [] 0 2`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestRefresh(t *testing.T) {
	for content, want := range map[string]string{
		"0; URL='/new'": "https://mill.example/new", "3;new?a=b": "https://mill.example/shop/new?a=b",
		"300; url=/new": "", "0": "", "0;url=./": "", "0;url=javascript:go()": "",
	} {
		if got := parse(t, `<meta http-equiv=Refresh content="`+content+`">`).Refresh; got != want {
			t.Errorf("%s: got %q, want %q", content, got, want)
		}
	}
	if page := parse(t, `<pre>location.href = "/next"</pre><noscript><meta http-equiv=refresh content="0;/nojs"></noscript>`); page.Refresh != "" {
		t.Errorf("got %q", page.Refresh)
	}
}

func TestNotFound(t *testing.T) {
	long := strings.Repeat("<p>We bake bread each morning.", 30)
	for document, want := range map[string]bool{
		"<script>" + strings.Repeat("x;", 10000) + "</script><title>Page not found</title>": true,

		"<title>Seite nicht gefunden – Mühle</title>" + long:             true,
		"<title>Mill | Error 404</title>" + long:                         true,
		"<title>404 Not Found</title>" + long:                            true,
		"<title>Page not found: Mill</title>" + long:                     true,
		"<h1>Oops! That page can’t be found.</h1>" + long:                true,
		"<h1>Sorry, the page you are looking for doesn't exist</h1>":     true,
		"<h1>ページが見つかりません</h1>" + long:                                    true,
		"<h1>404</h1><p>We couldn't find that page." + long:              true,
		"<h1>Mill</h1><h2>Page introuvable</h2>":                         true,
		"<h1>404</h1><a href=/>Go home</a>":                              true,
		"<title>Studio 404</title><h1>Studio 404</h1>":                   false,
		"<title>404 | Cocktail bar</title><h1>404</h1>" + long:           false,
		"<h1>404</h1><p>Cocktails, 12 High Street":                       false,
		"<title>How to fix a page not found error</title>" + long:        false,
		"<title>Not Found Vintage</title>":                               false,
		"<title>Call (404) 555-0100</title>":                             false,
		"<h1>API</h1><h2>404 Not Found</h2>" + long:                      false,
		"<h1>Mill</h1><div hidden><h1>Page not found</h1></div><p>Bread": false,
	} {
		if got := parse(t, document).NotFound; got != want {
			t.Errorf("%.70s: got %v", document, got)
		}
	}
}

func TestShell(t *testing.T) {
	const script = "<script src=app.js></script>"
	for document, want := range map[string]bool{
		`<noscript>Enable JavaScript</noscript><div id=root></div>` + script:       true,
		`<app-root>Loading…</app-root>` + script:                                   true,
		`<p>You need to enable JavaScript to run this app.` + script:               true,
		`<nav><a href=/a>About</a></nav><div id=app></div><p>© 2026 Mill` + script: true,
		script:                                         true,
		`<h1>Mill</h1><p>Back soon` + script:           false,
		`<div id=root><p>Bread</div>` + script:         false,
		`<p>Call 555 0100<div id=app>` + script:        false,
		`<img src=menu.png>` + script:                  false,
		`<script type=application/ld+json>{}</script>`: false,
	} {
		if got := parse(t, document).Shell; got != want {
			t.Errorf("%s: got %v", document, got)
		}
	}
	page := parse(t, `<div id=root></div>`+script+`<script type="Application/LD+JSON">{"@context":"https://schema.org","@type":"Bakery"}</script>`)
	if !page.Shell || len(page.Things) != 1 {
		t.Errorf("a shell's markup is still read: got %v, %v", page.Shell, page.Things)
	}
}

func TestTools(t *testing.T) {
	tools := parse(t, `<form id=f toolname=book tooldescription="Book a table" toolautosubmit>
		<input name=day type=date required toolparamdescription="The day"><input type=hidden name=token><input type=submit name=go>
		<input type=radio name=seat value=in><input type=radio name=seat value=out><select name=size><option value="">?<option>2</select></form>
		<input form=f name=dog type=checkbox><form toolname=ask tooldescription=Ask></form><form toolname=ask></form><form><input name=q></form>`).Tools
	if len(tools) != 2 || tools[0].PersonSubmits || !tools[1].PersonSubmits || tools[0].Description != "Book a table" || fmt.Sprint(tools[0].Inputs) != "[day seat size dog]" {
		t.Fatalf("got %+v", tools)
	}
	want := `{"type":"object","properties":{"day":{"type":"string","description":"The day","format":"date"},"dog":{"type":"boolean"},` +
		`"seat":{"type":"string","enum":["in","out"]},"size":{"type":"string","enum":["2"]}},"required":["day"]}`
	if got := string(tools[0].InputSchema); got != want {
		t.Errorf("got %s", got)
	}
}

func TestNesting(t *testing.T) {
	if got := textOf(parse(t, strings.Repeat("<div>", 500)+"deep")); got != "deep" {
		t.Errorf("got %q", got)
	}
	if _, err := Parse(exchangeOf(strings.Repeat("<div>", 600))); err == nil || !strings.Contains(err.Error(), "more than 512 deep") {
		t.Errorf("got %v", err)
	}
}

func TestUnclosedFormatting(t *testing.T) {
	var distinct strings.Builder
	for i := range 400 {
		fmt.Fprintf(&distinct, "<b id=%d>", i)
	}
	if _, err := Parse(exchangeOf("<p>" + distinct.String() + strings.Repeat("<p>x", 8000))); err == nil || !strings.Contains(err.Error(), "formatting tags open") {
		t.Errorf("got %v", err)
	}
	sloppy := "<table>" + strings.Repeat("<tr><td><font size=2><b>Rye</b><td><a href=/>£4", 2000)
	if got := len(parse(t, sloppy).Blocks); got != 2000 {
		t.Errorf("got %d rows", got)
	}
}

func TestLooksLikeHTML(t *testing.T) {
	for _, c := range []struct {
		body, contentType string
		want              bool
	}{
		{"\ufeff <!-- x --><!DOCTYPE html>", "application/json", true},
		{"\xff\xfe<\x00p\x00>\x00", "", true},
		{`<?xml version="1.0"?><html>`, "text/xml", true},
		{"Warning: x <html>", "text/html", true},
		{`{"ok":true}`, "text/html", false},
		{`<?xml version="1.0"?><urlset>`, "text/html", false},
		{"%PDF-1.7", "text/html", false},
		{"# Mill", "text/plain", false},
		{"<p align=center>Mill</p>\n# Mill", "text/markdown", false},
	} {
		if got := LooksLikeHTML(&evidence.Exchange{Body: []byte(c.body), Header: evidence.Header{"Content-Type": {c.contentType}}}); got != c.want {
			t.Errorf("%q as %s: got %v", c.body, c.contentType, got)
		}
	}
}

func TestEveryPhraseHasAGist(t *testing.T) {
	book := phrases()
	for _, set := range []phraseSet{book.filler, book.failure, book.scriptNotice, book.notFound, book.loading} {
		if len(set) == 0 || set.has("") {
			t.Errorf("a list is empty, or has a phrase made only of filler: %v", set)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range textSamples {
		f.Add(c.document)
	}
	f.Add(`<a href=/><table><tr><td><td>a<br>b<td><a href=x>c</a></table></a><form toolname=t><input name=a>`)
	f.Add(`<p id=a itemscope itemref=a itemprop=b vocab=//schema.org typeof=Store rel=c><b property=d>e`)
	f.Fuzz(func(t *testing.T, document string) {
		page, err := Parse(exchangeOf(document))
		if err != nil {
			return
		}
		for _, link := range page.Links {
			if link.URL == nil || link.Block < -1 || link.Block >= len(page.Blocks) {
				t.Errorf("bad link %+v among %d blocks", link, len(page.Blocks))
			}
		}
		for _, block := range page.Blocks {
			if block.Text == "" || block.Text != strings.Join(strings.Fields(block.Text), " ") {
				t.Errorf("block %q is not collapsed", block.Text)
			}
		}
	})
}
