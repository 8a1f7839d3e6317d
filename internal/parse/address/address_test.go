package address

import (
	"strings"
	"testing"
)

var samples = map[string]Address{
	"Come and see us at 12 High Street, Leeds LS1 4AB":  {"12 High Street", "LS1 4AB", "Leeds"},
	"4800 Oak Ave\nDes Moines, IA 50265":                {"4800 Oak Ave", "50265", "Des Moines"},
	"Hauptstraße 5a\n60311 Frankfurt am Main":           {"Hauptstraße 5a", "60311", "Frankfurt am Main"},
	"8 rue des Lilas, 75011 Paris":                      {"8 rue des Lilas", "75011", "Paris"},
	"Calle Mayor, 3, 28013 Madrid":                      {"Calle Mayor, 3", "28013", "Madrid"},
	"Rua Augusta 20, 1100-053 Lisboa":                   {"Rua Augusta 20", "1100-053", "Lisboa"},
	"Indirizzo Via Roma, 12 - 20121 Milano":             {"Via Roma, 12", "20121", "Milano"},
	"Kerkstraat 7, 1017 GC Amsterdam":                   {"Kerkstraat 7", "1017 GC", "Amsterdam"},
	"Am Markt 3, D-23552 Lübeck":                        {"Am Markt 3", "23552", "Lübeck"},
	"Bahnhofstrasse 10, CH-8001 Zürich":                 {"Bahnhofstrasse 10", "8001", "Zürich"},
	"12, avenue Foch - 69006 Lyon":                      {"12, avenue Foch", "69006", "Lyon"},
	"C/ Alcalá 45, 28014 Madrid":                        {"C/ Alcalá 45", "28014", "Madrid"},
	"Av. Paulista, 900 - São Paulo - SP, CEP 01310-100": {"Av. Paulista, 900", "01310-100", "São Paulo"},
	"Utrechtseweg 12, 3811 NB Amersfoort":               {"Utrechtseweg 12", "3811 NB", "Amersfoort"},
	"Via Dante 4, 50122 Firenze (FI)":                   {"Via Dante 4", "50122", "Firenze"},
	"The best place in town since 1998":                 {},
	"Lit 2-way\n4010 Switches":                          {},
}

func TestFind(t *testing.T) {
	for text, want := range samples {
		if got, ok := Find(text); got != want || ok != (want != Address{}) {
			t.Errorf("Find(%q) = %+v, %v, want %+v", text, got, ok, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for text := range samples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, ok := Find(text); ok && (got.Street == "" || !strings.Contains(text, got.PostalCode)) {
			t.Fatalf("bad address %+v", got)
		}
	})
}
