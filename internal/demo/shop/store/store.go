// Package store is the example shop's own logic: its stock, checkouts, orders
// and messages. It knows nothing of the doors that lead to it.
package store

import (
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

//go:embed products.json
var openingStock []byte

// A Product is one thing on sale, in one or more variants.
type Product struct {
	ID          string `json:"id"`
	Title       string `json:"title"`
	Description string `json:"description"`
	// Picture says what the product's picture shows.
	Picture  string `json:"picture"`
	Material string `json:"material"`
	Uses     string `json:"uses"`
	Limits   string `json:"limits"`
	Care     string `json:"care"`
	// DishwasherSafe is nil where the maker has not said.
	DishwasherSafe *bool     `json:"dishwasher_safe"`
	Variants       []Variant `json:"variants"`
}

// A Variant is one size or colour of a product.
type Variant struct {
	SKU    string      `json:"sku"`
	Option string      `json:"option"`
	Price  trade.Pence `json:"price_pence"`
	Stock  int         `json:"stock"`
	Length int         `json:"length_cm"`
	Width  int         `json:"width_cm"`
	Height int         `json:"height_cm"`
	// Weight is 0 where it is not known.
	Weight int `json:"weight_g"`
}

// TitleOf names a variant in full.
func (p Product) TitleOf(variant Variant) string { return p.Title + ", " + variant.Option }

// A Store is safe for concurrent use, and hands out only copies of its records.
type Store struct {
	*records
	actor Actor
}

// records are what every view of one store shares.
type records struct {
	now    func() time.Time
	placed trade.Replays[Order]

	mutex       sync.Mutex
	products    []Product
	checkouts   map[string]Checkout
	orders      map[string]Order
	payments    []Payment
	refunds     []Payment
	watchers    []func(Change)
	messages    map[string]Message
	subscribers map[string]Subscription
}

// New opens a store with its opening stock.
func New(now func() time.Time) (*Store, error) {
	s := &Store{records: &records{
		now: now, checkouts: map[string]Checkout{}, orders: map[string]Order{},
		messages: map[string]Message{}, subscribers: map[string]Subscription{},
	}}
	return s, json.Unmarshal(openingStock, &s.products)
}

// Search lists the products that match every word of query; all, if it is empty.
func (s *Store) Search(query string) []Product {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	words := strings.Fields(strings.ToLower(query))
	found := []Product{}
	for _, product := range s.products {
		text := product.Title + " " + product.Description
		for _, variant := range product.Variants {
			text += " " + variant.Option + " " + variant.SKU
		}
		text = strings.ToLower(text)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			product.Variants = slices.Clone(product.Variants)
			found = append(found, product)
		}
	}
	return found
}

// Product finds a product by its id or by the SKU of one of its variants.
func (s *Store) Product(id string) (Product, error) {
	for _, product := range s.Search("") {
		if product.ID == id || slices.ContainsFunc(product.Variants, func(v Variant) bool { return v.SKU == id }) {
			return product, nil
		}
	}
	return Product{}, trade.Refuse(trade.NotFound, "We have no product %q. Search the products for its id.", id)
}

// Revise lets the shopkeeper change each variant's record.
func (s *Store) Revise(change func(Product, *Variant)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, product := range s.products {
		for i := range product.Variants {
			change(product, &product.Variants[i])
		}
	}
}

// variant returns the live record of a SKU, or nil. The caller holds the mutex.
func (s *Store) variant(sku string) (Product, *Variant) {
	for _, product := range s.products {
		for i := range product.Variants {
			if product.Variants[i].SKU == sku {
				return product, &product.Variants[i]
			}
		}
	}
	return Product{}, nil
}
