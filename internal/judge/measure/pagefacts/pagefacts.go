// Package pagefacts looks for a declared fact in a page's text. It overlooks
// case, spacing, punctuation and table layout, but never a different number.
package pagefacts

import (
	"index/suffixarray"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/price"
	"github.com/doorknock/doorknock/internal/parse/words"
)

// A Text is a document ready to be searched.
type Text struct {
	blocks []page.Block
	keys   []string
	// whole is indexed, since a page of many things is searched for each of them.
	whole *suffixarray.Index
}

// Read prepares a page's blocks.
func Read(blocks []page.Block) Text {
	text := Text{blocks: blocks}
	var whole strings.Builder
	for _, block := range blocks {
		blockKey := key(block.Text)
		text.keys = append(text.keys, blockKey)
		whole.WriteString(strings.TrimSuffix(blockKey, " "))
	}
	text.whole = suffixarray.New([]byte(whole.String() + " "))
	return text
}

// MarkdownBlocks splits Markdown or plain text into blocks, without the addresses of its links.
func MarkdownBlocks(content string) []page.Block {
	var blocks []page.Block
	for line := range strings.Lines(content) {
		parts := strings.Split(line, "](")
		for i := 1; i < len(parts); i++ {
			_, parts[i], _ = strings.Cut(parts[i], ")")
		}
		line = strings.NewReplacer("*", "", "|", " | ").Replace(strings.Join(parts, ""))
		text := strings.TrimLeft(line, "#")
		if trimmed := strings.Trim(strings.Join(strings.Fields(text), " "), "| "); trimmed != "" {
			blocks = append(blocks, page.Block{Text: trimmed, Heading: len(line) - len(text)})
		}
	}
	return blocks
}

// States reports whether the text holds the fact: word for word, or as a name
// with its price later in the same table row or under the same heading.
func (t Text) States(fact string) bool {
	if wanted := key(fact); wanted != " " && len(t.whole.Lookup([]byte(wanted), 1)) > 0 {
		return true
	}
	same, _ := t.pricesOf(fact)
	return same
}

// Contradicts reports whether the fact is a name and a price, and the text gives that name only other prices.
func (t Text) Contradicts(fact string) bool {
	_, other := t.pricesOf(fact)
	return other && !t.States(fact)
}

// pricesOf says whether the name in a fact is shown with the fact's price, and whether with another.
func (t Text) pricesOf(fact string) (same, other bool) {
	stated := price.Find(fact)
	if len(stated) != 1 || key(fact[stated[0].End:]) != " " {
		return false, false
	}
	want, name := stated[0], key(fact[:stated[0].Start])
	for i, block := range t.blocks {
		if name == " " || !strings.HasPrefix(t.keys[i], name) {
			continue
		}
		if shown, text, found := t.priceAfter(i); found && key(label(block.Text)) == name {
			sameSign := shown.Currency == want.Currency && (want.Currency != "" || signs(text) == signs(fact[want.Start:want.End]))
			matches := sameSign && number(shown.Amount) == number(want.Amount)
			same, other = same || matches, other || !matches
		}
	}
	return same, other
}

// label returns what stands before a line's first price, within its first cell.
func label(line string) string {
	cell, _, _ := strings.Cut(line, " | ")
	if prices := price.Find(cell); len(prices) > 0 {
		return cell[:prices[0].Start]
	}
	return cell
}

// priceAfter returns the first price in a block or, for a heading, just below it.
func (t Text) priceAfter(start int) (found price.Price, text string, ok bool) {
	const reach = 4
	for i, block := range t.blocks[start:min(len(t.blocks), start+reach)] {
		if i > 0 && (t.blocks[start].Heading == 0 || block.Heading > 0) {
			break
		}
		if prices := price.Find(block.Text); len(prices) > 0 {
			return prices[0], block.Text[prices[0].Start:prices[0].End], true
		}
	}
	return price.Price{}, "", false
}

// key writes a text as its words, whole numbers and signs, with a space around each.
func key(text string) string {
	var out strings.Builder
	write := func(token string) {
		if token != "" {
			out.WriteString(" " + token)
		}
	}
	list, end := words.Split(text), 0
	for i := 0; i < len(list); i++ {
		write(signs(text[end:list[i].Start]))
		token := list[i].Folded
		if start := list[i].Start; list[i].IsNumber() {
			for i+1 < len(list) && list[i+1].IsNumber() && slices.Contains([]string{".", ",", ":"}, text[list[i].End:list[i+1].Start]) {
				i++
			}
			token = number(text[start:list[i].End])
		}
		write(token)
		end = list[i].End
	}
	write(signs(text[end:]))
	return out.String() + " "
}

// signs keeps the marks that change what a number means.
func signs(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '%' || unicode.Is(unicode.Sc, r) {
			return r
		}
		return -1
	}, text)
}

// number gives "1,200.00" and "1200" one spelling, and "09:00" and "9:00" another.
func number(written string) string {
	if strings.Contains(written, ":") {
		return strings.TrimPrefix(written, "0")
	}
	groups := strings.Split(strings.TrimSuffix(strings.TrimSuffix(written, ".00"), ",00"), ",")
	for i, group := range groups[1:] {
		if digits, _, _ := strings.Cut(group, "."); len(digits) != 3 {
			groups[i+1] = "." + group
		}
	}
	return strings.Join(groups, "")
}
