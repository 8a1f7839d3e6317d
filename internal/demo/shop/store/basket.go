package store

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// Delivery costs a flat fee, unless the goods come to freeDeliveryFrom.
const (
	deliveryFee      trade.Pence = 395
	freeDeliveryFrom trade.Pence = 5000
	maxQuantity                  = 99
	maxLines                     = 50
	maxAddressLine               = 200
)

// A Basket is what a customer wants, and where it should go.
type Basket struct {
	Items   []Item  `json:"items"`
	Email   string  `json:"email"`
	Address Address `json:"address"`
}

// An Item is a quantity of one variant.
type Item struct {
	SKU      string `json:"sku"`
	Quantity int    `json:"quantity"`
}

// An Address is where an order is delivered.
type Address struct {
	Street   string `json:"street"`
	Town     string `json:"town"`
	Postcode string `json:"postcode"`
	Country  string `json:"country" jsonschema:"ISO 3166 code; we deliver to GB only"`
}

// A Bill is a basket with its prices, which include VAT.
type Bill struct {
	Lines    []Line      `json:"lines"`
	Currency string      `json:"currency"`
	Subtotal trade.Pence `json:"subtotal_pence"`
	Delivery trade.Pence `json:"delivery_pence"`
	Total    trade.Pence `json:"total_pence"`
}

// A Line is an item with its price.
type Line struct {
	Item
	Title string      `json:"title"`
	Price trade.Pence `json:"unit_price_pence"`
	Total trade.Pence `json:"total_pence"`
}

func (b Bill) clone() Bill {
	b.Lines = slices.Clone(b.Lines)
	return b
}

// Unserved refuses an address in a country that the shop does not deliver to.
func (a Address) Unserved() error {
	if a.Country != "" && a.Country != "GB" {
		return trade.RefuseField(trade.Unserved, "address.country", "We deliver within Great Britain only. Give an address with the country GB.")
	}
	return nil
}

// Missing says what the basket still needs before it can be ordered, or nil.
func (b Basket) Missing() error {
	if err := trade.CheckEmail(b.Email); err != nil {
		return err
	}
	if err := b.Address.Unserved(); err != nil {
		return err
	}
	if to := b.Address; to.Street == "" || to.Town == "" || to.Postcode == "" || to.Country == "" {
		return trade.RefuseField(trade.Invalid, "address", "Give a delivery address with a street, a town, a postcode and the country GB.")
	}
	for _, line := range []string{b.Address.Street, b.Address.Town, b.Address.Postcode} {
		if utf8.RuneCountInString(line) > maxAddressLine {
			return trade.RefuseField(trade.Invalid, "address", "Keep each line of the address to %d characters.", maxAddressLine)
		}
	}
	return nil
}

// price bills items that are in stock. The caller holds the mutex.
func (s *Store) price(items []Item) (Bill, error) {
	if len(items) == 0 || len(items) > maxLines {
		return Bill{}, trade.RefuseField(trade.Invalid, "items", "Give from 1 to %d items.", maxLines)
	}
	bill := Bill{Currency: trade.Currency}
	wanted := map[string]int{}
	for i, item := range items {
		field := fmt.Sprintf("items[%d]", i)
		product, variant := s.variant(item.SKU)
		if variant == nil {
			return Bill{}, trade.RefuseField(trade.Invalid, field+".sku", "We have no SKU %q. Search the products for it.", item.SKU)
		}
		if item.Quantity < 1 || item.Quantity > maxQuantity {
			return Bill{}, trade.RefuseField(trade.Invalid, field+".quantity", "Give a quantity from 1 to %d for %s.", maxQuantity, item.SKU)
		}
		if wanted[item.SKU] += item.Quantity; wanted[item.SKU] > variant.Stock {
			return Bill{}, trade.RefuseField(trade.OutOfStock, field+".quantity", "We have %d of %s left. Ask for fewer, or another variant.", variant.Stock, item.SKU)
		}
		line := Line{item, product.TitleOf(*variant), variant.Price, variant.Price * trade.Pence(item.Quantity)}
		bill.Lines = append(bill.Lines, line)
		bill.Subtotal += line.Total
	}
	if bill.Subtotal < freeDeliveryFrom {
		bill.Delivery = deliveryFee
	}
	bill.Total = bill.Subtotal + bill.Delivery
	return bill, nil
}
