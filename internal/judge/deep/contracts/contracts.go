// Package contracts holds the deep checks on machine contracts and access policy.
package contracts

import (
	_ "embed"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/phrases"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/report"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{ID: "CHK-04", Judge: typedContract},
	{ID: "DISC-02", Wants: policyWants, Judge: agentPolicy},
	{ID: "DISC-03", Wants: advertisedWants, Judge: advertisedContracts},
	{ID: "TOOL-01", Judge: typedTools},
	{ID: "REL-04", Wants: changeNoteWants, Judge: compatibility},
}

//go:embed words.txt
var wordFile string

var wordLists = phrases.Embedded(wordFile)

const runAgain = "Make it readable to Doorknock, and run again."

// A description is a live OpenAPI door's document.
type description struct {
	*api.Description
	door     evidence.Door
	exchange *evidence.Exchange
}

type descriptionsKey struct{}

func descriptions(in *check.Input) []description {
	return check.Shared(in, descriptionsKey{}, func(in *check.Input) []description {
		var found []description
		for _, door := range doorsOf(in, evidence.DoorOpenAPI) {
			if exchange := documentOf(in, door); exchange != nil && door.Status == evidence.DoorLive {
				if parsed := api.Parse(textenc.Body(exchange)); parsed != nil {
					found = append(found, description{parsed, door, exchange})
				}
			}
		}
		return found
	})
}

func doorsOf(in *check.Input, kinds ...evidence.DoorKind) []evidence.Door {
	return slices.DeleteFunc(slices.Clone(in.Doors), func(door evidence.Door) bool { return !slices.Contains(kinds, door.Kind) })
}

func documentOf(in *check.Input, door evidence.Door) *evidence.Exchange {
	if len(door.Exchanges) == 0 {
		return nil
	}
	return in.Exchange(door.Exchanges[0])
}

func sawDoor(in *check.Input, f *check.Finding, door evidence.Door) {
	for _, id := range door.Exchanges {
		f.Saw(in.Exchange(id))
	}
}

// ownSite reports whether an address is on the business's host, or another under its domain.
func ownSite(in *check.Input, address string) bool {
	home, homeErr := url.Parse(in.Home)
	other, err := url.Parse(address)
	if homeErr != nil || err != nil {
		return false
	}
	return strings.EqualFold(home.Host, other.Host) || mention.Brand(home) != "" && mention.Brand(home) == mention.Brand(other)
}

// closedDoor records a door that is not live: a violation if it is the business's own and broken, and else a gap.
func closedDoor(in *check.Input, f *check.Finding, door evidence.Door) {
	if door.Status == evidence.DoorBroken && ownSite(in, door.URL) {
		sawDoor(in, f, door)
		f.Violation(report.Failure{URL: door.URL, Expected: fmt.Sprintf("a working %s contract", door.Kind), Observed: door.Detail})
		return
	}
	f.Gap(fmt.Sprintf("The %s contract at %s could not be read: %s.", door.Kind, door.URL, strings.TrimSuffix(door.Detail, ".")), runAgain)
}

// violations records each fault once, since several operations may share a schema.
func violations(f *check.Finding, address string, faults []schema.Fault) {
	seen := map[[2]string]bool{}
	for _, fault := range faults {
		if key := [2]string{fault.Pointer, fault.Expected}; !seen[key] {
			seen[key] = true
			f.Violation(report.Failure{URL: address, Pointer: fault.Pointer, Expected: fault.Expected, Observed: fault.Observed})
		}
	}
}

// problemsAt returns the messages of the run's problems with one address.
func problemsAt(in *check.Input, address string, codes ...string) []string {
	var messages []string
	for _, problem := range in.Problems {
		if problem.URL == address && slices.Contains(codes, problem.Code) {
			messages = append(messages, problem.Message)
		}
	}
	return messages
}
