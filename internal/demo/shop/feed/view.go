package feed

import (
	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
)

type productList struct {
	Products []product `json:"products"`
}

type product struct {
	ID          string    `json:"id"`
	Title       string    `json:"title"`
	Description string    `json:"description"`
	URL         string    `json:"url"`
	Uses        string    `json:"uses"`
	Limits      string    `json:"limits"`
	Variants    []variant `json:"variants"`
}

type variant struct {
	ID           string      `json:"id"`
	SKU          string      `json:"sku"`
	Title        string      `json:"title"`
	Option       string      `json:"option,omitempty"`
	Label        string      `json:"label,omitempty"`
	Price        trade.Pence `json:"price_pence"`
	Currency     string      `json:"currency,omitempty"`
	Stock        int         `json:"stock"`
	Availability string      `json:"availability" jsonschema:"in_stock or out_of_stock"`
	Attributes   attributes  `json:"attributes"`
}

type attributes struct {
	Material string  `json:"material"`
	Length   measure `json:"length"`
	Width    measure `json:"width"`
	Height   measure `json:"height"`
	Weight   measure `json:"weight,omitzero"`
}

type measure struct {
	Value int    `json:"value"`
	Unit  string `json:"unit"`
}

func view(defects feature.Switches, origin string, p store.Product) product {
	shown := product{ID: p.ID, Title: p.Title, Description: p.Description, URL: origin + "/products/" + p.ID, Uses: p.Uses, Limits: p.Limits}
	for _, v := range p.Variants {
		record := variant{
			ID: v.SKU, SKU: v.SKU, Title: p.TitleOf(v), Option: v.Option,
			Price: v.Price, Currency: trade.Currency, Stock: v.Stock, Availability: "in_stock",
			Attributes: attributes{p.Material, measure{v.Length, "cm"}, measure{v.Width, "cm"}, measure{v.Height, "cm"}, measure{v.Weight, "g"}},
		}
		if v.Weight == 0 {
			record.Attributes.Weight = measure{}
		}
		if v.Stock == 0 {
			record.Availability = "out_of_stock"
		}
		if defects.On(looseAvailability) {
			record.Availability = "Usually with you within the week"
		}
		if defects.On(noCurrency) {
			record.Currency = ""
		}
		if defects.On(silentRename) {
			record.Label, record.Option = record.Option, ""
		}
		shown.Variants = append(shown.Variants, record)
	}
	return shown
}
