package units

import (
	"fmt"
	"testing"
)

func TestFind(t *testing.T) {
	for text, want := range map[string]string{
		"Holds 350ml": "350 ml;", "1,5 kg": "1.5 kg;", "1,200 g": "1200 g;", `12" or 30 CMT`: "12 in;30 cm;", "2 in stock": "", "4 mugs": "",
	} {
		got := ""
		for _, measure := range Find(text) {
			got += fmt.Sprintf("%v %s;", measure.Amount, measure.Unit.Symbol)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
