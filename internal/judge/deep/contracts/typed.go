package contracts

import (
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/report"
)

// typedContract judges CHK-04.
func typedContract(in *check.Input, f *check.Finding) {
	doors := doorsOf(in, evidence.DoorOpenAPI, evidence.DoorUCP, evidence.DoorACP)
	if len(doors) == 0 {
		f.Gap("No OpenAPI document, UCP profile or ACP profile was found.", "Publish the API's description at /openapi.json, or name it in llms.txt.")
		return
	}
	var valid, operations, resolvable, states, unresolved int
	for _, d := range descriptions(in) {
		validation := d.Validate()
		f.Saw(d.exchange)
		violations(f, d.door.URL, validation.Faults)
		if len(validation.Faults) == 0 {
			valid++
		}
		operations, resolvable = operations+len(d.Operations), resolvable+validation.Resolvable
		states, unresolved = states+validation.States, unresolved+len(validation.References.Broken)

		switch external := validation.References.External; {
		case len(external) > 0:
			f.Gap(fmt.Sprintf("%s refers to other documents, which are not fetched: %s.", d.door.URL, check.Some(external)), "Publish the description bundled into one file.")
		case len(d.Operations) == 0:
			f.Gap(d.door.URL+" describes no operation.", "Describe the API's operations under paths.")
		case validation.States == 0 && len(d.Changes()) > 0:
			f.Gap(d.door.URL+" has changing operations, and no answer has a status with listed values.", "Return the state of what is changed in a status field with an enum.")
		}
		if len(validation.Silent) > 0 {
			f.Gap(fmt.Sprintf("No response body is described for %s.", check.Some(validation.Silent)), "Give the response a schema, or answer 204 if it has no body.")
		}
	}
	for _, door := range doors {
		switch {
		case door.Status != evidence.DoorLive:
			closedDoor(in, f, door)
		case door.Kind != evidence.DoorOpenAPI && validProfile(in, f, door):
			valid++
		}
	}
	f.Ratio("valid_contracts", valid, "contracts", len(doors))
	f.Ratio("resolvable_operations", resolvable, "operations", operations)
	f.Metric("schema_errors", len(f.Failures))
	f.Metric("unresolved_references", unresolved)
	f.Metric("enumerated_states", states)
	f.Summarise("%d of %d contracts are valid.", valid, len(doors))
	if operations > 0 {
		f.Summarise("%d of %d contracts are valid, and %d of %d described operations resolve.", valid, len(doors), resolvable, operations)
	}
}

// validProfile judges a UCP or ACP profile, whose protocol supplies the types, errors and states.
func validProfile(in *check.Input, f *check.Finding, door evidence.Door) bool {
	sawDoor(in, f, door)
	faults := problemsAt(in, door.URL, "door_irregular")
	for _, fault := range faults {
		f.Violation(report.Failure{URL: door.URL, Expected: fmt.Sprintf("a well-formed %s profile", door.Kind), Observed: fault})
	}
	if len(faults) == 0 && (door.Version == "" || door.Commerce == nil || len(door.Commerce.Declared) == 0) {
		f.Gap(fmt.Sprintf("The profile at %s lacks a version or a capability.", door.URL), "Declare the protocol's version and what the API supports.")
		return false
	}
	return len(faults) == 0
}
