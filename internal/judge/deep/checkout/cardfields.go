package checkout

import (
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// cardFields are the folded names that can only mean a card's own secrets.
var cardFields = []string{"cardnumber", "creditcardnumber", "ccnumber", "cvv", "cvc", "cvv2", "cardcvv", "cardcvc", "cardsecuritycode"}

// A demand is a contract's word that an operation cannot be called without a card's secret.
type demand struct {
	document         *evidence.Exchange
	operation, field string
}

// cardDemand looks for one in the contracts of the operations that the calls used.
func cardDemand(in *check.Input, calls []*evidence.Call) (demand, bool) {
	used := func(operation string) bool {
		return slices.ContainsFunc(calls, func(call *evidence.Call) bool { return check.Uses(call, operation) })
	}
	for _, door := range in.Doors {
		if door.Status != evidence.DoorLive || len(door.Exchanges) == 0 {
			continue
		}
		document := in.Exchange(door.Exchanges[0])
		if document == nil {
			continue
		}
		for _, input := range inputsOf(door, document, used) {
			if field := requiredCardField(input.document, input.schema, "", map[string]bool{}); field != "" {
				return demand{document, input.operation, field}, true
			}
		}
	}
	return demand{}, false
}

// An input is the schema of what one operation takes.
type input struct {
	operation string
	document  schema.Document
	schema    schema.Located
}

func inputsOf(door evidence.Door, document *evidence.Exchange, used func(operation string) bool) (inputs []input) {
	if door.Kind == evidence.DoorMCP {
		for _, tool := range door.Operations {
			if used(tool.Name) {
				root, _ := doctree.ParseJSON(tool.InputSchema) // A tool without a schema requires nothing.
				arguments := schema.NewDocument(root)
				inputs = append(inputs, input{tool.Name, arguments, arguments.Top()})
			}
		}
	}
	if door.Kind != evidence.DoorOpenAPI {
		return inputs
	}
	if description := api.Parse(textenc.Body(document)); description != nil {
		for _, operation := range description.Operations {
			if used(operation.Label()) {
				inputs = append(inputs, input{operation.Label(), description.Document, operation.Body})
			}
		}
	}
	return inputs
}

// requiredCardField returns the path of a card's secret that a schema requires at every level on the way to it.
func requiredCardField(document schema.Document, object schema.Located, parent string, seen map[string]bool) string {
	at := document.Resolve(object).At
	if seen[at] {
		return ""
	}
	seen[at] = true
	shape := document.Shape(object)
	for _, name := range shape.Required {
		if slices.Contains(cardFields, jsonvalue.Fold(name)) || slices.Contains(cardFields, jsonvalue.Fold(parent+name)) {
			return name
		}
		if field := requiredCardField(document, shape.Properties[name], name, seen); field != "" {
			return name + "." + field
		}
	}
	return ""
}
