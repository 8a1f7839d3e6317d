package merchant

import (
	"context"
	"slices"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/site"
)

func decode(text string) any {
	document, _ := jsonvalue.Decode([]byte(text))
	return document
}

func TestEveryDestinationIsWhole(t *testing.T) {
	for _, d := range destinations() {
		if len(d.Country) != 2 || len(d.Currency) != 3 || slices.Contains([]string{d.Street, d.City, d.Region, d.PostalCode}, "") {
			t.Errorf("%+v", d)
		}
	}
	for currency, want := range map[string]string{"gbp": "GB", "EUR": "DE", "": "US"} {
		if got := Customer(&site.Site{}, currency)["country"]; got != want {
			t.Errorf("a customer who pays in %q lives in %s, want %s", currency, got, want)
		}
	}
}

func TestWaresAreOnSaleAndNeverSamples(t *testing.T) {
	wares := Listed(decode(`{"currency":"SEK","products":[{"id":"p","variants":[
{"id":"gone","price":1,"available":false},{"id":"few","price":1,"stock":2,"currency":"NOK"},{"id":"many","price":1,"stock":90}]},{"id":"a-post"}]}`))
	if len(wares) != 2 || Choose(wares, "").ID != "many" || Choose(wares, "many").Currency != "SEK" || Choose(wares, "unlisted").Currency != "NOK" {
		t.Errorf("got %+v", wares)
	}
	if samples := Listed(decode(`{"openapi":"3.1.0","components":{"examples":{"products":[{"id":"x","price":1}]}}}`)); samples != nil {
		t.Errorf("got %+v", samples)
	}
}

func TestRecordCountsEachOrderOnce(t *testing.T) {
	read := evidence.Call{Outcome: evidence.Accepted, Body: decode(`{"id":"c1","status":"completed"}`)}
	record := Record{Read: func(context.Context, string, string) evidence.Call { return read }}
	record.Opened("c1", sandbox.Buyer)
	for _, step := range []struct {
		answer string
		want   []any
	}{
		{`{}`, []any{"c1"}},
		{`{"id":"c1","order":{"id":"o1"}}`, []any{"c1"}},
		{`{"id":"c1","order":{"id":"o1"}}`, []any{"c1"}},
		{`{"id":"c1","order":{"id":"o2"}}`, []any{"c1", "o2"}},
	} {
		record.Touched("c1", evidence.Call{Outcome: evidence.Accepted, Body: decode(step.answer)})
		if got := jsonvalue.Select(record.Effects(t.Context(), sandbox.Request{As: sandbox.Buyer}).Items, "$[*].id"); !slices.Equal(got, step.want) {
			t.Errorf("after %s the record holds %v, want %v", step.answer, got, step.want)
		}
	}

	read = evidence.Call{Outcome: evidence.Failed}
	record.Touched("c1", evidence.Call{Outcome: evidence.Lost})
	if got := record.Effects(t.Context(), sandbox.Request{As: sandbox.Buyer}); got.Outcome != evidence.Failed {
		t.Errorf("a record that could not be read back was %s", got.Outcome)
	}
}

func TestAnAnnouncedOrderCountsOnceItIsShown(t *testing.T) {
	for name, c := range map[string]struct {
		outcome  evidence.Outcome
		readable bool
		want     []any
	}{
		"shown":             {evidence.Accepted, true, []any{"o1", "o2"}},
		"denied":            {evidence.Refused, true, []any{"o1"}},
		"no way to ask":     {evidence.Refused, false, []any{"o1", "o2"}},
		"a fault on asking": {evidence.Failed, true, nil},
	} {
		record := Record{
			Read: func(context.Context, string, string) evidence.Call {
				return evidence.Call{Outcome: evidence.Accepted, Body: decode(`{"status":"completed","order_id":"o1"}`)}
			},
			ReadOrder: func(context.Context, string, string) (evidence.Call, bool) {
				return evidence.Call{Outcome: c.outcome}, c.readable
			},
			Announced: func(yield func(string, string) bool) {
				_ = yield("o1", "c1") && yield("o2", "c1") && yield("o3", "a stranger's")
			},
		}
		record.Opened("c1", sandbox.Buyer)
		record.Committed("c1")
		if got := jsonvalue.Select(record.Effects(t.Context(), sandbox.Request{As: sandbox.Buyer}).Items, "$[*].id"); !slices.Equal(got, c.want) {
			t.Errorf("%s: the record holds %v, want %v", name, got, c.want)
		}
	}
}
