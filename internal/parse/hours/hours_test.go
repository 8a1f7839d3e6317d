package hours

import (
	"fmt"
	"testing"
)

var samples = map[string]string{
	"Mon-Fri 9am-5:30pm, Sat 10-4, Sun closed":        "[Mo-Fr 09:00-17:30 Sa 10:00-16:00]",
	"Tuesday to Sunday 5-10pm":                        "[Tu-Su 17:00-22:00]",
	"Fri & Sat: noon till 2am":                        "[Fr-Sa 12:00-02:00]",
	"Monday\n09:00 - 17:00\nTuesday\n09:00 - 17:00":   "[Mo-Tu 09:00-17:00]",
	"Open daily, 24 hours":                            "[Mo-Su 00:00-23:59]",
	"Mo–Fr 9–18 Uhr":                                  "[Mo-Fr 09:00-18:00]",
	"Di, Do 8.30 bis 12 Uhr und 14 bis 18 Uhr":        "[Tu,Th 08:30-12:00 Tu,Th 14:00-18:00]",
	"Du mardi au samedi de 9h30 à 19h":                "[Tu-Sa 09:30-19:00]",
	"De lunes a viernes de 10:00 a 14:00":             "[Mo-Fr 10:00-14:00]",
	"Segunda-feira a sexta-feira, das 9h às 18h":      "[Mo-Fr 09:00-18:00]",
	"Dal lunedì al sabato dalle 8:00 alle 20:00":      "[Mo-Sa 08:00-20:00]",
	"ma t/m vr 08.00 - 17.00 uur":                     "[Mo-Fr 08:00-17:00]",
	"Sa-Mo 10:00:00-24:00":                            "[Mo,Sa-Su 10:00-23:59]",
	"Closed on Monday. We have 10-12 tables.":         "[]",
	"9am-5pm Monday to Friday, 10am-2pm Saturday":     "[Mo-Fr 09:00-17:00 Sa 10:00-14:00]",
	"We take 2-3 Monday":                              "[]",
	"Пн-Пт с 9:00 до 18:00":                           "[Mo-Fr 09:00-18:00]",
	"平日 9:30～12:00":                                   "[Mo-Fr 09:30-12:00]",
	"Mo.-Fr.: 08:00–12:00 Uhr":                        "[Mo-Fr 08:00-12:00]",
	"Lun-Ven : 9h-12h / 14h-18h":                      "[Mo-Fr 09:00-12:00 Mo-Fr 14:00-18:00]",
	"L-V 9:30 a 20:30 h":                              "[Mo-Fr 09:30-20:30]",
	"Seg a Sáb: 09h00 - 19h00":                        "[Mo-Sa 09:00-19:00]",
	"Mar-Sab orario continuato 9.00-19.00":            "[Tu-Sa 09:00-19:00]",
	"Zaterdag van 8u30 tot 16u":                       "[Sa 08:30-16:00]",
	"Lunes a Viernes 8:00 a. m. - 5:00 p. m.":         "[Mo-Fr 08:00-17:00]",
	"9:00-17:00 PT":                                   "[]",
	"9:00-17:00\nWe deliver":                          "[]",
	"4 Main St\n9:00-17:00":                           "[]",
	"Monday 25-30":                                    "[]",
	"We deliver on Friday, and it takes 2-3 days too": "[]",
}

func TestFind(t *testing.T) {
	for text, want := range samples {
		if got := fmt.Sprint(Find(text)); got != want {
			t.Errorf("Find(%q) = %s, want %s", text, got, want)
		}
	}
}

func FuzzFind(f *testing.F) {
	for text := range samples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, p := range Find(text) {
			if p.Days == (Days{}) || min(p.Opens, p.Closes) < 0 || max(p.Opens, p.Closes) >= minutesInDay {
				t.Fatalf("bad period %v", p)
			}
		}
	})
}
