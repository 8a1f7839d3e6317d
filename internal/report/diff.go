package report

import "time"

// Diff is what changed between two reports of one kind.
type Diff struct {
	FormatVersion int `json:"format_version"`
	// Kind is the command that wrote the reports, such as "scan" or "deep".
	Kind    string      `json:"kind"`
	Summary DiffSummary `json:"summary"`
	Sites   []SiteDiff  `json:"sites"`
}

// DiffSummary counts the changes over all sites.
type DiffSummary struct {
	Fixed     int `json:"fixed"`
	Regressed int `json:"regressed"`
	Open      int `json:"open"`
	Unknown   int `json:"unknown"`
	Excused   int `json:"excused"`
}

// SiteDiff is what changed at one site.
type SiteDiff struct {
	Target string `json:"target"`
	// Job is the job's name, when jobs are compared.
	Job string `json:"job,omitempty"`
	// Old and New are nil for a site that only the other run has.
	Old *Side `json:"old"`
	New *Side `json:"new"`
	// Inconclusive says why having no regression here proves nothing; it is empty when it does.
	Inconclusive string `json:"inconclusive,omitempty"`

	Fixed     []Change `json:"fixed"`
	Regressed []Change `json:"regressed"`
	Open      []Change `json:"open"`
	Unknown   []Change `json:"unknown"`
	// Excused holds what had not passed, and was then put out of scope.
	Excused []Change `json:"excused"`
}

// A Side describes one of the two reports on a site.
type Side struct {
	Target   string    `json:"target"`
	At       time.Time `json:"at,omitzero"`
	Readable bool      `json:"readable"`
	Complete bool      `json:"complete"`
	// Score is set for a scan that has one.
	Score *int `json:"score,omitempty"`
	// Profile is set for a job.
	Profile string `json:"profile,omitempty"`
}

// A Change is one check, one capability, the score or the site itself, before and after.
type Change struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	// Access is set for a deep check.
	Access string `json:"access,omitempty"`
	// Track is set for a job's check.
	Track string `json:"track,omitempty"`
	// Old and New are a result, a state, a mark, a level, a score, "readable", "unreadable" or "absent".
	Old string `json:"old"`
	New string `json:"new"`
	// The rest is from the newer report.
	Detail   string    `json:"detail,omitempty"`
	NextStep string    `json:"next_step,omitempty"`
	Failures []Failure `json:"failures,omitempty"`
}
