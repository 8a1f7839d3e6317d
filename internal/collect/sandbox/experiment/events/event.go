package events

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

// An event is what one delivery, or one entry of the list of events, says.
type event struct {
	ID    string `json:"id,omitempty"`
	Type  string `json:"type,omitempty"`
	State string `json:"state,omitempty"`
	// Answered is the status that the receiver gave.
	Answered int `json:"answered,omitempty"`
	// Repeat says what brought a refused event again: "retry" or "redeliver".
	Repeat    string     `json:"repeat,omitempty"`
	Signature *signature `json:"signature,omitempty"`

	delivery receiver.Delivery
	// content identifies the body apart from its id and times, so that a repeat is known even under a new id.
	content [sha256.Size]byte
}

// decodeBody reads a JSON or form body; anything else is its text.
func decodeBody(delivery receiver.Delivery) any {
	if body, isJSON := jsonvalue.Decode(delivery.Body); isJSON {
		return body
	}
	form, err := url.ParseQuery(string(delivery.Body))
	if err != nil || !strings.Contains(delivery.Header.Get("Content-Type"), "form-urlencoded") {
		return string(delivery.Body)
	}
	fields := map[string]any{}
	for name := range form {
		fields[name] = form.Get(name)
	}
	return fields
}

func readEvent(declared plan.Events, header http.Header, body any, orderIDs []string) event {
	e := event{ID: eventID(declared, header, body, orderIDs)}
	e.Type = cmp.Or(jsonvalue.Text(jsonvalue.Member(body, "type", "event_type", "event", "topic")), header.Get("X-Event-Type"), header.Get("Ce-Type"))
	subject := body
	if inner, isObject := jsonvalue.Member(body, "data", "order", "payload", "resource").(map[string]any); isObject {
		subject = inner
	}
	e.State = jsonvalue.Text(jsonvalue.Find(subject, "status", "state"))
	if declared.State != "" {
		e.State = jsonvalue.Text(jsonvalue.First(body, declared.State))
	}

	hash := sha256.New()
	encoder := json.NewEncoder(hash)
	_ = encoder.Encode(e.Type)
	jsonvalue.Walk(body, func(pointer, name string, value any) {
		if text := jsonvalue.Text(value); text != "" && text != e.ID && !variesByAttempt(name) {
			_ = encoder.Encode([2]string{pointer, text})
		}
	})
	hash.Sum(e.content[:0])
	return e
}

// eventID finds an event's own id. The order's id is not one, since all its events share it.
func eventID(declared plan.Events, header http.Header, body any, orderIDs []string) string {
	var candidates []string
	switch {
	case declared.IDHeader != "" && header != nil:
		candidates = []string{header.Get(declared.IDHeader)}
	case declared.ID != "":
		candidates = []string{jsonvalue.Text(jsonvalue.First(body, declared.ID))}
	default:
		candidates = []string{header.Get("Webhook-Id"), jsonvalue.Text(jsonvalue.Member(body, "event_id"))}
		for _, name := range []string{"Svix-Id", "Ce-Id", "Event-Id", "X-Event-Id", "X-Shopify-Event-Id"} {
			candidates = append(candidates, header.Get(name))
		}
		candidates = append(candidates, jsonvalue.Text(jsonvalue.Member(jsonvalue.Member(body, "event"), "id")),
			jsonvalue.Text(jsonvalue.Member(body, "id", "uuid")), header.Get("X-Webhook-Id"), header.Get("Idempotency-Key"))
	}
	for _, id := range candidates {
		if id != "" && !slices.Contains(orderIDs, id) {
			return id
		}
	}
	return ""
}

func variesByAttempt(name string) bool {
	folded := jsonvalue.Fold(name)
	return strings.HasSuffix(name, "_at") || strings.HasSuffix(name, "At") || slices.Contains([]string{"at", "ts", "created", "nonce", "eventid"}, folded) ||
		slices.ContainsFunc([]string{"time", "attempt", "retr", "deliveryid", "pendingwebhooks"}, func(part string) bool { return strings.Contains(folded, part) })
}

// repeats reports whether two deliveries are of one event.
func (e event) repeats(first event) bool {
	return e.content == first.content || (e.ID != "" && e.ID == first.ID && e.Type == first.Type && e.State == first.State)
}
