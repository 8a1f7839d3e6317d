package telltale

import "testing"

func TestEveryListIsInTheDataFile(t *testing.T) {
	examples := map[List]string{
		EmptyTitle: "Untitled Document", EmptyAlt: "DSC_0042", PriceList: "Speisekarte", Ornament: "icon", Transcript: "Transcripts",
		Player: "vimeo", Consent: "Cookies", InStock: "In stock", OutOfStock: "Épuisé", Honeypot: "bot-field", Email: "E-Mail",
		Telephone: "Téléphone", Date: "Datum", Alternative: "or", Required: "required", Optional: "facultatif", Hint: "form-text",
		Feedback: "errors", EnglishControl: "Add to", Session: "PHPSESSID",
	}
	if len(matchers()) != len(examples) {
		t.Errorf("the file has %d lists, the code %d", len(matchers()), len(examples))
	}
	for list, example := range examples {
		if !list.Is(example) || list.In("pottery") {
			t.Errorf("%s does not tell %q from other words", list, example)
		}
	}
}

func TestWhereAPhraseStands(t *testing.T) {
	if text := "Your email"; !Email.In(text) || Email.Opens(text) {
		t.Errorf("%q holds the phrase and does not open with it", text)
	}
	if text := "Email address"; !Email.Opens(text) || Email.Is(text) {
		t.Errorf("%q opens with the phrase and goes on", text)
	}
}
