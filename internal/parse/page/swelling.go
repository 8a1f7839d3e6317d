package page

import (
	"bytes"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// maxCopies is far above what sloppy pages reach, and still fits in memory.
const maxCopies = 2 << 20

// swells reports whether the HTML parser would build a tree out of all
// proportion to the page. It copies each unclosed formatting element, with its
// attributes, into every later paragraph, and has no limit of its own.
func swells(content []byte) bool {
	if !maySwell(content) {
		return false
	}
	type opening struct {
		tag    string
		weight int
	}
	open := map[atom.Atom][]opening{}
	// The parser keeps only a few of a tag that is repeated exactly.
	repeats := map[string]int{}
	var carried, copies int
	tokens := html.NewTokenizer(bytes.NewReader(content))
	for kind := tokens.Next(); kind != html.ErrorToken && copies <= maxCopies+len(content); kind = tokens.Next() {
		if kind == html.TextToken {
			continue
		}
		copies += carried
		tag := string(tokens.Raw())
		name, _ := tokens.TagName()
		element := atom.Lookup(name)
		if !isCarried(element) {
			continue
		}
		// A link also ends the link before it.
		if stack := open[element]; len(stack) > 0 && (kind == html.EndTagToken || element == atom.A) {
			last := stack[len(stack)-1]
			open[element] = stack[:len(stack)-1]
			if repeats[last.tag]--; repeats[last.tag] == 0 {
				carried -= last.weight
			}
		}
		if kind == html.EndTagToken {
			continue
		}
		opened := opening{tag, weightOf(tokens)}
		open[element] = append(open[element], opened)
		if repeats[tag]++; repeats[tag] == 1 {
			carried += opened.weight
		}
	}
	return copies > maxCopies+len(content)
}

// weightOf is the cost, in nodes, of one copy of the current tag.
func weightOf(tokens *html.Tokenizer) int {
	attributes := 0
	for more := true; more; attributes++ {
		_, _, more = tokens.TagAttr()
	}
	return 1 + attributes/4
}

// maySwell is a rough, quick bound that spares most pages the tokenizer.
func maySwell(content []byte) bool {
	var tags, weight, longestLink int
	for piece := range bytes.SplitSeq(content, []byte("<")) {
		tags++
		var name [7]byte
		length := 0
		for ; length < min(len(piece), len(name)) && piece[length] >= 'A'; length++ {
			name[length] = piece[length] | ' '
		}
		if element := atom.Lookup(name[:length]); element == atom.A {
			longestLink = max(longestLink, len(piece))
		} else if isCarried(element) {
			tag, _, _ := bytes.Cut(piece, []byte(">"))
			weight += 1 + len(tag)/16
		}
	}
	return int64(tags)*int64(weight+longestLink/16) > maxCopies
}

// isCarried knows the formatting elements, and the two whose attributes the
// parser goes through again each time their tag is repeated.
func isCarried(element atom.Atom) bool {
	switch element {
	case atom.A, atom.B, atom.Big, atom.Code, atom.Em, atom.Font, atom.I, atom.Nobr, atom.S, atom.Small,
		atom.Strike, atom.Strong, atom.Tt, atom.U, atom.Html, atom.Body:
		return true
	}
	return false
}
