package workshop

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

type retry struct {
	Key string `json:"idempotency_key,omitempty" jsonschema:"any unique text; send the same again to retry safely"`
}

type bookingInput struct {
	diary.BookingRequest
	retry
}

type bookingReference struct {
	BookingID string `json:"booking_id" jsonschema:"the id that book_service returned"`
}

type approvedCharge struct {
	diary.Charge
	ApprovalID string `json:"approval_id" jsonschema:"the id that request_approval returned, once the person has approved it"`
}

type depositInput struct {
	approvedCharge
	retry
}

// A tool is what an agent reads before it calls, and the permission that the call needs.
type tool struct {
	name, permission string
	effect           web.Effect
	description      string
}

// originField carries the site's address to the tools, which see a request's header but not its host.
const originField = "Workshop-Origin"

func serveTools(k *Kit) error {
	server, jobs := k.Site.MCP("brightwater-bike-repair"), k.Diary
	k.Site.Use(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set(originField, web.Origin(r))
			next.ServeHTTP(w, r)
		})
	})
	return errors.Join(
		addTool(k, server, tool{"list_services", open, web.Reads, "List our repairs and services with their prices. " +
			"Do not use it to see when we are free; use find_slots instead. Takes an optional query. Returns each service with its id and price in pence."},
			listServices),
		addTool(k, server, tool{"find_slots", open, web.Reads, "Find the free slots on one date, or the next eight. " +
			"Do not use it to hold a slot; use book_service instead. Takes an optional date. Returns the start time of each free slot."},
			k.findSlots),
		addTool(k, server, tool{"book_service", keys.Book, web.Adds, "Book a service in a free slot. " +
			"Do not use it to pay; use pay_deposit instead. Needs a service_id, a start from find_slots, and the customer's name and email. " +
			"Booking costs nothing yet, and a £20 deposit is then due. The workshop's staff and the customer will see the booking. " +
			"It can be cancelled for free up to 24 hours before the slot, and after that the deposit is non-refundable. Returns the booking with its id."},
			func(by diary.Actor, in bookingInput) (diary.Booking, error) {
				return jobs.Book(by, in.Key, in.BookingRequest)
			}),
		addTool(k, server, tool{"request_approval", keys.Pay, web.Adds, "Ask the person to approve one deposit in the Brightwater phone app. " +
			"Do not use it before there is a booking; use book_service first. Needs the booking_id. " +
			"It costs nothing, only the customer will see the request, and there is nothing to undo: it expires in 15 minutes. Returns the pending approval with its id."},
			jobs.AskToPay),
		addTool(k, server, tool{"pay_deposit", keys.Pay, web.Destroys, "Pay a booking's £20 deposit, which is charged to the customer's saved card. " +
			"Do not use it until the person has approved; use request_approval first. Needs the booking_id and the approval_id. " +
			"The workshop's staff and the customer will see the payment. " +
			"It is refunded if the booking is cancelled in time, and is non-refundable within 24 hours of the slot. Returns the confirmed booking."},
			func(by diary.Actor, in depositInput) (diary.Booking, error) {
				return jobs.PayDeposit(by, in.Key, in.Charge, in.ApprovalID)
			}),
		addTool(k, server, tool{"get_booking", keys.Read, web.Reads, "Look up the status of one booking and of its deposit, as after a lost answer. " +
			"Do not use it to look for a time; use find_slots instead. Needs the booking_id. Returns the booking with its payment_status."},
			func(by diary.Actor, in bookingReference) (diary.Booking, error) {
				return jobs.Booking(by.Account, in.BookingID)
			}),
	)
}

// addTool reads the input itself, so that a badly formed one is refused with a code like any other.
func addTool[In, Out any](k *Kit, server *mcp.Server, t tool, act func(diary.Actor, In) (Out, error)) error {
	input, inputErr := jsonschema.For[In](nil)
	output, outputErr := jsonschema.For[Out](nil)
	if err := errors.Join(inputErr, outputErr); err != nil {
		return err
	}
	constrain(input)
	call := func(request *mcp.CallToolRequest) (any, error) {
		by, err := k.admit(request.Extra.Header, t.permission)
		if err != nil {
			return nil, err
		}
		var in In
		if arguments := request.Params.Arguments; len(arguments) > 0 {
			if err := json.Unmarshal(arguments, &in); err != nil {
				return nil, trade.Refuse(trade.Invalid, "Send arguments that fit the tool's input schema: %v.", err)
			}
		}
		return act(by, in)
	}
	server.AddTool(&mcp.Tool{
		Name: t.name, Description: k.word(t.description), InputSchema: input, OutputSchema: output,
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: t.effect == web.Reads, DestructiveHint: new(t.effect == web.Destroys), OpenWorldHint: new(false)},
	}, func(_ context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		answer, err := call(request)
		result := &mcp.CallToolResult{IsError: err != nil}
		if err != nil {
			_, answer = k.problem(request.Extra.Header.Get(originField), err)
		} else {
			result.StructuredContent = answer
		}
		text, err := json.Marshal(answer)
		result.Content = []mcp.Content{&mcp.TextContent{Text: string(text)}}
		return result, err
	})
	return nil
}

// constrain adds to a schema what Go's types cannot say.
func constrain(schema *jsonschema.Schema) {
	for name, property := range schema.Properties {
		property.Format = map[string]string{"date": "date", "start": "date-time", "email": "email"}[name]
		switch name {
		case "amount_pence":
			property.Minimum = new(float64(diary.Deposit))
		case "service_id":
			for _, service := range diary.Services() {
				property.Enum = append(property.Enum, service.ID)
			}
		}
	}
}
