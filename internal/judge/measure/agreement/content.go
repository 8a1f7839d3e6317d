package agreement

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/measure/shoptalk"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/words"
)

type line struct {
	shoptalk.Text
	// at is the line's position among those that show the item.
	at      int
	heading bool
	prices  []price.Price
}

// content is the body of a page.
type content struct {
	title string
	whole *passage
	// labelled holds the positions of the lines by their words before any price or second cell.
	labelled map[string][]int
	sections map[string]*passage
	said     map[string]bool
}

// A passage is some lines of a page. Thousands of variants may ask about one, so each index is made once, on first use.
type passage struct {
	lines  []line
	prices *priceIndex
	stock  *stockLabels
	names  *nameIndex
}

// A scope is the lines of a few passages together. A line may be in more than one.
type scope []*passage

func read(p *page.Page) *content {
	body := &content{title: p.Title, whole: &passage{}, labelled: map[string][]int{}, sections: map[string]*passage{}}
	for _, block := range p.Blocks {
		if block.Region != page.Body {
			continue
		}
		l := line{shoptalk.Read(block.Text), len(body.whole.lines), block.Heading > 0, price.Find(block.Text)}
		label, _, _ := strings.Cut(l.Source, " | ")
		if len(l.prices) > 0 {
			label = label[:min(len(label), l.prices[0].Start)]
		}
		key := padded(label)
		body.labelled[key] = append(body.labelled[key], l.at)
		body.whole.lines = append(body.whole.lines, l)
	}
	return body
}

// padded puts a space around each word, so that a prefix ends with a whole one.
func padded(text string) string {
	key := []byte{' '}
	for _, word := range words.Split(text) {
		key = append(append(key, word.Folded...), ' ')
	}
	return string(key)
}

// says reports whether the title or the body has a folded word.
func (c *content) says(folded string) bool {
	if c.said == nil {
		c.said = map[string]bool{}
		add := func(text string) {
			for _, word := range words.Split(text) {
				c.said[word.Folded] = true
			}
		}
		add(c.title)
		for _, l := range c.whole.lines {
			add(l.Source)
		}
	}
	return c.said[folded]
}

// section returns, of a page that shows many things, the lines from an item's name to the first price.
func (c *content) section(name string) *passage {
	const reach = 4
	key := padded(name)
	if known := c.sections[key]; known != nil {
		return known
	}
	found, lines := &passage{}, c.whole.lines
	for _, i := range c.labelled[key] {
		for j, next := range lines[i:min(len(lines), i+reach)] {
			if j > 0 && next.heading && len(next.prices) == 0 {
				break
			}
			next.at = len(found.lines)
			if found.lines = append(found.lines, next); len(next.prices) > 0 {
				break
			}
		}
	}
	c.sections[key] = found
	return found
}

// A nameIndex finds the priced lines of a passage by what could name a variant in them.
type nameIndex struct {
	positions map[variantName][]int
	byName    map[variantName]*passage
	// byPositions lets the many variants that one long line names share its indexes.
	byPositions map[string]*passage
}

// A variantName has either a SKU or the padded words of an option.
type variantName struct{ sku, option string }

// naming returns the priced lines that hold a SKU or open with an option.
func (p *passage) naming(sku, option string) (found scope) {
	if p.names == nil {
		p.names = indexNames(p.lines)
	}
	for _, name := range []variantName{{sku: sku}, {option: option}} {
		positions := p.names.positions[name]
		if len(positions) == 0 || name.option == " " {
			continue
		}
		if p.names.byName[name] == nil {
			p.names.byName[name] = p.only(positions)
		}
		found = append(found, p.names.byName[name])
	}
	return found
}

func (p *passage) only(positions []int) *passage {
	key := fmt.Sprint(positions)
	if p.names.byPositions[key] == nil {
		part := &passage{}
		for _, at := range positions {
			part.lines = append(part.lines, p.lines[at])
		}
		p.names.byPositions[key] = part
	}
	return p.names.byPositions[key]
}

func indexNames(lines []line) *nameIndex {
	index := &nameIndex{map[variantName][]int{}, map[variantName]*passage{}, map[string]*passage{}}
	for _, l := range lines {
		if len(l.prices) == 0 {
			continue
		}
		add := func(name variantName) {
			if known := index.positions[name]; len(known) == 0 || known[len(known)-1] != l.at {
				index.positions[name] = append(known, l.at)
			}
		}
		for field := range strings.FieldsSeq(l.Source) {
			add(variantName{sku: field})
		}
		firstCell, _, _ := strings.Cut(l.Source, " | ")
		add(variantName{option: padded(firstCell)})
		add(variantName{option: padded(l.Source[:l.prices[0].Start])})
	}
	return index
}
