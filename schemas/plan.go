// Package schemas holds the JSON Schemas of Doorknock's files.
package schemas

import _ "embed" // for go:embed

// Plan is the JSON Schema of the plan file.
//
//go:embed plan.schema.json
var Plan string
