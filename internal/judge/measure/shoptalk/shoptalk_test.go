package shoptalk

import "testing"

func TestALongerPhraseHidesAShorterOfItsFamily(t *testing.T) {
	if text := Read("Nicht auf Lager"); text.Has("stock.in") || !text.Has("stock.out") {
		t.Error("a denial was read as stock")
	}
	if Read("Buy a gift certificate").Has("evidence") || !Read("See the certificate").Has("evidence") {
		t.Error("only a real certificate is evidence")
	}
}
