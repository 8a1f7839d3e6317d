package schemas

import "embed"

// Files has each schema under its file name, such as "deep.schema.json".
// Schemas refer to one another by those names.
//
//go:embed *.schema.json
var Files embed.FS
