package crawl

import "testing"

func TestVocabularyIsValid(t *testing.T) {
	l, err := loadLexicon()
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{subjectHome, subjectListing, subjectProduct, subjectSignIn, subjectOther} {
		if l.subject(id) == nil {
			t.Errorf("no subject %q", id)
		}
	}
	for _, s := range l.Subjects {
		if s.Topic == "" || l.subject(s.ID) != s || ((s.Below != "" || s.Encloses) && l.subject(s.Below) == nil) {
			t.Errorf("subject %+v is repeated, has no topic or names an unknown subject", s)
		}
	}
}

func TestAppraise(t *testing.T) {
	tests := []struct{ home, address, text, want string }{
		{"www.brand.example", "brand.example/Contact-Us.html", "", "contact"},
		{"brand.example", "brand.example/p17", "Öffnungszeiten", "visit"},
		{"brand.example", "brand.example/de/widerrufsbelehrung", "", "returns"},
		{"brand.example", "brand.example/prendre-rendez-vous", "", "booking"},
		{"brand.example", "brand.example/pol%C3%ADtica-de-devoluciones", "", "returns"},
		{"brand.example", "brand.example/precario", "", "prices"},
		{"brand.example", "brand.example/prenotazioni", "", "booking"},
		{"brand.example", "brand.example/algemene-voorwaarden", "", "terms"},
		{"brand.example", "brand.example/index.php?page=contact", "", "contact"},
		{"brand.example", "brand.example/policies/privacy-policy", "", "privacy"},
		{"brand.example", "brand.example/products/contact-lenses", "Book", "product"},
		{"brand.example", "brand.example/collections/tea", "", "category"},
		{"brand.example", "brand.example/collections/tea/products/sencha", "", "product"},
		{"brand.example", "brand.example/shop/delivery", "", "shipping"},
		{"brand.example", "brand.example/blog/prices", "", "article"},
		{"brand.example", "brand.example/docs/products", "", "docs"},
		{"brand.example", "brand.example/basket-weaving", "", "other"},
		{"brand.example", "brand.example/my-account/", "", ""},
		{"brand.example", "book.brand.example/", "", "booking"},
		{"shop.brand.example", "www.brand.example/contact", "", "contact"},
		{"tenant.platform.example", "www.platform.example/pricing", "", ""},
		{"brand.example", "otherbrand.example/contact", "", ""},
	}
	for _, test := range tests {
		f := newFrontier(newScope(&visit{address: mustParse(t, "https://"+test.home+"/")}, "/"))
		got := ""
		if offer := f.appraise(mustParse(t, "https://"+test.address), test.text); offer != nil {
			got = offer.subject.ID
		}
		if got != test.want {
			t.Errorf("%s %q is %q, want %q", test.address, test.text, got, test.want)
		}
	}
}

func TestSubdomainsAreReadOnlyForValuableSubjects(t *testing.T) {
	f := newFrontier(newScope(&visit{address: mustParse(t, "https://brand.example/")}, "/"))
	f.offerFromSitemaps([]string{"https://blog.brand.example/", "https://status.brand.example/", "https://docs.brand.example/"})
	if first := f.take(); first == nil || first.url.Host != "docs.brand.example" || !f.empty() {
		t.Errorf("took %v, and then %v", first, f.take())
	}
}
