package contracts

import (
	"bytes"
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/judge/measure/tools"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/mcp"
	"github.com/doorknock/doorknock/internal/report"
)

// toolTally sums the reviews of a site's tools.
type toolTally struct {
	advertised, valid, fixtures, validFixtures int
	// These name the tools whose contract leaves a part out.
	withoutErrors, withoutLimits, opaque []string
}

// add counts a review. General is what the door and its documentation say of all its tools.
func (t *toolTally) add(review tools.Review, general tools.Review) {
	t.advertised++
	for _, fixtures := range review.Fixtures {
		t.fixtures, t.validFixtures = t.fixtures+fixtures.Tried, t.validFixtures+fixtures.Valid
	}
	if len(review.Faults) == 0 {
		t.valid++
	}
	if !review.Errors && !general.Errors {
		t.withoutErrors = append(t.withoutErrors, review.Name)
	}
	if !review.Limits && !general.Limits {
		t.withoutLimits = append(t.withoutLimits, review.Name)
	}
	if review.Opaque {
		t.opaque = append(t.opaque, review.Name)
	}
}

// typedTools judges TOOL-01.
func typedTools(in *check.Input, f *check.Finding) {
	var tally toolTally
	for _, door := range doorsOf(in, evidence.DoorMCP, evidence.DoorWebMCP) {
		if door.Status != evidence.DoorLive {
			closedDoor(in, f, door)
		} else if len(door.Operations) > 0 {
			reviewTools(in, f, door, &tally)
		}
		for _, message := range problemsAt(in, door.URL, "tools_cut", "cursor_repeats") {
			f.Gap(message, "Let the whole tool list be read, and run again.")
		}
	}
	subject := "tools"
	if tally.advertised == 0 {
		subject = "API operations"
		reviewOperations(in, f, &tally)
	}
	if tally.advertised == 0 {
		f.Gap("No tool or API operation could be listed.", "Offer tools over MCP or WebMCP, or publish an OpenAPI document, where they can be listed without signing in.")
		return
	}
	if len(tally.withoutErrors) > 0 {
		f.Gap(fmt.Sprintf("Nothing public describes the errors of %s.", check.Some(tally.withoutErrors)), "Describe the errors in each description or output schema, or in the server's instructions.")
	}
	if len(tally.withoutLimits) > 0 {
		f.Gap(fmt.Sprintf("Nothing public states the limits of %s.", check.Some(tally.withoutLimits)), "Bound the inputs with maximum, maxLength or maxItems, or state the limits in the description.")
	}
	if len(tally.opaque) > 0 {
		f.Gap(fmt.Sprintf("The schemas of %s refer to other documents, which are not fetched.", check.Some(tally.opaque)), "Put the referenced schemas into the contract itself.")
	}
	f.Ratio("valid_contracts", tally.valid, "advertised_contracts", tally.advertised)
	f.Ratio("valid_fixtures", tally.validFixtures, "fixtures", tally.fixtures)
	f.Metric("with_errors_documented", tally.advertised-len(tally.withoutErrors))
	f.Metric("with_limits_documented", tally.advertised-len(tally.withoutLimits))
	f.Summarise("%d of %d %s have a valid contract, and %d of their %d examples and defaults fit it.", tally.valid, tally.advertised, subject, tally.validFixtures, tally.fixtures)
}

// saidOfAll reads a door's own words, and the documentation that links it, for errors and limits.
func saidOfAll(in *check.Input, door evidence.Door) tools.Review {
	prose := door.Description
	for _, w := range linking(in, door.URL, door.Endpoint) {
		prose += "\n" + w.text
	}
	var general tools.Review
	general.Errors, general.Limits = tools.Mentions(prose)
	return general
}

func reviewTools(in *check.Input, f *check.Finding, door evidence.Door, tally *toolTally) {
	sawDoor(in, f, door)
	general := saidOfAll(in, door)
	// The browser writes a form's schema, and reports its errors and limits from the form's own constraints.
	if p := in.Page(door.URL); door.Kind == evidence.DoorWebMCP && p != nil && len(p.Tools) == len(door.Operations) {
		general.Errors, general.Limits = true, true
	}
	repeated := repeatedNames(in, door)
	for i, tool := range door.Operations {
		review := tools.ReviewTool(tool)
		if repeated[tool.Name] {
			review.Faults = append(review.Faults, schema.Fault{Pointer: "/name", Expected: "a name that one tool has", Observed: fmt.Sprintf("%.140q is listed more than once", tool.Name)})
		}
		for at := range review.Faults {
			review.Faults[at].Pointer = fmt.Sprintf("/tools/%d%s", i, review.Faults[at].Pointer)
		}
		violations(f, door.URL, review.Faults)
		tally.add(review, general)
	}
	for _, message := range problemsAt(in, door.URL, "tool_malformed") {
		f.Violation(report.Failure{URL: door.URL, Pointer: "/tools", Expected: "a name for each tool", Observed: message})
	}
}

// repeatedNames reads the answers again, since a door keeps only the first tool of each name.
func repeatedNames(in *check.Input, door evidence.Door) map[string]bool {
	repeated := map[string]bool{}
	for _, id := range door.Exchanges {
		exchange := in.Exchange(id)
		if exchange == nil || door.Kind != evidence.DoorMCP {
			continue
		}
		messages := [][]byte{exchange.Body}
		if exchange.MediaType() == "text/event-stream" {
			messages = nil
			for line := range bytes.Lines(exchange.Body) {
				messages = append(messages, bytes.TrimPrefix(line, []byte("data:")))
			}
		}
		for _, message := range messages {
			root, _ := doctree.ParseJSON(message) // Most messages are not tool lists.
			listed := map[string]bool{}
			for _, entry := range mcp.FindTools(root).Items() {
				name := entry.FirstText("name")
				repeated[name], listed[name] = repeated[name] || listed[name], true
			}
		}
	}
	return repeated
}

func reviewOperations(in *check.Input, f *check.Finding, tally *toolTally) {
	for _, door := range doorsOf(in, evidence.DoorOpenAPI) {
		if door.Status != evidence.DoorLive {
			closedDoor(in, f, door)
		}
	}
	for _, d := range descriptions(in) {
		f.Saw(d.exchange)
		general := saidOfAll(in, d.door)
		faults := d.References().Broken
		reviewer := tools.NewReviewer(d.Description)
		named := map[string]bool{}
		for _, operation := range d.Operations {
			review := reviewer.Operation(operation)
			if named[review.Name] {
				review.Faults = append(review.Faults, operation.Child("operationId").Fault("a name that one operation has", "%.140q is used again", review.Name))
			}
			named[review.Name] = true
			faults = append(faults, review.Faults...)
			tally.add(review, general)
		}
		violations(f, d.door.URL, faults)
		for _, message := range problemsAt(in, d.door.URL, "external_ref", "operations_cut") {
			f.Gap(message, runAgain)
		}
	}
}
