package report

import "time"

// Job is the profile of one job under the Open Agent-Readiness Rubric. Profiles
// are never added, averaged or ranked.
type Job struct {
	FormatVersion int       `json:"format_version"`
	RubricVersion string    `json:"rubric_version"`
	Target        string    `json:"target"`
	CheckedAt     time.Time `json:"checked_at"`
	// Method says how the marks were reached.
	Method string  `json:"method"`
	Job    JobSpec `json:"job"`
	// Stoppers are the failures for which the job should not be handed over at all.
	Stoppers []Stopper `json:"stoppers"`
	// Tracks has all six, by id.
	Tracks map[string]Track `json:"tracks"`
	// Profile is the six levels in one line.
	Profile string `json:"profile"`
	// Checks has all 40, in the rubric's order.
	Checks []JobCheck `json:"checks"`
	// Unchecked lists the checks that apply and were not settled.
	Unchecked []string `json:"unchecked"`
	// FirstFixes has at most three; OtherFixes are the rest that is worth doing.
	FirstFixes []JobFix `json:"first_fixes"`
	OtherFixes []JobFix `json:"other_fixes"`
	// Runs are the watched runs. They are a record, and give no success rate.
	Runs []WatchedRun `json:"runs,omitempty"`
	// Readable is false when the target was asked for and could not be read.
	Readable bool `json:"readable"`
	// Complete is false when something that was asked for could not be measured.
	Complete bool      `json:"complete"`
	Problems []Problem `json:"problems"`
}

// JobSpec says which job was rated.
type JobSpec struct {
	Name     string   `json:"name"`
	Words    string   `json:"words"`
	Stakes   string   `json:"stakes"`
	Surfaces []string `json:"surfaces"`
	// Conditions are those that hold: declared, implied by the stakes, or observed.
	Conditions []string `json:"conditions"`
}

// Stopper is a serious failure, in plain words.
type Stopper struct {
	Check   string `json:"check"`
	Message string `json:"message"`
}

// TrackIDs lists the tracks in the order in which an agent meets them.
var TrackIDs = []string{"find", "read", "act", "recover", "handback", "boundaries"}

// Track is one part of the job, with the level that it has and the one that it needs.
type Track struct {
	Title  string     `json:"title"`
	Level  TrackLevel `json:"level"`
	Target TrackLevel `json:"target"`
}

// BelowTarget reports whether a track that applies falls short.
func (t Track) BelowTarget() bool { return t.Level != NoTrack && t.Level.Order() < t.Target.Order() }

// TrackLevel says what the person can rely on.
type TrackLevel string

// The levels, lowest first, and the one for a track none of whose checks apply.
const (
	NotYet     TrackLevel = "not_yet"
	Partly     TrackLevel = "partly"
	Dependable TrackLevel = "dependable"
	Shown      TrackLevel = "shown"
	NoTrack    TrackLevel = "not_applicable"
)

// Order is a level's place for comparing it with another: 1 to 4, and 0 for NoTrack.
func (l TrackLevel) Order() int {
	return map[TrackLevel]int{NotYet: 1, Partly: 2, Dependable: 3, Shown: 4}[l]
}

// Label is the level as people read it.
func (l TrackLevel) Label() string {
	return map[TrackLevel]string{NotYet: "Not yet", Partly: "Partly", Dependable: "Dependable", Shown: "Shown", NoTrack: "not applicable"}[l]
}

// Mark is the verdict on one check of a job.
type Mark string

// The marks.
const (
	Met        Mark = "met"
	PartlyMet  Mark = "partly_met"
	NotMet     Mark = "not_met"
	OutOfScope Mark = "not_applicable"
	NotChecked Mark = "not_checked"
)

// Who gave a mark.
const (
	ByMeasurement = "measured"
	ByRecord      = "recorded"
	// ByRule marks a check that is out of scope, or that nothing has settled.
	ByRule = "rule"
)

// JobCheck is one of the 40 checks.
type JobCheck struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Track string `json:"track"`
	// Core is false for a supporting check, which never moves a level.
	Core    bool `json:"core"`
	Stopper bool `json:"stopper"`
	// EvidenceClass is "studied", "reasoned" or "convention".
	EvidenceClass string `json:"evidence_class"`
	// Question is what a reviewer has to answer.
	Question string `json:"question"`

	Mark   Mark   `json:"mark"`
	By     string `json:"by"`
	Detail string `json:"detail"`
	// Conflict gives the recorded mark that a measurement outranked.
	Conflict  string    `json:"conflict,omitempty"`
	Failures  []Failure `json:"failures,omitempty"`
	Artifacts []string  `json:"artifacts,omitempty"`
	NextStep  string    `json:"next_step,omitempty"`
	PlanLines string    `json:"plan_lines,omitempty"`
}

// JobFix is one change, and the checks that it mends.
type JobFix struct {
	Checks []string `json:"checks"`
	Text   string   `json:"text"`
}

// WatchedRun is one attempt at the job by one assistant, as its traffic and the business's records show it.
type WatchedRun struct {
	Assistant string    `json:"assistant"`
	Version   string    `json:"version"`
	Number    int       `json:"number"`
	At        time.Time `json:"at"`
	// StoppedAt is the first track that did not hold, and empty when all held.
	StoppedAt string `json:"stopped_at"`
	// Tracks has an entry for each track that applies.
	Tracks    map[string]Hold `json:"tracks"`
	Artifacts []string        `json:"artifacts,omitempty"`
}

// Hold says whether a track held in one run, and how that is known.
type Hold struct {
	Held   bool   `json:"held"`
	Detail string `json:"detail"`
}
