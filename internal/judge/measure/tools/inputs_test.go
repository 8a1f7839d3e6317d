package tools

import (
	"fmt"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/measure/api"
)

func TestEveryUserOfALargeSchemaHasItsFaults(t *testing.T) {
	const fields, operations = 150, 4
	for field, wantLater := range map[string]int{`{}`: mostRepeated, `{"type":"object","required":["lost"]}`: 1} {
		var paths, properties []string
		for i := range operations {
			paths = append(paths, fmt.Sprintf(`"/%d":{"post":{"summary":"Orders.","responses":{"400":{}},
				"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/shared"}}}}}}`, i))
		}
		for i := range fields {
			properties = append(properties, fmt.Sprintf(`"f%d":%s`, i, field))
		}
		description := api.Parse(fmt.Appendf(nil, `{"openapi":"3.1.0","info":{},"paths":{%s},"shared":{"properties":{%s}}}`,
			strings.Join(paths, ","), strings.Join(properties, ",")))
		reviewer, want := NewReviewer(description), fields
		for i := range operations {
			if got := len(reviewer.Operation(description.Operations[i]).Faults); got != want {
				t.Errorf("fields of %s: operation %d has %d faults, want %d", field, i, got, want)
			}
			want = wantLater
		}
	}
}
