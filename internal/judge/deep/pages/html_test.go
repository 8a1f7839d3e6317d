package pages_test

import (
	"testing"

	"github.com/doorknock/doorknock/internal/audit/deeptest"
	"github.com/doorknock/doorknock/internal/evidence"
)

func TestFirstLoad(t *testing.T) {
	const story = "Our studio opened beside an old water mill where three potters now throw, glaze, fire, pack, then post every single bowl, " +
		"jug, plate or vase themselves using local clay dug from nearby fields each spring"
	for _, c := range []struct {
		name, sent string
		render     *evidence.Render
		want       string
	}{
		{"same facts", "<p>£18.00, in stock</p>", &evidence.Render{Text: []string{"£18, in stock"}}, "pass"},
		{"in a closed tab", "<p hidden>£18</p>", &evidence.Render{Text: []string{"Mugs £18"}}, "pass"},
		{"empty basket and countdown", "", &evidence.Render{Text: []string{"Mugs £0.00", "3 days left"}}, "pass"},
		{"consent banner", "", &evidence.Render{Text: []string{"Mugs", "Cookies: " + story}}, "pass"},
		{"price", "", &evidence.Render{Text: []string{"£18"}}, `price "£18"`},
		{"price that equals a size", "<p>18 cm tall</p>", &evidence.Render{Text: []string{"£18"}}, `price "£18"`},
		{"hours", "", &evidence.Render{Text: []string{"Mon-Fri 9am-5pm"}}, "opening hours"},
		{"telephone", "", &evidence.Render{Text: []string{"Ring 01632 960118"}}, "telephone"},
		{"stock", "<p>In stock</p>", &evidence.Render{Text: []string{"Sold out"}}, "out of stock"},
		{"main text", "", &evidence.Render{Text: []string{story}}, "main text"},
		{"no browser", "<p>£18</p>", nil, "unknown"},
		{"hung page", "", &evidence.Render{Error: "timed out"}, "unknown"},
		{"script not loaded", "", &evidence.Render{Text: []string{"Mugs"}, Missing: []string{"/app.js"}}, "unknown"},
	} {
		t.Run(c.name, func(t *testing.T) { expect(t, judged(t, "HTML-01", c.render, content(c.sent)), c.want) })
	}
	expect(t, judged(t, "HTML-01", nil, shell), "empty shell")
}

func TestAShellLeavesMarkupChecksOpen(t *testing.T) {
	for _, id := range []string{"HTML-02", "HTML-04", "FORM-01", "DISC-01", "LOC-04"} {
		expect(t, judged(t, id, nil, shell), "unknown")
	}
}

func TestSignposts(t *testing.T) {
	runMarkup(t, "HTML-02", content, []markupCase{
		{"ordered", "<h2>Mugs</h2><h3>Blue</h3><h2>Jugs</h2>", "pass"},
		{"skipped level", "<h2>Mugs</h2><h4 id=blue>Blue</h4>", "#blue an h3 at most"},
		{"aria level", "<h4 aria-level=2>Blue</h4>", "pass"},
		{"footer's own outline", "<footer><h5>Links</h5></footer>", "pass"},
		{"two top headings", "<h1>Jugs</h1>", "main > h1:nth-of-type(2) one top heading"},
		{"hidden top heading", `<h1 style="display: none">Jugs</h1>`, "pass"},
		{"top heading of another language", `<h1 lang=de>Töpferei</h1><h1 data-fr>Poterie</h1>`, "pass"},
		{"unnamed menus", "<nav><a href=/a>A</a></nav><nav><a href=/b>B</a></nav>", "without a name"},
		{"named menus", "<nav aria-label=Shop><a href=/a>A</a></nav><nav aria-label=Help><a href=/b>B</a></nav>", "pass"},
		{"one menu for two widths", "<nav><a href=/a>A</a></nav><nav><a href=/a>A</a></nav>", "pass"},
	})
	expect(t, judged(t, "HTML-02", nil, document("", "<title>Untitled</title>", "<main><h1>Mugs</h1></main>")), "only")
	expect(t, judged(t, "HTML-02", nil, document("", "<title>Mugs</title>", "<h1>Mugs</h1>")), "main region")
	expect(t, judged(t, "HTML-02", nil, document("", "<title>Mugs</title>", "<main>Mugs</main>")), "no h1")
	twins := judged(t, "HTML-02", nil, content("<p>One</p>"), content("<p>Two</p>"))
	expect(t, twins, "a title of its own")
	expect(t, twins, "a navigation region")
	scripted := func(name string) string {
		return document("", "<title>"+name+"</title><script src=/menu.js></script>", "<main><h1>"+name+"</h1></main>")
	}
	expect(t, judged(t, "HTML-02", nil, scripted("Mugs"), scripted("Jugs")), "unknown")
}

func TestControls(t *testing.T) {
	type states = map[string]string
	for _, c := range []struct {
		name    string
		control evidence.Control
		want    string
	}{
		{"name adds to label", evidence.Control{Role: "button", Name: "Add Blue Mug to basket", Label: "Add to basket"}, "pass"},
		{"symbol spelled out", evidence.Control{Role: "button", Name: "Close", Label: "X"}, "pass"},
		{"card named by its title", evidence.Control{Role: "link", Name: "Blue Mug", Label: "New Blue Mug £18"}, "pass"},
		{"no name", evidence.Control{Role: "button"}, "without a name"},
		{"opposite name", evidence.Control{Role: "button", Name: "Remove from basket", Label: "Add to basket"}, "visible label"},
		{"fake button", evidence.Control{Tag: "div", Role: "generic", Label: "Buy"}, "clickable <div>"},
		{"out of the keyboard's reach", evidence.Control{Tag: "div", Role: "button", Name: "Buy"}, "keyboard"},
		{"hidden from the tree", evidence.Control{Tag: "a", Role: "none", Label: "Buy", States: states{"hidden": "true"}}, "aria-hidden"},
		{"true state", evidence.Control{Role: "button", Name: "Care", States: states{"expanded": "true"}, Actual: states{"expanded": "true"}}, "pass"},
		{"stale state", evidence.Control{Role: "button", Name: "Care", States: states{"expanded": "false"}, Actual: states{"expanded": "true"}}, "expanded=false"},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.control.Selector = "#it"
			expect(t, judged(t, "HTML-03", &evidence.Render{Controls: []evidence.Control{c.control}}, content("")), c.want)
		})
	}
	if got := judged(t, "HTML-03", nil, content("")); got.Result != "unknown" || got.NextStep != "Install Chromium." {
		t.Errorf("without a browser: %s, %q", got.Result, got.NextStep)
	}
}

func TestAlternatives(t *testing.T) {
	const rows = "<tr><td>Mug<td>300 ml<td>9 cm<tr><td>Jug<td>900 ml<td>20 cm</table>"
	runMarkup(t, "HTML-04", content, []markupCase{
		{"nothing to miss", "", "pass"},
		{"described and decorative", `<img src=a.jpg alt="A blue mug"><img src=b.jpg alt=""><img src=t.gif width=1 height=1>`, "pass"},
		{"captioned", "<figure><img src=a.jpg><figcaption>A blue mug</figcaption></figure>", "pass"},
		{"no alt", "<img src=mug.jpg>", "has no alt"},
		{"file name", "<img src=a.jpg alt=mug_final.JPG>", "file name"},
		{"camera name", "<img src=a.jpg alt=IMG_2041>", "only"},
		{"headers", "<table><tr><th>Item<th>Holds<th>Height" + rows, "pass"},
		{"no headers", "<table>" + rows, "without headers"},
		{"layout table", "<table role=presentation>" + rows, "pass"},
		{"no captions", "<video controls src=a.mp4></video>", "captions"},
		{"captions", "<video controls><track kind=captions src=a.vtt></video>", "pass"},
		{"transcript", "<audio controls src=a.mp3></audio><a href=/t>Transcript</a>", "pass"},
		{"backdrop", "<video autoplay muted loop src=a.mp4></video>", "pass"},
		{"embedded player", `<iframe src="https://youtube.example/embed/1"></iframe>`, "unknown"},
		{"menu as a PDF", "<a href=/lunch.pdf>Our menu</a>", "lunch.pdf"},
		{"prices as a picture", `<img src=list.png alt="Price list">`, "list.png"},
		{"menu also as text", "<a href=/lunch.pdf>Our menu</a><p>Soup £5, pie £9, cake £4</p>", "pass"},
		{"menu icon", `<button><img src=menu.png alt=Menu></button>`, "pass"},
	})
}

func TestClipping(t *testing.T) {
	for _, c := range []struct {
		name     string
		overflow int
		clip     evidence.Clip
		want     string
	}{
		{"nothing cut", 0, evidence.Clip{}, "pass"},
		{"slogan cut", 0, evidence.Clip{Text: "Made with love", Lost: true, Pixels: 40}, "pass"},
		{"scrolls in its own box", 0, evidence.Clip{Text: "£18", Pixels: 40}, "pass"},
		{"price lost", 0, evidence.Clip{Text: "£18", Lost: true, Pixels: 40}, "320×640"},
		{"bare price lost", 0, evidence.Clip{Text: "18.50", Lost: true, Pixels: 40}, "the price"},
		{"control lost", 0, evidence.Clip{Text: "Buy", Control: true, Lost: true, Pixels: 40}, "no scrolling"},
		{"page scrolls sideways", 300, evidence.Clip{Text: "Buy", Control: true, Pixels: 40}, "sideways"},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.clip.Selector = "#it"
			got := judged(t, "BROW-04", &evidence.Render{Layouts: []evidence.Layout{
				{Width: 320, Height: 640, Zoom: 100, Measured: 9, Overflow: c.overflow, Clipped: []evidence.Clip{c.clip}, Screenshot: "narrow.png"},
				{Width: 640, Height: 400, Zoom: 200, Measured: 9},
			}}, content(""))
			if expect(t, got, c.want); len(got.Failures) > 0 && got.Failures[0].Screenshot != "narrow.png" {
				t.Errorf("no screenshot in %+v", got.Failures[0])
			}
		})
	}
	expect(t, judged(t, "BROW-04", nil, content("")), "unknown")
	expect(t, judged(t, "BROW-04", &evidence.Render{Layouts: []evidence.Layout{{Width: 320, Zoom: 100, Measured: 9}}}, content("")), "unknown")
}

func TestInARealBrowser(t *testing.T) {
	sound := content(`<p>£18</p><button aria-expanded=false aria-controls=care>Care</button><p id=care hidden>Wash by hand.</p>`)
	broken := content(`<p id=price></p><script>price.textContent = "£" + 9 * 2</script><div onclick="void 0" style="cursor:pointer">Buy</div>` +
		`<div style="overflow:hidden"><p style="width:900px;text-align:right">Jug £40</p></div>`)
	good, bad := deeptest.Assess(t, pages{"/": sound}, "", true), deeptest.Assess(t, pages{"/": broken}, "", true)
	for id, want := range map[string]string{"HTML-01": "£18", "HTML-03": "clickable <div>", "BROW-04": "£40"} {
		expect(t, deeptest.Result(good, id), "pass")
		expect(t, deeptest.Result(bad, id), want)
	}
}
