package operation

import (
	"encoding/json"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func TestPaymentDetailsInsideAnInputCount(t *testing.T) {
	for schema, want := range map[string]string{
		`{"properties":{"request":{"properties":{"card_number":{}}}}}`:                                     "order pay",
		`{"properties":{"request":{"properties":{"payment":{"properties":{"token":{}}}}}}}`:                "order pay",
		`{"properties":{"with":{"anyOf":[{"$ref":"#/$defs/A"}]}},"$defs":{"A":{"properties":{"cvc":{}}}}}`: "order pay",
		`{"properties":{"request":{"properties":{"address":{}}}}}`:                                         "order",
		`{"properties":{"note":{}},"$defs":{"Unused":{"properties":{"cvc":{}}}}}`:                          "order",
		`{"properties":{"a":{"$ref":"#/properties/a"}}}`:                                                   "order",
		`{"properties":`: "order",
	} {
		reading := readAlone(evidence.Operation{Name: "place_order", InputSchema: json.RawMessage(schema)})
		if got := summary(reading.Capabilities); got != want {
			t.Errorf("%s gives [%s], want [%s]", schema, got, want)
		}
	}
}
