package exports

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
)

// smallestGroup is the fewest people for whom a figure is published.
const smallestGroup = 5

func (b *books) files() (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, errors.Join(
		writeLines(files, "traces.jsonl", b.traces),
		writeLines(files, "events.jsonl", b.events),
		writeLines(files, "feedback.jsonl", b.feedback),
		writeTable(files, "orders.csv", b.orders(), "order_id", "request_id", "agent_id", "authorised_by", "checkout_id", "payment_id", "payment_status"),
		writeTable(files, "changes.csv", b.changes, "order_id", "state", "at"),
		writeTable(files, "deletions.csv", b.deletions, "customer_id", "requested_at", "exported_at", "deleted_at"),
		writeTable(files, "figures.csv", b.figures(), "topic", "people", "submissions", "simulations"),
	)
}

// orders lists the paid orders whose requests are still in the log.
func (b *books) orders() (rows [][]string) {
	for _, payment := range b.store.Payments() {
		request, mandate := b.placedBy[payment.OrderID], payment.Grant
		if b.defects.On(noMandate) && payment.Agent == actor(0).Agent {
			mandate = ""
		}
		if slices.ContainsFunc(b.traces, func(t trace) bool { return t.ID == request }) {
			rows = append(rows, []string{payment.OrderID, request, b.agentOf(payment.Actor), mandate, payment.CheckoutID, payment.ID, "captured"})
		}
	}
	return rows
}

func (b *books) figures() (rows [][]string) {
	for _, group := range []string{"all", "delivery", "returns"} {
		people, submissions, simulations := map[string]bool{}, 0, 0
		for _, n := range b.feedback {
			if group != "all" && n.Group != group {
				continue
			}
			if n.Source == "simulation" {
				simulations++
			} else {
				submissions++
			}
			if n.Source != "simulation" || b.defects.On(testsAsPeople) {
				people[n.Customer] = true
			}
		}
		if len(people) >= smallestGroup || b.defects.On(smallGroup) {
			rows = append(rows, []string{group, strconv.Itoa(len(people)), strconv.Itoa(submissions), strconv.Itoa(simulations)})
		}
	}
	return rows
}

func writeLines[T any](files map[string][]byte, name string, records []T) error {
	for _, record := range records {
		line, err := json.Marshal(record)
		if err != nil {
			return err
		}
		files[name] = append(append(files[name], line...), '\n')
	}
	return nil
}

func writeTable(files map[string][]byte, name string, rows [][]string, header ...string) error {
	var table bytes.Buffer
	err := csv.NewWriter(&table).WriteAll(append([][]string{header}, rows...))
	files[name] = table.Bytes()
	return err
}
