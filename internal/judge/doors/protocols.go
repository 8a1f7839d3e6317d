package doors

import (
	_ "embed"
	"encoding/json"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

//go:embed protocols.json
var protocolsJSON []byte

// grants are the capabilities that something gives, none of them in state "no".
type grants = map[string]report.State

// A rule says what one declaration or standard tool gives at best.
type rule struct {
	Gives  grants `json:"gives"`
	Reason string `json:"reason"`
	// Extends names the declarations of which one must be there too.
	Extends []string `json:"extends"`
	// Undeclared is true for a tool that needs no entry in its UCP profile.
	Undeclared bool `json:"undeclared"`
	// Earlier stands in for this rule in releases before Since.
	Since   string `json:"since"`
	Earlier *rule  `json:"earlier"`
}

// protocolTables hold what protocols and platforms fix, so that it need not be
// guessed from names.
type protocolTables struct {
	Declarations    map[evidence.DoorKind]map[string]rule `json:"declarations"`
	UCPTools        map[string]rule                       `json:"ucp_tools"`
	StorefrontTools map[string]rule                       `json:"storefront_tools"`
}

var protocols = sync.OnceValue(func() protocolTables {
	var tables protocolTables
	if err := json.Unmarshal(protocolsJSON, &tables); err != nil {
		panic("doors: the embedded protocols.json is invalid: " + err.Error())
	}
	return tables
})
