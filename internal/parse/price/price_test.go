package price

import (
	"strconv"
	"strings"
	"testing"
)

var samples = map[string]string{
	"Cut £25, colour £1,200.50": "25 GBP|1200.50 GBP",
	"Schnitzel 12,50 €":         "12.50 EUR",
	"Paket € 1.690":             "1690 EUR",
	"1\u202f200,00\u00a0€":      "1200.00 EUR",
	"CHF 1'250.–":               "1250 CHF",
	"Knippen 45,-":              "45",
	"Gel nails R200":            "200 ZAR",
	"R$ 39,90":                  "39.90 BRL",
	"$20 USD or $25":            "20 USD|25",
	"Formule 12€50":             "12.50 EUR",
	"nur 30 Euro":               "30 EUR",
	"Room 2 €80":                "80 EUR",
	"8 € 12 €":                  "8 EUR|12 EUR",
	"Rs. 1,20,000":              "120000",
	"ランチ1,200円から":               "1200 JPY",
	"Margherita 9.50":           "9.50 bare",
	"We raised $5M":             "",
	"€2 million saved":          "",
	"20% off since 1998":        "",
	"Call 020 7946 0100":        "",
	"Am 24.12.2025":             "",
	"Mo-Fr 9.00 - 18.00":        "",
	"R410A gas for the R8":      "",
	"Version v2.10":             "",
	"1.50 m wide":               "",
}

func TestFind(t *testing.T) {
	for text, want := range samples {
		var got []string
		for _, p := range Find(text) {
			if p.Bare {
				p.Currency = "bare"
			}
			got = append(got, strings.TrimSpace(p.Amount+" "+p.Currency))
		}
		if strings.Join(got, "|") != want {
			t.Errorf("Find(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestParse(t *testing.T) {
	for field, want := range map[string]string{
		"4.20": "4.20", "4.200": "4.200", "12,50": "12.50", "1,299.00": "1299.00", "£30": "30", " 7 ": "7",
		"": "", "on request": "", "$$": "", "{{price}}": "",
	} {
		if got, ok := Parse(field); got.Amount != want || ok != (want != "") {
			t.Errorf("Parse(%q) = %q, %v, want %q", field, got.Amount, ok, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for text := range samples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		Parse(text)
		end := 0
		for _, p := range Find(text) {
			if _, err := strconv.ParseFloat(p.Amount, 64); err != nil || p.Start < end || p.End <= p.Start || p.End > len(text) {
				t.Fatalf("bad price %+v", p)
			}
			end = p.End
		}
	})
}
