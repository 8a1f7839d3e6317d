package checkout

import (
	"testing"

	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

func TestOnlyARequiredCardFieldIsADemand(t *testing.T) {
	for text, want := range map[string]string{
		`{"required":["token","cardNumber"]}`:                                         "cardNumber",
		`{"required":["card"],"properties":{"card":{"required":["number"]}}}`:         "card.number",
		`{"properties":{"card":{"required":["number"]},"cvv":{}}}`:                    "",
		`{"oneOf":[{"required":["token"]},{"required":["card_number"]}]}`:             "",
		`{"required":["house","pin"],"properties":{"house":{"required":["number"]}}}`: "",
		`{"required":["next"],"properties":{"next":{"$ref":"#"}}}`:                    "",
	} {
		root, err := doctree.ParseJSON([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		document := schema.NewDocument(root)
		if got := requiredCardField(document, document.Top(), "", map[string]bool{}); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
