package pages

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/forms"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
)

// judgeFields is FORM-01.
func judgeFields(in *check.Input, f *check.Finding) {
	pages, record, operations := withContent(in, f, views(in)), newRecorder(f), operationsOf(in)
	sampled, complete, compared, agreeing := 0, 0, 0, 0
	type identity struct {
		forms.Identity
		faults string
	}
	seen := map[identity]bool{}
	for _, v := range pages {
		for _, field := range forms.Fields(v.doc) {
			disagreements, matched := operations.compare(f, v, field)
			faults := append(field.Faults(v.doc), disagreements...)
			// A search box on every page is one field, not a sample of ten.
			id := identity{Identity: field.Identity()}
			for _, fault := range faults {
				id.faults += fault.Observed
			}
			if seen[id] {
				continue
			}
			seen[id] = true
			sampled++
			complete += record.clean(v, faults...)
			if matched {
				if compared++; len(disagreements) == 0 {
					agreeing++
				}
			}
		}
	}
	f.Sampled("form fields", sampled, fieldSample)
	f.Ratio("complete_fields", complete, "sampled_fields", sampled)
	f.Ratio("fields_agreeing_with_api", agreeing, "fields_compared_with_api", compared)
	f.Summarise("%d of %d distinct fields state their label, format and required state; %d were compared with an API's schema.", complete, sampled, compared)
}

// An operation takes the values that a form may also send.
type operation struct {
	inputs *forms.Inputs
	source *evidence.Exchange
}

// operations are found by a tool's name, or by a method and a path.
type operations map[string][]operation

func operationsOf(in *check.Input) operations {
	all := operations{}
	for _, door := range in.Doors {
		var source *evidence.Exchange
		if len(door.Exchanges) > 0 {
			source = in.Exchange(door.Exchanges[0])
		}
		for _, tool := range door.Operations {
			if tool.Name != "" && len(tool.InputSchema) > 0 {
				all[tool.Name] = append(all[tool.Name], operation{inputs: forms.ToolInputs(tool.InputSchema), source: source})
			}
		}
		if door.Kind == evidence.DoorOpenAPI && source != nil {
			all.addDescription(source, door.Endpoint)
		}
	}
	return all
}

func (o operations) addDescription(source *evidence.Exchange, server string) {
	description := api.Parse(source.Body)
	base, err := url.Parse(server)
	if description == nil || err != nil {
		return
	}
	for _, described := range description.Operations {
		key := route(described.Method, strings.TrimSuffix(base.Path, "/")+described.Path)
		o[key] = append(o[key], operation{inputs: forms.OperationInputs(description, described), source: source})
	}
}

// compare holds a field against the tool that its form names and the operation that its form sends to.
func (o operations) compare(f *check.Finding, v *view, field forms.Field) (faults []markup.Fault, matched bool) {
	if field.Form == nil {
		return nil, false
	}
	keys := []string{markup.Attr(field.Form, "toolname")}
	if action, err := v.URL.Parse(markup.Attr(field.Form, "action")); err == nil {
		keys = append(keys, route(markup.Attr(field.Form, "method"), action.Path))
	}
	for _, key := range keys {
		for _, candidate := range o[key] {
			if input, known := candidate.inputs.Named(field.Name); known {
				f.Saw(candidate.source)
				faults, matched = append(faults, field.Disagreements(v.doc, input, key)...), true
			}
		}
	}
	return faults, matched
}

func route(method, path string) string { return strings.ToUpper(cmp.Or(method, "get")) + " " + path }
