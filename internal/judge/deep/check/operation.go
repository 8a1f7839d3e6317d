package check

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
)

// Uses reports whether a call is a use of an operation, which is named as "POST /orders/{id}" or as a tool.
func Uses(call *evidence.Call, operation string) bool {
	method, template, overHTTP := strings.Cut(operation, " ")
	if !overHTTP {
		return call.Transport == "mcp" && call.Method == operation
	}
	address, err := url.Parse(call.URL)
	if err != nil || call.Method != method {
		return false
	}
	// A description's paths start below its server's.
	wanted, got := strings.Split(strings.Trim(template, "/"), "/"), strings.Split(strings.Trim(address.EscapedPath(), "/"), "/")
	return len(got) >= len(wanted) && slices.EqualFunc(wanted, got[len(got)-len(wanted):], func(want, segment string) bool {
		return want == segment || strings.HasPrefix(want, "{")
	})
}
