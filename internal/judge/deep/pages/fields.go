package pages

import (
	"cmp"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/forms"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
)

// judgeFields is FORM-01.
func judgeFields(in *check.Input, f *check.Finding) {
	pages, record := withContent(in, f, views(in)), newRecorder(f)
	sampled, complete, compared, agreeing := 0, 0, 0, 0
	type identity struct{ action, name, kind, label, fault string }
	seen := map[identity]bool{}
	contracts := formContracts(in)
	for _, v := range pages {
		for _, field := range forms.Fields(v.doc) {
			faults := field.Faults(v.doc)
			id := identity{name: field.Name, kind: field.Type, label: field.Label}
			var disagreements []markup.Fault
			matched := false
			if field.Form != nil {
				id.action = markup.Attr(field.Form, "action")
				for _, contract := range contracts.of(v, field) {
					matched = true
					f.Saw(contract.source)
					disagreements = append(disagreements, field.Disagreements(v.doc, contract.schema, contract.name)...)
				}
			}
			faults = append(faults, disagreements...)
			for _, fault := range faults {
				id.fault += fault.Observed
			}
			// A search box on every page is one field, not a sample of ten.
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

// A contract is an operation that takes what a form sends.
type contract struct {
	name   string
	schema forms.Schema
	source *evidence.Exchange
}

// contracts are found by a tool's name, or by a method and a path.
type contracts map[string][]contract

func formContracts(in *check.Input) contracts {
	all := contracts{}
	for _, door := range in.Doors {
		var source *evidence.Exchange
		if len(door.Exchanges) > 0 {
			source = in.Exchange(door.Exchanges[0])
		}
		for _, operation := range door.Operations {
			key := operation.Name
			if operation.Path != "" {
				key = route(operation.Method, operation.Path)
			}
			if len(operation.InputSchema) > 0 {
				all[key] = append(all[key], contract{name: key, schema: forms.ParseSchema(operation.InputSchema), source: source})
			}
		}
	}
	return all
}

// of returns the contracts that know a field of a form.
func (c contracts) of(v *view, field forms.Field) []contract {
	keys := []string{markup.Attr(field.Form, "toolname")}
	if action, err := url.Parse(markup.Attr(field.Form, "action")); err == nil {
		keys = append(keys, route(markup.Attr(field.Form, "method"), v.URL.ResolveReference(action).Path))
	}
	var found []contract
	for _, key := range keys {
		for _, candidate := range c[key] {
			if _, known := candidate.schema.Properties[field.Name]; known && key != "" {
				found = append(found, candidate)
			}
		}
	}
	return found
}

func route(method, path string) string { return strings.ToUpper(cmp.Or(method, "get")) + " " + path }
