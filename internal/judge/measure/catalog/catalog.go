// Package catalog reads what a business sells into one model, from its feeds,
// its platform's API, its markup and its pages. Every fact keeps its place.
package catalog

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

// A Place is where a fact stands: a JSON Pointer into a feed, or a selector into a page.
type Place struct {
	Exchange          *evidence.Exchange
	Pointer, Selector string
}

// A Record is one product or service as one structured source gives it.
type Record struct {
	Place
	ID, Name, URL, Description string
	Kind                       Kind
	Attributes                 []Attribute
	// Variants has at least one entry: a record without variants is its own.
	Variants []*Variant
	// Thing is the markup that the record was read from; nil for a feed's.
	Thing *schemaorg.Thing

	byKey map[variantKey][]*Variant
}

// Kind says what sort of thing is sold.
type Kind int

// The sorts of thing that are sold.
const (
	Goods Kind = iota
	Service
	Dish
)

// A Variant is one thing that can be bought.
type Variant struct {
	Place
	ID, SKU, Name string
	// Prices starts with the selling price.
	Prices []Price
	// Availability is as written; flags and stock counts become "true" or "false".
	Availability string
	Attributes   []Attribute
}

// An Item is one product or service, with all that the site says of it.
type Item struct {
	Name string
	// Records has feeds before markup. It is empty for a product page without either.
	Records []*Record
	// Page shows the item; nil when no such page was read.
	Page *site.Page
	// OwnPage is true when Page is about this item alone.
	OwnPage bool
	// Shown holds the labelled facts on the item's own page.
	Shown []Attribute
	// Tables are those on the item's own page.
	Tables []Table

	rows *rowIndex
}

// A Catalog is everything that a site was seen to sell.
type Catalog struct {
	Feeds []*Feed
	// Unread lists the sources that may hold products and could not be read.
	Unread []Source
	Items  []*Item
}

// A Reader gives what was read beyond the crawl.
type Reader interface {
	// Answer returns the last exchange for an address, or nil if it gave none.
	Answer(address string) *evidence.Exchange
	// Page returns the HTML page at an address, or nil.
	Page(address string) *site.Page
}

// Read gathers a site's catalogue.
func Read(s *site.Site, reader Reader) *Catalog {
	c := &Catalog{}
	c.readFeeds(s, reader)
	index := itemIndex{catalog: c, byKey: map[string]*Item{}}
	for _, feed := range c.Feeds {
		for _, record := range feed.Records {
			index.add(record)
		}
	}
	pages := map[string]*site.Page{}
	read := func(p *site.Page) {
		if p != nil && pages[pageKey(p.Exchange.URL)] == nil {
			pages[pageKey(p.Exchange.URL)] = p
			index.addPage(p)
		}
	}
	for i := range s.Readable {
		read(&s.Readable[i])
	}
	for _, address := range c.Addresses(s) {
		if p := reader.Page(address); p != nil && !p.NotFound && !samePage(p.Exchange.URL, s.Home) {
			read(p)
			pages[pageKey(address)] = pages[pageKey(p.Exchange.URL)]
		}
	}
	c.assignPages(pages, s.Home)
	return c
}

// Addresses returns the addresses of product pages: those that records name, then those that pages link.
func (c *Catalog) Addresses(s *site.Site) []string {
	var addresses []string
	seen := map[string]bool{}
	add := func(address string) {
		if key := pageKey(address); address != "" && !seen[key] {
			seen[key] = true
			addresses = append(addresses, address)
		}
	}
	for _, item := range c.Items {
		for _, record := range item.Records {
			add(record.URL)
		}
	}
	linked := map[url.URL]bool{}
	for _, p := range s.Readable {
		for _, link := range p.Links {
			if link.URL.Host != p.URL.Host || link.URL.RawQuery != "" || linked[*link.URL] {
				continue
			}
			if linked[*link.URL] = true; isProductPath(link.URL.Path) {
				add(link.URL.String())
			}
		}
	}
	return addresses
}

type itemIndex struct {
	catalog *Catalog
	byKey   map[string]*Item
}

// add files a record under the item that another source gave with the same SKU or name.
func (x itemIndex) add(record *Record) *Item {
	var keys []string
	for _, variant := range record.Variants {
		if variant.SKU != "" {
			keys = append(keys, "sku "+variant.SKU)
		}
	}
	keys = append(keys, "name "+words.Key(record.Name))
	var item *Item
	for _, key := range keys {
		if known := x.byKey[key]; known != nil && known.accepts(record, key) {
			item = known
			break
		}
	}
	if item == nil {
		item = &Item{Name: record.Name}
		x.catalog.Items = append(x.catalog.Items, item)
	}
	item.Records = append(item.Records, record)
	for _, key := range keys {
		x.byKey[key] = item
	}
	return item
}

// accepts keeps apart the entries of one document, and namesakes with pages of their own.
func (item *Item) accepts(record *Record, key string) bool {
	last := item.Records[len(item.Records)-1]
	if last.Exchange == record.Exchange {
		return false
	}
	return strings.HasPrefix(key, "sku ") || last.URL == "" || record.URL == "" || samePage(last.URL, record.URL)
}

func (x itemIndex) addPage(p *site.Page) {
	records := markupRecords(p)
	for _, record := range records {
		x.add(record)
	}
	if len(records) == 0 && isProductPage(p) {
		x.catalog.Items = append(x.catalog.Items, &Item{Name: heading(p), Page: p})
	}
}

// assignPages gives each item the page that its records name, else one that holds its markup.
func (c *Catalog) assignPages(pages map[string]*site.Page, home string) {
	sharing := map[*site.Page]int{}
	for _, item := range c.Items {
		for _, record := range item.Records {
			if item.Page == nil && record.URL != "" {
				item.Page = pages[pageKey(record.URL)]
			}
		}
		for _, record := range item.Records {
			if item.Page == nil && record.Thing != nil && record.URL == "" {
				item.Page = pages[pageKey(record.Exchange.URL)]
			}
		}
		if len(item.Records) > 0 {
			sharing[item.Page]++
		}
	}
	c.adoptBarePages(sharing)
	for _, item := range c.Items {
		if item.Page == nil || item.Page.Shell || sharing[item.Page] > 1 {
			continue
		}
		if item.OwnPage = !samePage(item.Page.Exchange.URL, home) || words.Key(heading(item.Page)) == words.Key(item.Name); item.OwnPage {
			item.Tables = Tables(item.Page)
			item.Shown = shownAttributes(item.Page, item.Tables)
		}
	}
}

// adoptBarePages drops the items that stand for a page without markup, where a feed gives the same product.
func (c *Catalog) adoptBarePages(sharing map[*site.Page]int) {
	homeless := map[string]*Item{}
	for _, item := range c.Items {
		if item.Page == nil {
			homeless[words.Key(item.Name)] = item
		}
	}
	c.Items = slices.DeleteFunc(c.Items, func(bare *Item) bool {
		if len(bare.Records) > 0 {
			return false
		}
		if owner := homeless[words.Key(bare.Name)]; owner != nil && owner.Page == nil {
			owner.Page = bare.Page
			sharing[bare.Page]++
		}
		return sharing[bare.Page] > 0
	})
}

// pageKey gives a page one spelling, without the query that only picks a variant.
func pageKey(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	query := parsed.Query()
	query.Del("variant")
	return strings.TrimPrefix(parsed.Host, "www.") + strings.TrimSuffix(parsed.Path, "/") + "?" + query.Encode()
}

func samePage(a, b string) bool { return pageKey(a) == pageKey(b) }

func resolve(base, reference string) string {
	from, err := url.Parse(base)
	if err != nil || reference == "" {
		return ""
	}
	address, err := from.Parse(reference)
	if err != nil || !strings.HasPrefix(address.Scheme, "http") {
		return ""
	}
	address.Fragment, address.RawFragment = "", ""
	return address.String()
}
