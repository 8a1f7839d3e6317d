package crawl

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/doorknock/doorknock/internal/parse/page"
)

// What makes one page of a subject a worse choice than another. They are added to the subject's cost.
const (
	depthPenalty       = 1
	bodyLinkPenalty    = 1
	unlinkedPenalty    = 3
	queryPenalty       = 8
	outlyingPenalty    = 10
	translationPenalty = 1 << 20
)

const listedProductBonus = 3

// maxOffers bounds the work spent on one page's links, and on all the sitemaps' addresses.
const maxOffers = 50_000

// maxRemembered is room for a site's menus, whose links come first.
const maxRemembered = 2000

// A candidate is a page that could be read.
type candidate struct {
	url     *url.URL
	subject *subject
	penalty int
	// linked is false for a page that only a sitemap names.
	linked bool
	// closed is true once the page was taken, or a better offer of it was made.
	closed bool
}

// A queue holds one subject's candidates.
type queue struct {
	candidates []*candidate
	sorted     bool
	// spent is how many pages of the subject were asked for.
	spent int
}

// A frontier chooses the next page. Each page of a subject makes the next one
// dearer, so no number of links on one subject can crowd out the others.
type frontier struct {
	scope     scope
	byKey     map[string]*candidate
	queues    []queue
	appraised map[anchor]*candidate
}

// An anchor is a link as it was written.
type anchor struct {
	address url.URL
	text    string
}

func newFrontier(within scope) *frontier {
	return &frontier{scope: within, byKey: map[string]*candidate{}, appraised: map[anchor]*candidate{}, queues: make([]queue, len(vocabulary().Subjects))}
}

// offerLinks adds the links of a page on the given subject.
func (f *frontier) offerLinks(p *page.Page, from *subject) {
	for _, link := range p.Links[:min(len(p.Links), maxOffers)] {
		offer := f.appraiseLink(link)
		if offer == nil {
			continue
		}
		offer.linked = true
		if link.Region == page.Body {
			offer.penalty += bodyLinkPenalty
			if from.Lists {
				f.favourGoods(offer)
			}
		}
		if f.scope.central(offer.url) || offer.subject.valuable() {
			f.add(offer)
		}
	}
}

// appraiseLink is appraise, with a memory for the menus that every page repeats.
func (f *frontier) appraiseLink(link page.Link) *candidate {
	key := anchor{*link.URL, link.Text}
	offer, known := f.appraised[key]
	if !known {
		offer = f.appraise(link.URL, link.Text)
		if len(f.appraised) < maxRemembered {
			f.appraised[key] = offer
		}
	}
	if offer == nil {
		return nil
	}
	return new(*offer)
}

// favourGoods favours the goods that a listing shows, whatever their addresses
// look like. An unnamed page that others link to as well is part of the site's frame.
func (f *frontier) favourGoods(offer *candidate) {
	known := f.byKey[keyOf(offer.url)]
	switch {
	case offer.subject.ID == subjectProduct:
		offer.penalty -= listedProductBonus
	case offer.subject.ID == subjectOther && (known == nil || !known.linked):
		offer.subject = vocabulary().subject(subjectProduct)
	}
}

// offerFromSitemaps adds the addresses from sitemaps.
func (f *frontier) offerFromSitemaps(addresses []string) {
	for _, listed := range addresses[:min(len(addresses), maxOffers)] {
		address := resolve(f.scope.home, listed)
		// A host's sitemap also lists the sites in its other folders.
		if address == nil || (f.scope.onHost(address) && !f.scope.central(address)) {
			continue
		}
		if offer := f.appraise(address, ""); offer != nil && (f.scope.central(address) || offer.subject.valuable()) {
			offer.penalty += unlinkedPenalty
			f.add(offer)
		}
	}
}

// appraise makes a candidate of an address, or returns nil for one that is never worth reading.
func (f *frontier) appraise(address *url.URL, text string) *candidate {
	if !mayBePage(address) || !f.scope.holds(address) {
		return nil
	}
	address = tidy(address)
	if f.scope.onHost(address) {
		// The home page showed which spelling of the host answers without a redirect.
		address.Scheme, address.Host = f.scope.home.Scheme, f.scope.home.Host
	}
	words, segments := vocabulary(), f.scope.segments(address)
	subject, doubt := words.classify(segments, text)
	switch {
	case subject == nil:
		subject = words.subject(subjectOther)
	case subject.Skip:
		return nil
	}
	offer := &candidate{url: address, subject: subject, penalty: doubt + depthPenalty*len(segments)}
	if address.RawQuery != "" {
		offer.penalty += queryPenalty
	}
	if !f.scope.central(address) {
		offer.penalty += outlyingPenalty
	}
	if f.scope.isTranslation(address) {
		offer.penalty += translationPenalty
	}
	return offer
}

// add keeps the best offer made of each page.
func (f *frontier) add(offer *candidate) {
	key := keyOf(offer.url)
	if known := f.byKey[key]; known != nil {
		if known.closed || known.subject.First+known.penalty <= offer.subject.First+offer.penalty {
			return
		}
		known.closed = true
	}
	f.byKey[key] = offer
	q := &f.queues[offer.subject.index]
	q.candidates, q.sorted = append(q.candidates, offer), false
}

// close keeps a page from being chosen.
func (f *frontier) close(address *url.URL) {
	key := keyOf(address)
	if f.byKey[key] == nil {
		f.byKey[key] = &candidate{}
	}
	f.byKey[key].closed = true
}

// take removes and returns the cheapest candidate, or nil.
func (f *frontier) take() *candidate {
	best := f.cheapest()
	if best != nil {
		best.closed = true
	}
	return best
}

// spend makes the next page of a subject dearer.
func (f *frontier) spend(s *subject) { f.queues[s.index].spent++ }

func (f *frontier) empty() bool { return f.cheapest() == nil }

func (f *frontier) cheapest() *candidate {
	var best *candidate
	var lowest int
	for i := range f.queues {
		q := &f.queues[i]
		head := q.head()
		if head == nil {
			continue
		}
		if cost := head.subject.First + head.subject.Next*q.spent + head.penalty; best == nil || cost < lowest {
			best, lowest = head, cost
		}
	}
	return best
}

// head returns the queue's best open candidate. Of equals, the one offered first wins.
func (q *queue) head() *candidate {
	if !q.sorted {
		slices.SortStableFunc(q.candidates, func(a, b *candidate) int { return cmp.Compare(a.penalty, b.penalty) })
		q.sorted = true
	}
	for len(q.candidates) > 0 && q.candidates[0].closed {
		q.candidates = q.candidates[1:]
	}
	if len(q.candidates) == 0 {
		return nil
	}
	return q.candidates[0]
}
