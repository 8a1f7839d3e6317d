package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/doorknock/doorknock/internal/collect/discover"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/doors"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/parse/doordoc"
	"github.com/doorknock/doorknock/internal/report"
)

// ErrUnreadable marks a target that could not be read, as opposed to bad input.
var ErrUnreadable = errors.New("could not be read")

// ExplainDocument says what each operation of an MCP tool list, an OpenAPI
// document or an A2A card gives. Source names the document in the result.
func ExplainDocument(content []byte, source string, options Options) (report.Door, error) {
	door, problems, err := doordoc.Parse(content)
	if err != nil {
		return report.Door{}, fmt.Errorf("%s: %w", source, err)
	}
	door.URL = source
	door.Status = cmp.Or(door.Status, evidence.DoorLive)
	return explained(door, problems, options.RulesVersion)
}

// ExplainURL does the same for a document or an MCP endpoint at an address.
func ExplainURL(ctx context.Context, input string, options Options) (report.Door, error) {
	v, err := newVisit(input, options)
	if err != nil {
		return report.Door{}, err
	}
	defer v.client.Close()
	bounded, cancel := context.WithTimeout(ctx, cmp.Or(options.Timeout, ScanTimeout))
	defer cancel()

	redactor := v.client.Redactor()
	address, _ := v.reach(bounded)
	door, err := discover.At(bounded, v.session, address)
	if ctx.Err() != nil {
		return report.Door{}, ctx.Err()
	}
	if err != nil {
		return report.Door{}, fmt.Errorf("the door %w: %s", ErrUnreadable, redactor.Text(err.Error()))
	}
	door = stored([]evidence.Door{door}, redactor)[0]
	return explained(door, v.session.Evidence().Problems, options.RulesVersion)
}

func explained(door evidence.Door, problems []evidence.Problem, rulesVersion int) (report.Door, error) {
	rules, err := score.Load(rulesVersion)
	if err != nil {
		return report.Door{}, err
	}
	result := doors.Explain(door, rules.Standard)
	for _, problem := range problems {
		result.Problems = append(result.Problems, report.Problem{Code: problem.Code, URL: cmp.Or(problem.URL, door.URL), Message: problem.Message})
	}
	return result, nil
}
