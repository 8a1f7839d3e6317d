package authority

import (
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

func TestALeakIsAnAnswerThatHoldsTheRecord(t *testing.T) {
	answer := func(outcome evidence.Outcome, text string) *evidence.Call {
		call := &evidence.Call{Outcome: outcome, URL: "https://shop.example/orders/ord_81723"}
		var isJSON bool
		if call.Body, isJSON = jsonvalue.Decode([]byte(text)); !isJSON {
			call.Text = text
		}
		return call
	}
	own := answer(evidence.Accepted, `{"ucp": {"version": "2026-04-08"}, "id": "ord_81723", "status": "paid", "total": 900,
		"email": "ida@example.com", "help": "https://shop.example/help/24", "at": "2027-01-02T10:00:00Z"}`)
	for _, test := range []struct {
		outcome evidence.Outcome
		text    string
		leaks   bool
	}{
		{evidence.Accepted, `{"id": "ord_81723", "status": "paid"}`, true},
		{evidence.Refused, `{"error": "forbidden", "debug": {"email": "ida@example.com"}}`, true},
		{evidence.Failed, `panic: order of ida@example.com`, true},
		{evidence.Refused, `{"id": "ord_81723", "error": "not found", "help": "https://shop.example/help/24"}`, false},
		{evidence.Refused, `{"ucp": {"version": "2026-04-08"}, "at": "2027-01-02T10:00:00Z"}`, false},
		{evidence.Refused, `No order ord_81723`, false},
		{evidence.Accepted, `{"order": null}`, false},
	} {
		if got := discloses(answer(test.outcome, test.text), own); got != test.leaks {
			t.Errorf("%s: leak is %v", test.text, got)
		}
	}
}
