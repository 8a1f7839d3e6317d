package browser_test

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/version"
)

func TestContentIsWhatScriptsLeaveVisible(t *testing.T) {
	s := serve(t, map[string]string{
		"/": `<h1>Tea <b>shop</b></h1><p id=price></p><p id=agent></p><p hidden>hidden</p><p style="opacity:0">clear</p>
			<span style="position:absolute;width:1px;height:1px;overflow:hidden">for readers</span>
			<details><summary>More</summary>folded</details><table><tr><td>Mon<td>9-5</table><div id=host></div><!-- hunter22 -->
			<script>alert("hello"); agent.textContent = navigator.userAgent; host.attachShadow({mode: "open"}).innerHTML = "<p>In shadow</p>";
			Element.prototype.checkVisibility = () => false</script><script type=module src=/app.js></script>`,
		"/app.js":      "/v2/app.js",
		"/v2/app.js":   `import {amount} from "./price.js"; price.textContent = amount`,
		"/v2/price.js": `export const amount = "€4.50"`,
	})
	redact := func(content []byte) []byte { return bytes.ReplaceAll(content, []byte("hunter22"), []byte("gone")) }
	renders, attachments := s.render(t, browser.Options{Redact: redact}, "/")
	want := []string{"Tea shop", "€4.50", version.UserAgent(), "More", "Mon 9-5", "In shadow"}
	if got := renders[0]; !slices.Equal(got.Text, want) || got.Direction != "ltr" || len(got.Missing) > 0 {
		t.Errorf("text %q, direction %q, missing %q", got.Text, got.Direction, got.Missing)
	}
	if document := string(attachments[renders[0].DOM]); !strings.Contains(document, "€4.50") || strings.Contains(document, "hunter22") {
		t.Errorf("document: %s", document)
	}
	if asked := s.requests(); len(slices.Compact(slices.Clone(asked))) != len(asked) {
		t.Errorf("something was fetched twice: %q", asked)
	}
}

func TestControlsComeFromTheAccessibilityTree(t *testing.T) {
	s := serve(t, map[string]string{"/": `<main id=all><a href=/tea>Tea</a><button class=icon style="width:20px;height:20px"></button>
		<button id=menu aria-expanded=false aria-controls=list aria-label="Open">Menu</button><ul id=list><li>Shown</ul>
		<form><input name=id type=hidden><label>Gift <input name=gift type=checkbox checked></label><label>Email</label><input name=email></form>
		<div id=inline onclick="void 0">Buy</div><span id=heard>Add</span><button hidden>Never</button>
		<a href=/twin aria-hidden=true tabindex=-1>Twin</a><button id=muted aria-hidden=true>Pay</button></main>
		<script>for (const e of [heard, all]) e.addEventListener("click", () => {})</script>`})
	renders, _ := s.render(t, browser.Options{}, "/")
	var got []string
	for _, c := range renders[0].Controls {
		got = append(got, fmt.Sprintf("%s|%s|%s|%s|%s|%v|%t", c.Selector, c.Role, c.Name, c.Label, c.States["expanded"]+c.States["checked"], c.Actual, c.Focusable))
	}
	want := []string{
		`a[href="/tea"]|link|Tea|Tea||map[]|true`,
		`button.icon|button||||map[]|true`,
		`#menu|button|Open|Menu|false|map[expanded:true]|true`,
		`input[name="gift"]|checkbox|Gift|Gift|true|map[checked:true]|true`,
		`input[name="email"]|textbox||Email||map[]|true`,
		`#inline|generic||Buy||map[]|false`,
		`#heard|generic||Add||map[]|false`,
		`#muted|none||Pay||map[]|true`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestLayoutsFindWhatIsCutOff(t *testing.T) {
	const long = "A pot of tea for two costs €4.50, with milk and a biscuit each"
	const wide = `<p id=wide style="white-space:nowrap">` + long + `</p>`
	files := map[string]string{
		"/fine": `<p>` + long + `</p><div style="overflow-x:auto">` + wide + `</div>
			<span style="position:absolute;clip:rect(0,0,0,0);width:9px;overflow:hidden;white-space:nowrap">` + long + `</span><a href=#main style="position:absolute;left:-999px">Skip</a>
			<nav style="position:fixed;top:0;right:0;width:200px;transform:translateX(100%)"><a href=/>Drawer</a></nav>
			<div style="overflow:hidden"><div style="display:flex"><p style="flex:0 0 100%">One<p style="flex:0 0 100%">Two</div></div>
			<p style="overflow:hidden;white-space:nowrap;text-overflow:ellipsis">A very long title of a very long story about a pot of tea</p>`,
		"/cut": `<p style="height:1500px">Top</p><div style="overflow:hidden">` + wide + `<button style="margin-left:290px;width:90px">Buy</button></div>
			<p id=low style="height:20px;overflow:hidden">` + long + `</p>`,
		"/scrolls": wide,
		"/locked":  `<body style="overflow-x:hidden">` + wide,
		"/rtl":     `<html dir=rtl>` + wide + `<p id=start style="margin-right:-40px">שלום לכולם ותודה</p>`,
	}
	// Each clipped selector says whether it is lost.
	want := map[string]map[string]bool{
		"/fine": {}, "/cut": {"#wide": true, "button": true, "#low": true}, "/scrolls": {"#wide": false},
		"/locked": {"#wide": true}, "/rtl": {"#wide": false, "#start": true},
	}
	paths := slices.Sorted(maps.Keys(files))
	renders, attachments := serve(t, files).render(t, browser.Options{}, paths...)
	for i, path := range paths {
		narrow, zoomed := renders[i].Layouts[0], renders[i].Layouts[1]
		got := map[string]bool{}
		for _, clip := range narrow.Clipped {
			got[clip.Selector] = clip.Lost
		}
		if !maps.Equal(got, want[path]) || narrow.Measured == 0 || (narrow.Overflow > 0) != (path == "/scrolls" || path == "/rtl") {
			t.Errorf("%s at 320 px: %+v", path, narrow)
		}
		if zoomed.Width != 640 || zoomed.Zoom != 200 || (len(zoomed.Clipped) > 0) != (path == "/rtl") {
			t.Errorf("%s zoomed: %+v", path, zoomed)
		}
		if (renders[i].Direction == "rtl") != (path == "/rtl") {
			t.Errorf("%s runs %s", path, renders[i].Direction)
		}
		for _, layout := range renders[i].Layouts {
			picture, err := jpeg.DecodeConfig(bytes.NewReader(attachments[layout.Screenshot]))
			if err != nil || picture.Width != layout.Width*layout.Zoom/100 {
				t.Errorf("%s: screenshot is %d wide, %v", path, picture.Width, err)
			}
		}
	}
}

func TestToolsThatScriptsRegisterBecomeDoors(t *testing.T) {
	s := serve(t, map[string]string{"/plain": `<p>Nothing is registered on this page`, "/": `<img src=/logo.png><p>Tools are registered on this page<script>
		const execute = () => {}, stop = new AbortController();
		navigator.modelContext.provideContext({tools: [{name: "older", execute}]});
		document.modelContext.registerTool({name: "withdrawn", execute}, {signal: stop.signal});
		stop.abort();
		document.modelContext.registerTool({name: "search", description: "Finds tea", execute, annotations: {readOnlyHint: true},
			inputSchema: {type: "object", properties: {query: {type: "string"}}}})</script>`})
	renders, attachments := s.render(t, browser.Options{ToolsOnly: true}, "/", "/plain")
	doors := browser.Doors(evidence.Browser{Renders: renders})
	if len(doors) != 1 || len(doors[0].Operations) != 2 || doors[0].Kind != evidence.DoorWebMCP {
		t.Fatalf("doors: %+v", doors)
	}
	if tool := doors[0].Operations[1]; tool.Name != "search" || !slices.Equal(tool.Inputs, []string{"query"}) || tool.ReadOnly == nil || !*tool.ReadOnly {
		t.Errorf("tool: %+v", tool)
	}
	if len(attachments) > 0 || slices.Contains(s.requests(), "GET /logo.png") {
		t.Errorf("more than the tools was read: %q", s.requests())
	}
}

func TestToolsPastALimitLeaveAScanIncomplete(t *testing.T) {
	s := serve(t, map[string]string{"/": `<p>Tools are registered on this page<script>
		let inputSchema = {};
		for (let i = 0; i < 600; i++) inputSchema = {items: inputSchema};
		document.modelContext.registerTool({name: "order", description: "Orders tea", execute() {}, inputSchema})</script>`})
	seen, err := browser.Render(t.Context(), s.session, s.crawl(t, "/"), browser.Options{ToolsOnly: true})
	problems := s.session.Evidence().Problems
	if err != nil || len(browser.Doors(seen)) > 0 || len(problems) != 1 || !problems[0].Hides || !strings.Contains(problems[0].Message, "limit") {
		t.Errorf("got %+v with %+v and %v", seen, problems, err)
	}
}
