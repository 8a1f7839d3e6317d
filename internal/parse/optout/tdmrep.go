package optout

import (
	"encoding/json"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/robots"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// TDMRep is the rules of a tdmrep.json, which reserve the right to text and data mining.
type TDMRep []tdmRule

type tdmRule struct {
	location string
	reserved bool
}

// ParseTDMRep reads a tdmrep.json, or returns nil if the content has no valid rule.
func ParseTDMRep(content []byte) TDMRep {
	var entries []json.RawMessage
	if json.Unmarshal(textenc.ToUTF8(content, ""), &entries) != nil {
		return nil
	}
	var rules TDMRep
	for _, entry := range entries {
		var rule struct {
			Location    string          `json:"location"`
			Reservation json.RawMessage `json:"tdm-reservation"`
		}
		if json.Unmarshal(entry, &rule) != nil || rule.Location == "" {
			continue
		}
		if reserved, stated := Reservation([]string{string(rule.Reservation)}); stated {
			rules = append(rules, tdmRule{rule.Location, reserved})
		}
	}
	return rules
}

// Reserves reports whether the first rule that covers an address reserves it.
func (t TDMRep) Reserves(address *url.URL) bool {
	for _, rule := range t {
		if robots.Matches(rule.location, address) {
			return rule.reserved
		}
	}
	return false
}

// Reservation reads the values of a tdm-reservation header or meta element. Anything but 0 or 1 states nothing.
func Reservation(values []string) (reserved, stated bool) {
	for _, value := range values {
		if value = strings.Trim(value, "\" \t"); value == "0" || value == "1" {
			reserved, stated = value == "1", true
		}
	}
	return reserved, stated
}
