package operation

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

// named makes an operation from "tool_name" or "METHOD /path".
func named(name string) evidence.Operation {
	if method, path, found := strings.Cut(name, " /"); found {
		return evidence.Operation{Method: method, Path: "/" + path}
	}
	return evidence.Operation{Name: name}
}

func readAlone(operation evidence.Operation) Reading {
	return Classify(evidence.Door{Operations: []evidence.Operation{operation}})[0]
}

// summary lists capabilities in the journey's order, with "~" after a partial one.
func summary(states map[string]report.State) string {
	var ids []string
	for _, id := range capability.All {
		switch states[id] {
		case report.Yes:
			ids = append(ids, id)
		case report.Partial:
			ids = append(ids, id+"~")
		}
	}
	return strings.Join(ids, " ")
}

func TestLabelledDoors(t *testing.T) {
	content, err := os.ReadFile("testdata/doors.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(content) {
		var labelled struct {
			ID         string
			Operations []struct {
				evidence.Operation
				Expect map[string]report.State
				Either []string
			}
		}
		if err := json.Unmarshal(line, &labelled); err != nil {
			t.Fatal(err)
		}
		var door evidence.Door
		for _, operation := range labelled.Operations {
			door.Operations = append(door.Operations, operation.Operation)
		}
		for i, reading := range Classify(door) {
			want := labelled.Operations[i]
			for _, id := range want.Either {
				delete(reading.Capabilities, id)
			}
			if !maps.Equal(reading.Capabilities, want.Expect) {
				t.Errorf("%s: %s%s %s gives [%s], want [%s]. %s", labelled.ID, want.Name, want.Method, want.Path,
					summary(reading.Capabilities), summary(want.Expect), reading.Reason)
			}
		}
	}
}

func TestTrapsInTheScoresChangelog(t *testing.T) {
	for want, names := range map[string][]string{
		"signup": {"sign_up", "register", "create_account", "join_club", "join_class", "join_membership", "enrol", "subscribe_newsletter"},
		"": {
			"log_in", "sign_in", "login", "register_tool", "register_model", "register_webhook", "register_passkey", "join_tables",
			"add_staff", "add_team_member", "register_employee", "cancel_cart", "cancel_basket", "cancel_checkout", "DELETE /cart",
		},
		"change":          {"update_order", "modify_order", "submit_order_change", "PATCH /orders/{id}", "request_booking_change"},
		"cancel":          {"cancel_order", "request_order_cancellation", "POST /orders/{id}/cancel"},
		"return":          {"return_order", "refund_order", "request_refund", "create_return_request"},
		"track":           {"getOrderById", "get_order_by_number"},
		"receipt":         {"get_order_receipt"},
		"pay":             {"pay_deposit"},
		"order~":          {"add_to_cart", "add_to_basket"},
		"message":         {"send_message", "contact_business"},
		"message support": {"open_support_ticket", "file_complaint", "contact_customer_service"},
	} {
		for _, name := range names {
			if reading := readAlone(named(name)); summary(reading.Capabilities) != want {
				t.Errorf("%s gives [%s], want [%s]. %s", name, summary(reading.Capabilities), want, reading.Reason)
			}
		}
	}
}

func TestReadOnlyMarkLeavesOnlyReading(t *testing.T) {
	for name, want := range map[string]string{"create_booking": "", "request_quote": "negotiate", "check_availability": "availability"} {
		reading := readAlone(evidence.Operation{Name: name, ReadOnly: new(true)})
		if got := summary(reading.Capabilities); got != want {
			t.Errorf("read-only %s gives [%s], want [%s]", name, got, want)
		}
	}
}

func TestReasonsAndHints(t *testing.T) {
	for _, test := range []struct{ name, reason, hint string }{
		{"reserve_table", `Read "reserve" + "table" in the name: an agent can make a booking.`, ""},
		{"cancel_cart", "not yet an order", "cancel_order"},
		{"add_to_cart", "partly place an order", "place_order"},
		{"get_reviews", "not a step that a customer takes", "leave_review"},
		{"cancel", "does not say what is cancelled", "cancel_booking"},
		{"update_thingamajig", "not a step", "booking_id"},
		{"create_lead", "running the business", "submit_enquiry"},
		{"", "Nothing in its name", "book_table"},
	} {
		reading := readAlone(named(test.name))
		if !strings.Contains(reading.Reason, test.reason) || !strings.Contains(reading.Hint, test.hint) || test.hint == "" && reading.Hint != "" {
			t.Errorf("%q: reason %q and hint %q, want %q and %q", test.name, reading.Reason, reading.Hint, test.reason, test.hint)
		}
	}
}

func TestAgreesWithThePublishersNames(t *testing.T) {
	var published struct {
		Cases []struct {
			Door, Name string
			ReadOnly   *bool `json:"read_only"`
			Expect     []string
		}
	}
	if err := json.Unmarshal(sharedtest.Read(t, "specs/inbox/capability-names.json"), &published); err != nil {
		t.Fatal(err)
	}
	agreed, total := 0, 0
	for _, test := range published.Cases {
		if slices.Contains([]string{"ucp", "acp", "inbox"}, test.Door) || strings.Contains(test.Name, "(") {
			continue // A protocol implies these; no name is read.
		}
		operation := named(test.Name)
		operation.ReadOnly = test.ReadOnly
		reading := readAlone(operation)
		total++
		if slices.Equal(slices.Sorted(maps.Keys(reading.Capabilities)), slices.Sorted(slices.Values(test.Expect))) {
			agreed++
		} else {
			t.Logf("%s gives [%s], published %v. %s", test.Name, summary(reading.Capabilities), test.Expect, reading.Reason)
		}
	}
	t.Logf("agreed on %d of %d", agreed, total)
	if total == 0 || agreed*100 < total*95 {
		t.Error("want agreement on 95%")
	}
}

func FuzzClassify(f *testing.F) {
	f.Add("book_table", "Books a table. Does not pay.", "POST", "/tables/{id}:book", "party_size")
	f.Add("", "予約をキャンセルします", "", "", "")
	f.Add("and_or_to", ". , not", "GET", "/{", "\xff")
	f.Add("Friseurterminstornieren", "Returns", "delete", "//?", "a.b")
	f.Fuzz(func(t *testing.T, name, description, method, path, input string) {
		operation := evidence.Operation{Name: name, Description: description, Method: method, Path: path, Inputs: []string{input}}
		door := evidence.Door{Operations: []evidence.Operation{operation, {Name: name + "_get"}, {Name: name + "_list"}}}
		readings := Classify(door)
		if !reflect.DeepEqual(readings, Classify(door)) {
			t.Error("two readings of one door differ")
		}
		for _, reading := range readings {
			if reading.Capabilities == nil || reading.Reason == "" {
				t.Errorf("incomplete reading %+v", reading)
			}
		}
	})
}

func BenchmarkClassifyLargeDoor(b *testing.B) {
	operation := evidence.Operation{
		Name: "createCustomerReservation", Method: "POST", Path: "/v1/venues/{id}/reservations", Inputs: []string{"id", "partySize", "startTime"},
		Description: "Creates a reservation at the venue for the given party. Returns the reservation with its confirmation code.",
	}
	door := evidence.Door{Operations: slices.Repeat([]evidence.Operation{operation}, 5000)}
	for b.Loop() {
		Classify(door)
	}
}
