package pages_test

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestParity(t *testing.T) {
	const (
		form    = "<form><button>OK</button></form>"
		english = "<p>The kiln costs €1,299.50 and weighs 1.5 kg.</p><p>Return it within 14 days.</p>" + form
	)
	for _, c := range []markupCase{
		{"local formats", "<p>Der Ofen kostet 1.299,50 € und wiegt 1500 g.</p><p>Rückgabe binnen 2 Wochen.</p>" + form, "pass"},
		{"other digits", "<p>١٬٢٩٩٫٥٠ €</p><p>١٫٥ كغ</p><p>١٤ يوما</p>" + form, "pass"},
		{"other price", "<p>1.199,50 €, 1,5 kg, 14 Tage</p>" + form, "1.199,50 €"},
		{"no price", "<p>1,5 kg, 14 Tage</p>" + form, "not stated"},
		{"other period", "<p>1.299,50 €, 1,5 kg, 30 Tage</p>" + form, "30 Tage"},
		{"period in words", "<p>1.299,50 €, 1,5 kg, vierzehn Tage</p>" + form, "unknown"},
		{"other currency", "<p>CHF 1250, 1,5 kg, 14 Tage</p>" + form, "unknown"},
		{"same figure in another currency", "<p>CHF 1299.50, 1,5 kg, 14 Tage</p>" + form, "unknown"},
		{"no form", "<p>1.299,50 €, 1,5 kg, 14 Tage</p>", "forms and buttons"},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect(t, pages{
				"/":     document("lang=en", "<link rel=alternate hreflang=de href=/ofen>", english),
				"/ofen": document("lang=de", "", c.markup),
			}.result(t, "LOC-03"), c.want)
		})
	}
	t.Run("paired by path", func(t *testing.T) {
		site := pages{"/": document("lang=en", "", "<p>Mug €18</p><a href=/de/>Deutsch</a>"), "/de/": document("lang=de", "", "<p>Becher 19 €</p>")}
		expect(t, site.result(t, "LOC-03"), "19 €")
	})
	t.Run("dead translation", func(t *testing.T) {
		expect(t, pages{"/": document("lang=en", "<link rel=alternate hreflang=de href=/ofen>", english)}.result(t, "LOC-03"), "answers 404")
	})
	if got := judged(t, "LOC-03", nil, content("")); got.Result != "unknown" || !strings.Contains(got.PlanLines, "not_applicable:\n  LOC-03") {
		t.Errorf("one language: %s, %q", got.Result, got.PlanLines)
	}
}

func TestLocalisation(t *testing.T) {
	const (
		german = "<p>Wir sind eine Töpferei, und unsere Becher sind von Hand gedreht. Der Ton ist für Sie mit Sorgfalt gewählt.</p>"
		arabic = "<p>نصنع الأكواب والأواني يدويا في ورشتنا الصغيرة بجانب الطاحونة القديمة</p>"
	)
	for _, c := range []struct{ name, attributes, body, direction, want string }{
		{"declared", "lang=de-AT", german + "<button aria-label=Schließen>×</button><button>Menu</button>", "", "pass"},
		{"missing", "", german, "", "no lang"},
		{"invalid", "lang=de_DE", german, "", "not a valid"},
		{"template's", "lang=en", german, "", `reads as "de"`},
		{"marked passage", "lang=en", "<p>Our story</p><div lang=de>" + german + "</div>", "", "pass"},
		{"other script", "lang=en dir=rtl", arabic, "rtl", "Arabic script"},
		{"untranslated", "lang=de", german + `<button aria-label="Close dialog">×</button>`, "", "Close dialog"},
		{"right to left", "lang=ar dir=rtl", arabic, "rtl", "pass"},
		{"no dir", "lang=ar", arabic, "", "no dir=rtl"},
		{"overridden by styles", "lang=ar dir=rtl", arabic, "ltr", "left to right"},
		{"not seen in a browser", "lang=ar dir=rtl", arabic, "", "unknown"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var render *evidence.Render
			if c.direction != "" {
				render = &evidence.Render{Direction: c.direction}
			}
			expect(t, judged(t, "LOC-04", render, document(c.attributes, "", c.body)), c.want)
		})
	}
	t.Run("name copied from the original", func(t *testing.T) {
		const icon = `<a href=/ aria-label="Warenkorb mit Artikeln"></a><a href=/ aria-label="Apple Pay"></a>`
		got := pages{
			"/":   document("lang=de", "<link rel=alternate hreflang=fr href=/fr>", german+icon),
			"/fr": document("lang=fr", "", "<p>Nos tasses sont tournées à la main.</p>"+icon),
		}.result(t, "LOC-04")
		if expect(t, got, "Warenkorb"); len(got.Failures) != 1 {
			t.Errorf("failures: %+v", got.Failures)
		}
	})
}
