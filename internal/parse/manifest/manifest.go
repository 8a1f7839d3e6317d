// Package manifest holds what the parsers of commerce documents share: the
// form of their result, and a reader for JSON that may be in any shape.
package manifest

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
)

// ErrUnrelated marks content that was never meant as the document asked for,
// such as the home page that some sites send for every path.
var ErrUnrelated = errors.New("the answer is some other kind of content")

// A Document is what a profile, a manifest or a product list declares. A parser
// that also returns an error fills in as much as it could read.
type Document struct {
	// Version is the protocol version that the document claims.
	Version string
	// Endpoint is the address where calls go, if there is one above the rest.
	Endpoint string
	Commerce evidence.Commerce
	// Faults are the departures from the protocol that were read past.
	Faults []string
}

// maxFaults keeps a long, wholly wrong document from flooding the report.
const maxFaults = 8

// Fault notes a departure from the protocol.
func (d *Document) Fault(format string, args ...any) {
	if len(d.Faults) < maxFaults {
		d.Faults = append(d.Faults, fmt.Sprintf(format, args...))
	}
}

// IsRelease reports whether a version is a date, as those of UCP and ACP are.
func IsRelease(version string) bool {
	_, err := time.Parse(time.DateOnly, version)
	return err == nil
}

// Quote lists a site's own words, cut short enough for a message.
func Quote(words ...string) string {
	const maxWords = 5
	var quoted []string
	for _, word := range words[:min(len(words), maxWords)] {
		quoted = append(quoted, fmt.Sprintf("%.80q", word))
	}
	list := strings.Join(quoted, ", ")
	if len(words) > maxWords {
		list += " and " + strconv.Itoa(len(words)-maxWords) + " more"
	}
	return list
}
