package catalog

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/units"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A Feed is a JSON or XML document that lists products or services.
type Feed struct {
	Source
	Exchange *evidence.Exchange
	Root     *doctree.Node
	Records  []*Record
	// Revision and Interval are the feed's own fields for when it changed and how long it stays fresh.
	Revision, Interval string
	// CurrencyUnread is true when the currency stands in another document, which could not be read.
	CurrencyUnread bool
}

// A dialect is what is known of a feed before it is read.
type dialect struct {
	shopify  bool
	currency string
	minor    bool
	digits   *int
}

// A node is a value in a feed, with its place.
type node struct {
	*doctree.Node
	Place
}

func (n node) child(key string, value *doctree.Node) node {
	return node{value, Place{Exchange: n.Exchange, Pointer: n.Place.Pointer + "/" + jsonvalue.PointerToken(key)}}
}

// field returns the member with the most telling of a list's names that has a value.
func (n node) field(list string) node {
	var found node
	best := len(names()[list])
	for key, value := range n.Members() {
		if rank := slices.Index(names()[list], squeeze(key)); rank >= 0 && rank < best && (value.Text() != "" || value.Len() > 0) {
			found, best = n.child(key, value), rank
		}
	}
	return found
}

// text returns a field's text, which XML and WordPress may wrap in an object.
func (n node) text(list string) string {
	value := n.field(list)
	return strings.TrimSpace(cmp.Or(value.Text(), value.FirstText("text", "href", "rendered", "status", "available")))
}

// entries returns an array's objects, or an object itself, as XML gives a list of one.
func (n node) entries() []node {
	if n.IsObject() {
		return []node{n}
	}
	var entries []node
	for i, item := range n.Items() {
		if item.IsObject() {
			entries = append(entries, n.child(strconv.Itoa(i), item))
		}
	}
	return entries
}

// readFeed returns nil for a document that lists nothing for sale, such as a blog's feed.
func readFeed(exchange *evidence.Exchange, source Source, d dialect) *Feed {
	if exchange == nil {
		return nil
	}
	root, err := doctree.ParseJSON(exchange.Body)
	if err != nil {
		root = parseXML(exchange.Body)
	}
	feed := &Feed{Source: source, Exchange: exchange, Root: root, CurrencyUnread: d.shopify && d.currency == ""}
	list := node{root, Place{Exchange: exchange}}
	for list.IsObject() && list.field("list").Len() > 0 {
		for _, envelope := range []node{list, list.child("meta", list.Get("meta"))} {
			d = d.within(envelope)
			feed.Revision, feed.Interval = cmp.Or(envelope.text("revision"), feed.Revision), cmp.Or(envelope.text("interval"), feed.Interval)
		}
		list = list.field("list")
	}
	revised, priced := true, false
	for _, entry := range list.entries() {
		record := d.within(entry).record(entry)
		if strings.Contains(list.Place.Pointer+exchange.URL, "service") || strings.Contains(list.Place.Pointer+exchange.URL, "plans") {
			record.Kind = Service
		}
		feed.Records = append(feed.Records, record)
		revised = revised && entry.text("revision") != ""
		priced = priced || slices.ContainsFunc(record.Variants, func(v *Variant) bool { return len(v.Prices) > 0 })
	}
	if len(feed.Records) == 0 || !priced && !strings.Contains(list.Place.Pointer, "product") {
		return nil
	}
	if revised && feed.Revision == "" {
		feed.Revision = "a time of change on each record"
	}
	if !d.shopify {
		feed.settleWholeNumbers()
	}
	return feed
}

// settleWholeNumbers decides what "price": 1200 means in a feed where no price has decimals.
func (f *Feed) settleWholeNumbers() {
	var whole []*Price
	for _, record := range f.Records {
		for _, variant := range record.Variants {
			for i := range variant.Prices {
				price := &variant.Prices[i]
				if scale, _ := decimals(price.Currency); !price.Minor && scale > 0 {
					whole = append(whole, price)
				}
			}
		}
	}
	minor := f.Contract.mentions("minor", "cents", "pence", "smallest")
	unsure := !minor && !f.Contract.mentions("major", "decimal") && doctree.OpensAsJSON(f.Exchange.Body)
	if slices.ContainsFunc(whole, func(price *Price) bool { return strings.Trim(price.Text, "0123456789") != "" }) {
		return
	}
	for _, price := range whole {
		price.Minor, price.Unsure = minor, unsure
	}
}

// within adds what an object says about the prices inside it.
func (d dialect) within(n node) dialect {
	d.currency = cmp.Or(n.text("currency"), n.field("currency").FirstText("code"), d.currency)
	if digits, err := strconv.Atoi(n.text("digits")); err == nil && !strings.HasSuffix(n.field("digits").Place.Pointer, "precision") {
		d.digits, d.minor = &digits, true
	}
	if isOne(n.FirstText("unit", "units", "denomination", "price_unit"), "minor") {
		d.minor = true
	}
	return d
}

func (d dialect) record(entry node) *Record {
	record := &Record{
		Place: entry.Place, ID: entry.text("id"), Name: entry.text("name"), Description: entry.text("description"),
		URL: resolve(entry.Exchange.URL, entry.text("url")), Attributes: attributes(entry, ""),
	}
	if handle := entry.FirstText("handle"); d.shopify && handle != "" {
		record.URL = resolve(entry.Exchange.URL, "/products/"+handle)
	}
	itself := d.variant(entry)
	variants := entry.field("variants")
	if wrapped := variants.field("variants"); wrapped.Node != nil {
		variants = wrapped
	}
	for _, member := range variants.entries() {
		variant := d.within(member).variant(member)
		variant.Attributes = attributes(member, "")
		variant.Availability = cmp.Or(variant.Availability, itself.Availability)
		if len(variant.Prices) == 0 {
			variant.Prices = slices.Clone(itself.Prices)
		}
		for i, option := range entry.Get("options").Items() {
			if value := member.FirstText("option" + strconv.Itoa(i+1)); value != "" {
				variant.Attributes = append(variant.Attributes, NewAttribute(member.Place, option.FirstText("name"), value))
			}
		}
		record.Variants = append(record.Variants, variant)
	}
	if len(record.Variants) == 0 {
		record.Variants = []*Variant{itself}
	}
	return record
}

func (d dialect) variant(n node) *Variant {
	variant := &Variant{
		Place: n.Place, ID: n.text("id"), SKU: n.FirstText("sku"), Name: cmp.Or(n.text("name"), n.FirstText("option")),
		Availability: n.text("availability"), Prices: d.prices(n),
	}
	if count, err := strconv.Atoi(cmp.Or(variant.Availability, n.text("stock"))); err == nil {
		variant.Availability = strconv.FormatBool(count > 0)
	}
	variant.Availability = cmp.Or(variant.Availability, n.text("stock"))
	return variant
}

// isPrice accepts "price", "sale_price" and "price_pence", but not "price_currency".
func isPrice(key string) bool {
	list := slices.DeleteFunc(nameWords(key), func(word string) bool {
		_, isCode := decimals(word)
		return isCode || isOne(word, "minor") || word == "in" || word == "units" || word == "amount"
	})
	return len(list) > 0 && slices.Contains([]string{"price", "prices", "pricing", "cost", "fee"}, list[len(list)-1])
}

func (d dialect) prices(n node) []Price {
	var prices []Price
	for key, value := range n.Members() {
		inPrice := isPrice(n.Place.Pointer[strings.LastIndex(n.Place.Pointer, "/")+1:]) || strings.Contains(n.Place.Pointer, "/prices/")
		first := nameWords(key + " .")
		if !isPrice(key) && (!inPrice || len(first) == 0 || !isOne(first[0], "amount", "minor") || len(first) > 1 && !isOne(first[1], "minor")) {
			continue
		}
		member := n.child(key, value)
		var found []Price
		for _, inner := range member.entries() {
			found = append(found, d.within(inner).prices(inner)...)
		}
		if value.Text() != "" {
			found = append(found, d.price(member, key))
		}
		if squeeze(key) == "price" {
			prices = append(found, prices...)
		} else {
			prices = append(prices, found...)
		}
	}
	return prices
}

func (d dialect) price(member node, key string) Price {
	price := newPrice(member.Place, member.Text(), d.currency)
	price.Minor, price.Digits = d.minor && (d.digits == nil || !strings.Contains(price.Text, ".") || strings.Contains(member.Place.Pointer, "/prices/")), d.digits
	for _, word := range nameWords(key) {
		if _, isCode := decimals(word); isCode {
			price.Currency = strings.ToUpper(word)
		}
		price.Minor = price.Minor || isOne(word, "minor")
	}
	return price
}

// attributes reads an object's other members as facts. A unit may stand beside them, as "weight_unit" or "unit".
func attributes(n node, unit string) []Attribute {
	var found []Attribute
	unit = cmp.Or(n.FirstText("unit", "units"), unit)
	for key, value := range n.Members() {
		if isPrice(key) || strings.HasSuffix(squeeze(key), "unit") || isOne(key, "variants", "id", "name", "url", "description", "availability", "stock", "currency", "digits", "revision", "bookkeeping") {
			continue
		}
		found = append(found, attribute(n.child(key, value), key, cmp.Or(n.FirstText(key+"_unit", key+"Unit"), unit))...)
	}
	return found
}

func attribute(n node, name, unit string) []Attribute {
	if isOne(name, "group") {
		name = cmp.Or(n.FirstText("name", "label", "attribute_name"), name)
	}
	value := cmp.Or(n.Text(), n.FirstText("value", "amount", "text", "attribute_value"))
	switch {
	case n.Node == nil:
		return []Attribute{NewAttribute(n.Place, name, "null")}
	case value != "":
		fact := NewAttribute(n.Place, name, value+" "+n.FirstText("unit", "units", "unitText", "unitCode", "unit_code"))
		if fact.LacksUnit() {
			fact = NewAttribute(n.Place, name, value+" "+unit)
		}
		return []Attribute{fact}
	case n.IsArray():
		var found []Attribute
		for i, item := range n.Items() {
			found = append(found, attribute(n.child(strconv.Itoa(i), item), name, unit)...)
		}
		return found
	case n.Get("terms").IsArray() || n.Get("values").IsArray():
		return attribute(node{cmp.Or(n.Get("terms"), n.Get("values")), n.Place}, name, unit)
	case n.FirstText("name") != "" && !isOne(name, "group"):
		return []Attribute{NewAttribute(n.Place, name, n.FirstText("name"))}
	}
	if last := nameWords(name); len(last) > 1 && units.Named(last[len(last)-1]) != nil {
		unit = last[len(last)-1]
	}
	return attributes(n, unit)
}
