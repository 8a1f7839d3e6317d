package page

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// maxCellLines is the most that a cell of data holds. More makes it a column
// of a table that lays out the page.
const maxCellLines = 3

// maxHeading is the length past which a heading is taken to be unclosed.
const maxHeading = 120

func (w *walker) text(text string, within setting) {
	if within.anchor != nil && within.hidden == within.anchor.hidden {
		within.anchor.text.write(text)
	}
	if within.hidden {
		return
	}
	before := len(w.block.text)
	if before == 0 {
		w.blockSetting = within
	}
	w.block.write(text)
	if within.anchor != nil && within.anchor.block < 0 && len(w.block.text) > before {
		within.anchor.block = len(w.page.Blocks)
	}
}

func (w *walker) inline(element *html.Node, within setting) {
	w.markEdge(within, opening(element.DataAtom))
	w.children(element, within)
	w.markEdge(within, closing(element.DataAtom))
}

func (w *walker) markEdge(within setting, passed edges) {
	if !within.hidden {
		w.block.edges |= passed
	}
	if within.anchor != nil {
		within.anchor.text.edges |= passed
	}
}

// breakLine ends the block, unless that would cut a heading in two.
func (w *walker) breakLine(around setting) {
	w.markEdge(around, gap)
	if around.heading == 0 || len(w.block.text) > maxHeading {
		w.endBlock()
	}
}

func (w *walker) endBlock() {
	if len(w.block.text) > 0 {
		began := w.blockSetting
		w.page.Blocks = append(w.page.Blocks, Block{Text: string(w.block.text), Heading: began.heading, Region: began.region, Code: began.code})
	}
	w.block = line{text: w.block.text[:0]}
}

// row reads a table row as one block, if it is a row of data.
func (w *walker) row(row *html.Node, within setting) {
	w.endBlock()
	w.rows++
	rows, firstBlock, firstLink := w.rows, len(w.page.Blocks), len(w.page.Links)
	var cells []string
	isData := true
	for cell := row.FirstChild; cell != nil; cell = cell.NextSibling {
		if cell.Type != html.ElementNode {
			continue
		}
		start := len(w.page.Blocks)
		w.element(cell, within)
		w.endBlock()
		lines := w.page.Blocks[start:]
		isData = isData && w.rows == rows && len(lines) <= maxCellLines
		if !isData || len(lines) == 0 {
			continue
		}
		texts := make([]string, len(lines))
		for i, block := range lines {
			texts[i] = block.Text
			isData = isData && block.Heading != 1 && !block.Code
		}
		cells = append(cells, strings.Join(texts, " "))
	}
	if !isData || len(cells) < 2 {
		return
	}
	w.page.Blocks = append(w.page.Blocks[:firstBlock], Block{Text: strings.Join(cells, " | "), Region: within.region})
	for i := firstLink; i < len(w.page.Links); i++ {
		w.page.Links[i].Block = min(w.page.Links[i].Block, firstBlock)
	}
}

func opening(tag atom.Atom) edges {
	switch tag {
	case atom.Sup:
		return raised
	case atom.Sub, atom.Wbr:
		return 0
	case atom.Button, atom.Label, atom.Img, atom.Svg, atom.Div, atom.Br:
		return gap
	}
	return opened
}

func closing(tag atom.Atom) edges {
	switch tag {
	case atom.Sub, atom.Wbr:
		return 0
	case atom.Button, atom.Label, atom.Div:
		return gap
	}
	return closed
}
