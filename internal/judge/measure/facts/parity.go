package facts

// A Difference is a fact of one text that its translation does not repeat.
type Difference struct {
	Fact Fact
	// Instead is what the translation says in its place, if it says anything.
	Instead string
}

// Parity is how two translations of one text compare.
type Parity struct {
	Compared int
	// Changed facts have another value in the translation; Dropped ones are not in
	// it at all, and Added ones are only in it.
	Changed, Dropped, Added []Difference
	// Unsure facts may be in the other text in words, or in another unit or currency.
	Unsure []Fact
}

// CompareTranslation matches the facts of a text with those of its translation.
func CompareTranslation(original, translation Statements) Parity {
	var parity Parity
	extra := map[Fact][]Fact{}
	for _, fact := range translation.Facts {
		if !original.Has(fact) {
			extra[fact.topic()] = append(extra[fact.topic()], fact)
		}
	}
	paired := map[Fact]bool{}
	originalTopics, translatedTopics := original.topics(), translation.topics()
	for _, fact := range original.Facts {
		switch others := extra[fact.topic()]; {
		case fact.Kind == Price && fact.Unit != "" && translation.Has(fact) && !translatedTopics[fact.topic()] && !translatedTopics[Fact{Kind: Price}]:
			parity.Unsure = append(parity.Unsure, fact) // The same figure, in another currency.
		case translation.Has(fact):
			parity.Compared++
		case len(others) > 0:
			parity.Compared++
			parity.Changed = append(parity.Changed, Difference{Fact: fact, Instead: others[0].Text})
			paired[others[0]], extra[fact.topic()] = true, others[1:]
		default:
			parity.unmatched(fact, translation, translatedTopics, &parity.Dropped)
		}
	}
	for _, fact := range translation.Facts {
		if !original.Has(fact) && !paired[fact] {
			parity.unmatched(fact, original, originalTopics, &parity.Added)
		}
	}
	return parity
}

// unmatched settles a fact that the other text neither states nor contradicts.
// Only a price is sure to be written in figures in every language.
func (p *Parity) unmatched(fact Fact, other Statements, otherTopics map[Fact]bool, absent *[]Difference) {
	inOtherCurrency := otherTopics[Fact{Kind: Price, Value: anyUnit}] && !otherTopics[fact.topic()]
	switch {
	case other.Mentions(fact):
		p.Compared++
	case fact.Kind == Price && !inOtherCurrency:
		p.Compared++
		*absent = append(*absent, Difference{Fact: fact})
	case fact.Kind != Stock && fact.Kind != Telephone:
		p.Unsure = append(p.Unsure, fact)
	}
}

const anyUnit = "*"

// topic is what two facts must share for one to contradict the other.
func (f Fact) topic() Fact { return Fact{Kind: f.Kind, Unit: f.Unit} }

func (s Statements) topics() map[Fact]bool {
	topics := map[Fact]bool{}
	for _, fact := range s.Facts {
		topics[fact.topic()], topics[Fact{Kind: fact.Kind, Value: anyUnit}] = true, true
	}
	return topics
}
