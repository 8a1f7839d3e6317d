package agreement

import (
	"slices"

	"github.com/doorknock/doorknock/internal/judge/measure/catalog"
)

// stockLabels are what some lines say of stock.
type stockLabels struct {
	in, out stockLabel
	buyable bool
}

type stockLabel struct {
	text string
	line int
}

func (l stockLabel) orLater(other stockLabel) stockLabel {
	if other.text != "" && (l.text == "" || other.line > l.line) {
		return other
	}
	return l
}

func (s *stockLabels) add(more stockLabels) {
	s.in, s.out, s.buyable = s.in.orLater(more.in), s.out.orLater(more.out), s.buyable || more.buyable
}

// isProse is true for a line that is too long for a label. It counts only if it is the one line there is.
func (l line) isProse() bool {
	const longestLabel = 120
	return len(l.Source) > longestLabel
}

func (l line) stockLabel(list string) stockLabel {
	if found := l.Find(list); found != nil {
		return stockLabel{l.Source[found[0].Start:found[0].End], l.at}
	}
	return stockLabel{}
}

func (p *passage) stockLabels() stockLabels {
	if p.stock == nil {
		p.stock = &stockLabels{}
		for _, l := range p.lines {
			if !l.isProse() || len(p.lines) == 1 {
				p.stock.add(stockLabels{l.stockLabel("stock.in"), l.stockLabel("stock.out"), l.Has("buy")})
			}
		}
	}
	return *p.stock
}

func (s scope) stockLabels() (labels stockLabels) {
	// Passages with the same lines are one and the same, so another passage means another line.
	several := slices.ContainsFunc(s, func(part *passage) bool { return part != s[0] })
	for _, part := range s {
		if !several || len(part.lines) > 1 || !part.lines[0].isProse() {
			labels.add(part.stockLabels())
		}
	}
	return labels
}

// availability compares only when the page speaks with one voice, since themes keep both labels and hide one by style.
func availability(lines scope, variant *catalog.Variant) []Comparison {
	stock := variant.Stock()
	if stock != catalog.InStock && stock != catalog.OutOfStock {
		return nil
	}
	labels := lines.stockLabels()
	in, out := labels.in.text, labels.out.text
	if (in == "") == (out == "") || out != "" && labels.buyable {
		return nil
	}
	return []Comparison{{variant.Place, "availability", variant.Availability, in + out, (in != "") == (stock == catalog.InStock)}}
}
