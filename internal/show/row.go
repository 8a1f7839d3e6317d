// Package show holds what its sub-packages share. Each of them draws results
// in one format, and none of them decides anything.
package show

import "github.com/doorknock/doorknock/internal/report"

// A Row is the result for one entry of a list of sites.
type Row struct {
	// Input is the entry as the list has it.
	Input string `json:"input"`
	// Error says why the entry has no score.
	Error string `json:"error,omitempty"`
	// Scan is nil when the entry was never scanned.
	*report.Scan
}

// Failed reports whether the entry has no score.
func (r Row) Failed() bool {
	return r.Scan == nil || r.Score == nil
}
