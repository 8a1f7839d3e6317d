package shop

import (
	"fmt"
	"html/template"
	"math/rand/v2"
	"strings"
)

// A filler makes up the bulk of a page: prose, styles, scripts, state and icons.
type filler struct{ random *rand.Rand }

func (f filler) oneOf(choices string) string {
	list := strings.Split(choices, "|")
	return list[f.random.IntN(len(list))]
}

func (f filler) prose(sentences int) string {
	written := make([]string, sentences)
	for i := range written {
		written[i] = strings.Join([]string{
			f.oneOf("The outer fabric|Every seam|The lining|Our own pattern|A recycled yarn|The high collar|Each pocket|The cut|This year’s design|The main zip"),
			f.oneOf("keeps out the wind|dries quickly|holds its shape|packs down small|moves with you|stays quiet|stands up to hard use|feels soft against the skin"),
			f.oneOf("on a long day in the hills|after 40 washes|when the weather turns|at 900 metres|from March to November|on the way to work|under a full pack"),
			f.oneOf("and needs very little care.|without adding weight.|so you can stay out longer.|as our testers in Cumbria found.|and we will repair it if it ever fails."),
		}, " ")
	}
	return strings.Join(written, " ")
}

func (f filler) heading() string {
	return f.oneOf("Made|Built|Cut|Tested|Designed") + " " + f.oneOf("for wet days|to last|in Kendal|on the fells|for the cold|with care|to be mended")
}

func (f filler) somebody() string {
	return f.oneOf("Ada|Ben|Cerys|Dev|Elin|Femi|Gwen|Hugo") + " " + f.oneOf("A.|H.|M.|R.|T.")
}

func (f filler) pick(count int) []product {
	picked := make([]product, count)
	for i, at := range f.random.Perm(len(products()))[:count] {
		picked[i] = products()[at]
	}
	return picked
}

func (f filler) name() string {
	return f.oneOf("banner|drawer|modal|slider|badge|facet|swatch|gallery|notice|tabs") + fmt.Sprint(f.random.IntN(90))
}

func (f filler) rules(count int) template.CSS {
	var sheet strings.Builder
	for range count {
		fmt.Fprintf(&sheet, ".%s__%s{margin:%drem auto;%s;color:rgba(var(--color-foreground),.%d)}", f.name(), f.name(), f.random.IntN(5),
			f.oneOf("display:flex;align-items:center|position:relative;z-index:2|transition:opacity .2s ease|font-size:1.4rem;line-height:1.5"), 50+f.random.IntN(50))
	}
	return template.CSS(sheet.String())
}

func (f filler) code(functions int) template.JS {
	var script strings.Builder
	script.WriteString("window.theme=window.theme||{};")
	for range functions {
		fmt.Fprintf(&script, `theme.%s=function(e,t){var n=document.querySelector(".%s");if(!n||e.length<%d)return null;n.addEventListener("%s",function(){t(n.dataset.%s)});return n};`,
			f.name(), f.name(), f.random.IntN(9), f.oneOf("click|change|focus|keyup"), f.name())
	}
	return template.JS(script.String())
}

// state is the data that a theme hands its scripts.
func (f filler) state(count int) []map[string]any {
	var listed []map[string]any
	for _, p := range f.pick(count) {
		var variants []map[string]any
		for i, size := range sizes {
			variants = append(variants, map[string]any{
				"id": p.ID*10 + i, "title": p.Colour + " / " + size, "sku": fmt.Sprintf("FF-%d-%s", p.ID%1000, size), "price": p.Price,
				"available": true, "requires_shipping": true, "weight": 200 + f.random.IntN(900), "barcode": fmt.Sprint(f.random.Int64N(1e13)),
			})
		}
		listed = append(listed, map[string]any{"id": p.ID, "title": p.Name, "url": p.Path, "vendor": "Fell & Ford", "description": f.prose(2), "variants": variants})
	}
	return listed
}

// outline is the path of an icon.
func (f filler) outline(curves int) string {
	path := "M9.5 2.25"
	for range curves {
		path += fmt.Sprintf("c%.2f %.2f %.2f %.2f %.2f %.2f", f.nudge(), f.nudge(), f.nudge(), f.nudge(), f.nudge(), f.nudge())
	}
	return path + "Z"
}

func (f filler) nudge() float64 { return f.random.Float64()*6 - 3 }
